//! Going over a match: stepping, jumping, exploring, and trying a move again.

mod describe;
mod graph;
mod report;
mod retry;
mod valuing;

use bevy::prelude::*;
use mancala_coach::Review;
use mancala_referee::{Command, Referee};
use mancala_rules::Match;

use super::shelf::Visit;
use crate::{
    saves::History,
    table::{ActiveMatch, Mode, PutOnTable, RecordToExport, SnapTable, Submit, TableAction, Turn},
};

/// The person at the table moves for both sides. Every move's value is shown, so there are no hints.
const REVIEW: Mode = Mode { depth: 1, ..Mode::named("review") };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((describe::plugin, report::plugin, retry::plugin, valuing::plugin))
        .add_observer(start)
        .add_observer(steer)
        .add_observer(step_by_undo.run_if(in_state(REVIEW)))
        .add_observer(annotate.run_if(in_state(REVIEW)))
        .add_systems(OnExit(REVIEW), end)
        .add_systems(OnExit(retry::RETRY), end);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum StartReview {
    /// The match on the table.
    OfTable,
    /// The match in the history that has this id.
    OfPlayed(u64),
}

pub fn can_review(active: &Referee, mode: &Mode) -> bool {
    mode.depth == 0 && !active.moves().is_empty()
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Steer {
    Back,
    Forward,
    /// Show the match after this many of its moves.
    Jump(usize),
    /// Leave a line that was not played, for the move where it branched off.
    Return,
}

/// Exists during a review, and a retry from it. The table holds the moves up to the one on show.
#[derive(Resource)]
struct Reviewing {
    /// The whole match, as it was played.
    played: Referee,
    review: Review,
}

impl Reviewing {
    /// How many moves `game` shares with the match that was played.
    fn shared_moves(&self, game: &Match) -> usize {
        self.played.game().shared_moves(game)
    }

    fn is_exploring(&self, game: &Match) -> bool {
        self.shared_moves(game) < game.moves().len()
    }

    /// The number that a record gives the last of the first `moves` moves, or 0 at the start.
    fn number_after(&self, moves: usize) -> usize {
        self.played.game().move_numbers().take(moves).last().unwrap_or_default()
    }
}

fn show(line: &Referee, moves: usize) -> PutOnTable {
    PutOnTable(line.for_study(line.id(), moves), REVIEW)
}

fn start(
    start: On<StartReview>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
    history: Res<History>,
) {
    let played = match *start {
        StartReview::OfTable if can_review(&active, &mode) => {
            if !active.position().is_over() {
                commands.trigger(Submit(Command::NoteHint));
            }
            active.clone()
        }
        StartReview::OfPlayed(id) if let Some(played) = history.open(id) => played,
        _ => return,
    };
    // With an id of its own, so that it is never taken for the saved match.
    let played = played.for_study(rand::random(), played.moves().len());
    let (referee, returns_to_menu) = (show(&played, 0).0, *start != StartReview::OfTable);
    commands.trigger(Visit { referee, mode: REVIEW, returns_to_menu });
    commands.insert_resource(Reviewing { review: Review::new(played.game().clone()), played });
    commands.insert_resource(valuing::Valuing::default());
}

fn end(mut commands: Commands, mode: Res<State<Mode>>) {
    if ![REVIEW, retry::RETRY].contains(&mode) {
        commands.remove_resource::<Reviewing>();
    }
}

fn steer(
    steer: On<Steer>,
    mut commands: Commands,
    reviewing: If<Res<Reviewing>>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
) {
    let (shown, played) = (active.moves().len(), &reviewing.played);
    match *steer {
        Steer::Back if shown > 0 => commands.trigger(show(&active, shown - 1)),
        Steer::Forward
            if !reviewing.is_exploring(active.game()) && shown < played.moves().len() =>
        {
            if *turn == Turn::Sowing {
                commands.trigger(SnapTable { after_move: true });
            }
            commands.trigger(Submit(Command::Sow(played.moves()[shown])));
        }
        Steer::Back | Steer::Forward => {}
        Steer::Jump(moves) => commands.trigger(show(played, moves)),
        Steer::Return => commands.trigger(show(played, reviewing.shared_moves(active.game()))),
    }
}

/// The keys and buttons for undo and redo step through a review.
fn step_by_undo(action: On<TableAction>, mut commands: Commands) {
    match *action {
        TableAction::Undo => commands.trigger(Steer::Back),
        TableAction::Redo => commands.trigger(Steer::Forward),
        _ => {}
    }
}

/// What is exported from a review is the whole match, with the findings as comments.
fn annotate(mut record: On<RecordToExport>, reviewing: Res<Reviewing>) {
    record.0 = reviewing.review.annotate(reviewing.played.to_record());
}
