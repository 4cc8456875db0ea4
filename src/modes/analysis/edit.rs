//! Setting a position up by pressing its pits and stores.

use bevy::prelude::*;
use mancala_art::{Glyph, Sound};
use mancala_rules::{
    Bowl, Event as Happening, Fault, MAX_SEEDS, Match, Pit, Position, Ruleset, Side,
};
use mancala_text::say;

use super::{ANALYSE, Origin, describe_values, keep_valuing, pages::BoardChoices, state, study};
use crate::{
    frame::Step,
    language::Language,
    parts::{
        shelf::{Detour, StepOut, Visit},
        values::valuing,
    },
    table::{ActiveMatch, AddMode, Mode, PlaySound, PutOnTable, Sketch, Table, TableAction, still},
    ui::{
        Control, Draft, Menus, News, Notices,
        view::{Strip, Tone},
    },
};

pub const EDIT: Mode = Mode("edit");

pub(super) fn plugin(app: &mut App) {
    let is_possible = |editing: Query<&Editing>| editing.iter().all(|it| it.fault.is_none());
    app.in_mode(ANALYSE).add_observer(start);
    app.in_mode(EDIT)
        .with(still)
        .with(valuing)
        .add_observer(change)
        .add_observer(press_a_pit)
        .add_observer(finish)
        .add_observer(|tool: On<Tool>, mut editing: Single<&mut Editing>| editing.tool = *tool)
        .add_systems(Update, keep_valuing.in_set(Step::Play))
        .describe((describe, describe_values.run_if(is_possible)));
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

/// While the position is impossible, the match on the table is the last one that was not.
#[derive(Component)]
pub struct Editing {
    pub rules: Ruleset,
    pub position: Position,
    tool: Tool,
    pub fault: Option<Fault>,
}

impl Editing {
    /// The same seeds, in the first round. A closed pit is a tuzdik, or else is burnt.
    fn rebuilt(&self, to_move: Side, is_closed: impl Fn(Pit) -> bool) -> Position {
        let mut next = self.rules.opening(to_move).with_counts(|bowl| self.position.seeds(bowl));
        for side in Side::BOTH {
            for pit in self.position.pits(side).rev().filter(|&pit| is_closed(pit)) {
                next.apply(if self.rules.tuzdik {
                    Happening::Tuzdik { pit }
                } else {
                    Happening::Burn { pit }
                });
            }
        }
        next
    }

    /// `None` if the board has no room for another seed.
    fn pressed(&self, bowl: Bowl) -> Option<Position> {
        let (now, seeds) = (self.position, self.position.seeds(bowl));
        let holding = |count| now.with_counts(|it| if it == bowl { count } else { now.seeds(it) });
        let is_after =
            |pit: Pit, other: Pit| other.side() == pit.side() && other.index() > pit.index();
        let can_burn = |pit: Pit| {
            let mut later = now.pits(pit.side()).filter(|&other| is_after(pit, other));
            self.rules.rounds.is_some() && later.all(|other| now.is_burnt(other))
        };
        Some(match (self.tool, bowl) {
            // Burnt pits lie together at the end of a row, so those before it open too.
            (Tool::Add, Bowl::Pit(pit)) if now.is_burnt(pit) => self.rebuilt(now.to_move(), |it| {
                now.is_burnt(it) && (it.side() != pit.side() || is_after(pit, it))
            }),
            (Tool::Add, Bowl::Pit(pit)) if now.is_tuzdik(pit) => {
                self.rebuilt(now.to_move(), |it| it != pit && now.is_tuzdik(it))
            }
            (Tool::Add, _) if u32::from(now.total_seeds()) == MAX_SEEDS => return None,
            (Tool::Add, _) => holding(seeds + 1),
            (Tool::Remove, Bowl::Pit(pit)) if seeds == 0 && can_burn(pit) => {
                self.rebuilt(now.to_move(), |it| it == pit || now.is_burnt(it))
            }
            // A row has one tuzdik at most, so any other opens.
            (Tool::Remove, Bowl::Pit(pit)) if seeds == 0 && self.rules.tuzdik => {
                self.rebuilt(now.to_move(), |it| it == pit || now.tuzdik(pit.side()) == Some(it))
            }
            (Tool::Remove, _) => holding(seeds.saturating_sub(1)),
        })
    }

    /// Puts the position on the table, as a match if it can be one.
    fn show(&mut self, commands: &mut Commands) {
        let text = self.position.as_if_alone().to_string();
        let game = Match::from_position(self.rules.clone(), &text);
        self.fault = game.as_ref().err().cloned();
        match game {
            Ok(game) => commands.trigger(PutOnTable(study(game))),
            Err(_) => {
                commands.insert_resource(Menus::default());
                commands.trigger(Sketch(self.position));
            }
        }
    }
}

fn start(_: On<SetUp>, mut commands: Commands, active: Res<ActiveMatch>) {
    commands.trigger(Detour(active.clone(), EDIT));
    commands.run_system_cached(begin);
}

/// From the latest position on the table that can be set up.
pub fn begin(mut commands: Commands, active: Res<ActiveMatch>) {
    let mut positions = active.game().positions().iter();
    let position = *positions
        .rfind(|it| !it.is_over() && it.other_hand().is_none())
        .unwrap_or(active.game().start());
    let mut editing =
        Editing { rules: active.rules().clone(), position, tool: Tool::Add, fault: None };
    editing.show(&mut commands);
    commands.spawn((editing, DespawnOnExit(EDIT)));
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
    let now = editing.position;
    editing.position = match *change {
        // A number key can name a pit that this board lacks.
        Change::Press(bowl) if !now.bowls().any(|it| it == bowl) => return,
        Change::Press(bowl) => match editing.pressed(bowl) {
            Some(next) => next,
            None => {
                notices.refusal = Some(say!(language.words(), "board-is-full", seeds = MAX_SEEDS));
                return commands.trigger(PlaySound::plain(Sound::Refused));
            }
        },
        Change::ToMove(side) => {
            editing.rebuilt(side, |pit| now.is_burnt(pit) || now.is_tuzdik(pit))
        }
        Change::Clear => editing.rules.opening(now.to_move()).with_counts(|_| 0),
        Change::Opening(ref rules) => {
            editing.rules = rules.clone();
            rules.opening(now.to_move())
        }
    };
    commands.trigger(PlaySound::plain(Sound::OnWood));
    editing.show(&mut commands);
}

fn finish(
    _: On<Finish>,
    mut commands: Commands,
    editing: Single<&Editing>,
    shelved_analysis: Query<(), With<Origin>>,
    active: Res<ActiveMatch>,
) {
    if editing.fault.is_some() {
        return;
    }
    if shelved_analysis.is_empty() {
        commands.trigger(Visit { referee: active.clone(), mode: ANALYSE, returns_to_menu: false });
        commands.spawn(state(&active, &active));
    } else {
        commands.trigger(StepOut);
        commands.trigger(PutOnTable(active.clone()));
    }
}

fn describe(mut draft: ResMut<Draft>, table: Table, editing: Single<&Editing>) {
    let (words, position) = (table.words(), editing.position);
    let to_move = say!(words, "side-to-move", name = words.side(position.to_move()));
    draft.header.caption = vec![say!(words, "setting-up")];
    draft.header.detail =
        words.facts([to_move, say!(words, "seeds-on-board", seeds = position.total_seeds())]);
    let (advice, tone) = match (&editing.fault, editing.tool) {
        (Some(fault), _) => {
            draft.header.status = say!(words, "impossible-position");
            (say!(words, "position-is-impossible", cause = words.error(fault)), Tone::Bad)
        }
        (None, Tool::Add) => (say!(words, "press-to-add"), Tone::Plain),
        (None, Tool::Remove) if editing.rules.tuzdik => {
            (say!(words, "press-to-make-tuzdik"), Tone::Plain)
        }
        (None, Tool::Remove) => {
            (say!(words, "press-to-remove", rounds = editing.rules.rounds.is_some()), Tone::Plain)
        }
    };
    draft.news = News::Only(words.sentences([draft.header.detail.clone(), advice.clone()]));
    draft.strip = Strip::Advice(advice, tone);

    draft.board.skip = None;
    for side in &mut draft.board.sides {
        side.pits.iter_mut().for_each(|(_, control, _)| control.enabled = true);
        let press = Change::Press(Bowl::Store(side.plate.side));
        side.store_control = Some(Control::new(&side.spoken_store, press));
    }
    let tool = |label, tool, icon| {
        Control::new(label, tool).with_icon(icon).chosen_if(tool == editing.tool)
    };
    draft.toolbar.main = vec![
        tool(say!(words, "add-seeds"), Tool::Add, Glyph::Add),
        tool(say!(words, "remove-seeds"), Tool::Remove, Glyph::Remove),
        Control::opens(say!(words, "board"), BoardChoices).with_icon(Glyph::Options),
        Control::new(say!(words, "cancel"), StepOut).with_icon(Glyph::Undo),
        Control::new(say!(words, "done"), Finish)
            .with_icon(Glyph::Done)
            .enabled_if(editing.fault.is_none())
            .primary(),
    ];
}
