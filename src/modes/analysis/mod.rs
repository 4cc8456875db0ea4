//! The analysis board: any position, with the value of every move.

mod edit;
mod pages;
mod valuing;

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{Command, Referee, Seat};
use mancala_rules::{Match, Ruleset, Side};
use mancala_text::say;

use super::{
    move_list::{Lister, Listing},
    shelf::{Digress, Visit, done_button},
    toolbar::step_buttons,
};
use crate::{
    frame::Describe,
    table::{ActiveMatch, Export, Mode, PutOnTable, Submit, Table, TableAction, TableAtRest},
    ui::{Action, Control, Draft},
};

/// The person at the table moves for both sides.
const ANALYSE: Mode = Mode { depth: 1, ..Mode::named("analyse") };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((edit::plugin, pages::plugin, valuing::plugin))
        .add_observer(start)
        .add_observer(jump)
        .add_observer(step.run_if(in_state(ANALYSE)))
        .add_observer(follow_the_line.run_if(in_state(ANALYSE)))
        .add_systems(OnExit(ANALYSE), |mut commands: Commands| commands.remove_resource::<Line>())
        .add_systems(Update, describe.run_if(in_state(ANALYSE)).in_set(Describe::Mode));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum StartAnalysis {
    /// The position on the table.
    OfTable,
    /// One that is to be set up, from this game's opening.
    InGame(Ruleset),
}

/// Shows the line after this many moves.
#[derive(Event, Clone, Debug, PartialEq)]
struct Jump(usize);

/// The moves on the table, and any that have been stepped back over.
#[derive(Resource, Clone)]
struct Line(Referee);

/// The match that the analysis began with, which knows who played its moves.
#[derive(Resource)]
struct Origin(Referee);

fn study(game: Match) -> Referee {
    let seats = [Seat::Person, Seat::Person];
    Referee::new(rand::random(), game.clone(), seats, rand::random()).along(game)
}

fn start(
    start: On<StartAnalysis>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
) {
    match &*start {
        StartAnalysis::OfTable if !active.allows_help() => {}
        StartAnalysis::OfTable => {
            if !active.position().is_over() {
                commands.trigger(Submit(Command::NoteHint));
            }
            if **mode != ANALYSE {
                commands.insert_resource(Origin(active.clone()));
            }
            commands.trigger(Digress(study(active.open_game()), ANALYSE));
        }
        StartAnalysis::InGame(rules) => {
            let referee = study(Match::new(rules.clone(), Side::South));
            commands.insert_resource(Origin(referee.clone()));
            commands.trigger(Visit { referee, mode: edit::EDIT, returns_to_menu: false });
            commands.trigger(edit::SetUp);
        }
    }
}

fn follow_the_line(
    _: On<TableAtRest>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    line: Option<Res<Line>>,
) {
    if line.is_none_or(|line| line.0.id() != active.id() || !line.0.covers(&active)) {
        commands.insert_resource(Line(active.clone()));
    }
}

fn jump(jump: On<Jump>, mut commands: Commands, If(line): If<Res<Line>>) {
    commands.trigger(PutOnTable(line.0.rewound(jump.0), ANALYSE));
}

/// The keys and buttons for undo and redo step along the line.
fn step(action: On<TableAction>, mut commands: Commands, active: Res<ActiveMatch>) {
    match (*action, active.moves().len()) {
        (TableAction::Undo, shown) => commands.trigger(Jump(shown.saturating_sub(1))),
        (TableAction::Redo, shown) => commands.trigger(Jump(shown + 1)),
        _ => {}
    }
}

fn describe(mut draft: ResMut<Draft>, table: Table, line: Res<Line>, lister: Lister) {
    let (words, line) = (table.words(), line.0.game());
    let shown = line.shared_moves(table.active.game());
    draft.header.caption = [say!(words, "analysis")].into_iter().chain(table.round()).collect();
    if draft.header.detail.is_empty() {
        draft.header.detail = say!(words, "analysis-first-words");
    }
    draft.aside = lister.list(Listing::of(words, line, shown, |moves| Action::new(Jump(moves))));
    let steps = [TableAction::Undo, TableAction::Redo].map(Action::new);
    let [back, _] = step_buttons(words, steps, table.active.moves().len(), line.moves().len());
    draft.toolbar.main = vec![
        back,
        Control::new(say!(words, "set-up"), edit::SetUp).with_icon(Glyph::Edit),
        Control::opens(say!(words, "play"), pages::PlayFromHere)
            .with_icon(Glyph::Play)
            .spoken_as(say!(words, "play-from-here"))
            .enabled_if(!table.active.position().is_over()),
        Control::new(say!(words, "share"), Export::CopyLink)
            .with_icon(Glyph::Share)
            .spoken_as(say!(words, "copy-link")),
        done_button(words),
    ];
}
