//! Setting a position up by pressing its pits and stores.

use bevy::prelude::*;
use mancala_art::{Glyph, Sound};
use mancala_coach::PositionValues;
use mancala_rules::{BoardEditor, Bowl, Fault, MAX_SEEDS, Record, Ruleset, Side};
use mancala_text::say;

use super::{
    ANALYSE, StartAnalysis,
    pages::BoardChoices,
    study::{Study, study_of},
};
use crate::{
    language::Language,
    parts::{
        shelf::{Detour, StepOut},
        values::{show_values, valuing},
    },
    table::{ActiveMatch, AddMode, Mode, PlaySound, PutOnTable, Sketch, Table, TableAction, still},
    ui::{
        Control, Draft, Menus, News, Notices,
        view::{Card, Tone},
    },
};

const EDIT: Mode = Mode("edit");

pub(super) fn plugin(app: &mut App) {
    let is_possible = |editing: Query<&Editing>| editing.iter().all(|it| it.fault.is_none());
    app.in_mode(ANALYSE).add_observer(start);
    app.in_mode(EDIT)
        .with(still)
        .with(valuing::<Values>)
        .add_observer(change)
        .add_observer(press_a_pit)
        .add_observer(finish)
        .add_observer(|tool: On<Tool>, mut editing: Single<&mut Editing>| editing.tool = *tool)
        .describe((describe, show_values::<Values>.run_if(is_possible)));
}

/// Starts from the position on the table.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SetUp;

#[derive(Event, Clone, Debug, PartialEq)]
struct Finish;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Tool {
    Add,
    Remove,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Change {
    Press(Bowl),
    ToMove(Side),
    Clear,
    /// The opening position of these rules.
    Opening(Ruleset),
}

#[derive(Component, Default, Deref, DerefMut)]
struct Values(PositionValues);

/// While the position is impossible, the match on the table is the last one that was not.
#[derive(Component)]
pub struct Editing {
    pub board: BoardEditor,
    tool: Tool,
    fault: Option<Fault>,
}

impl Editing {
    /// Puts the position on the table, as a match if it can be one.
    fn show(&mut self, commands: &mut Commands) {
        let game = self.board.to_match();
        self.fault = game.as_ref().err().cloned();
        match game {
            Ok(game) => commands.trigger(PutOnTable(study_of(game))),
            Err(_) => {
                commands.insert_resource(Menus::default());
                commands.trigger(Sketch(*self.board.position()));
            }
        }
    }
}

fn start(_: On<SetUp>, mut commands: Commands, active: Res<ActiveMatch>) {
    commands.trigger(Detour(active.clone(), EDIT));
    commands.run_system_cached(begin);
}

fn begin(mut commands: Commands, active: Res<ActiveMatch>) {
    let mut editing =
        Editing { board: BoardEditor::of(active.game()), tool: Tool::Add, fault: None };
    editing.show(&mut commands);
    commands.spawn((editing, Values::default(), DespawnOnExit(EDIT)));
}

fn press_a_pit(action: On<TableAction>, mut commands: Commands) {
    if let TableAction::Sow(pit) = *action {
        commands.trigger(Change::Press(pit.into()));
    }
}

fn change(
    change: On<Change>,
    mut commands: Commands,
    mut editing: Single<&mut Editing>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    let Editing { board, tool, .. } = &mut **editing;
    match *change {
        // A number key can name a pit that this board lacks.
        Change::Press(bowl) if !board.position().bowls().any(|it| it == bowl) => return,
        Change::Press(bowl) if *tool == Tool::Remove => board.remove(bowl),
        Change::Press(bowl) if board.has_room_in(bowl) => board.add(bowl),
        Change::Press(_) => {
            notices.refusal = Some(say!(language.words(), "board-is-full", seeds = MAX_SEEDS));
            return commands.trigger(PlaySound::plain(Sound::Refused));
        }
        Change::ToMove(side) => board.set_to_move(side),
        Change::Clear => board.clear(),
        Change::Opening(ref rules) => board.set_opening(rules.clone()),
    }
    commands.trigger(PlaySound::plain(Sound::OnWood));
    editing.show(&mut commands);
}

fn finish(
    _: On<Finish>,
    mut commands: Commands,
    editing: Single<&Editing>,
    study: Single<&Study>,
    active: Res<ActiveMatch>,
) {
    if editing.fault.is_some() {
        return;
    }
    commands.trigger(StepOut);
    // With nothing changed, the variations still hold.
    let before = study.on_show();
    if (before.rules(), before.position()) != (active.rules(), active.position()) {
        commands.trigger(StartAnalysis::OfRecord(Record::new(active.game().clone()).into()));
    }
}

fn describe(mut draft: ResMut<Draft>, table: Table, editing: Single<&Editing>) {
    let (words, position, rules) = (table.words(), editing.board.position(), editing.board.rules());
    let to_move = say!(words, "side-to-move", name = words.side(position.to_move()));
    draft.header.title = say!(words, "setting-up");
    draft.header.detail =
        words.facts([to_move, say!(words, "seeds-on-board", seeds = position.total_seeds())]);
    let (advice, tone) = match (&editing.fault, editing.tool) {
        (Some(fault), _) => {
            draft.header.status = say!(words, "impossible-position");
            (say!(words, "position-is-impossible", cause = words.error(fault)), Tone::Bad)
        }
        (None, Tool::Add) => (say!(words, "press-to-add"), Tone::Plain),
        (None, Tool::Remove) if rules.tuzdik => (say!(words, "press-to-make-tuzdik"), Tone::Plain),
        (None, Tool::Remove) => {
            (say!(words, "press-to-remove", rounds = rules.rounds.is_some()), Tone::Plain)
        }
    };
    draft.news = News::Only(words.sentences([draft.header.detail.clone(), advice.clone()]));
    draft.header.caption = vec![draft.header.detail.clone()];
    draft.header.card = Some(Card { text: advice, tone, ..default() });

    draft.board.skip = None;
    for side in &mut draft.board.sides {
        side.pits.iter_mut().for_each(|(_, control, _)| control.enabled = true);
        let press = Change::Press(Bowl::Store(side.plate.side));
        side.store_control = Some(Control::new(&side.spoken_store, press));
    }
    let tool = |label, tool, icon| {
        Control::new(label, tool).with_icon(icon).chosen_if(tool == editing.tool)
    };
    draft.toolbar.back = Some(Control::new(say!(words, "cancel"), StepOut));
    draft.toolbar.main = vec![
        tool(say!(words, "add-seeds"), Tool::Add, Glyph::Add),
        tool(say!(words, "remove-seeds"), Tool::Remove, Glyph::Remove),
        Control::opens(say!(words, "board"), BoardChoices).with_icon(Glyph::Options),
        Control::new(say!(words, "done"), Finish)
            .with_icon(Glyph::Done)
            .enabled_if(editing.fault.is_none())
            .primary(),
    ];
}
