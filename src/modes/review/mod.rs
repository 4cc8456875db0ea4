//! Going over a match: stepping, jumping, exploring, and trying a move again.

mod describe;
mod graph;
mod mistakes;
mod report;
mod retry;
mod valuing;
mod variations;

use bevy::prelude::*;
use mancala_coach::Review;
use mancala_referee::{Command, Referee};
use mancala_rules::Match;
use mistakes::Showing;

use super::{
    recital::Recite,
    shelf::{self, Visit},
};
use crate::{
    saves::History,
    table::{ActiveMatch, Mode, PutOnTable, RecordToExport, SnapTable, Submit, TableAction, Turn},
};

/// The person at the table moves for both sides. Every move's value is shown, so there are no hints.
const REVIEW: Mode = Mode { depth: 1, ..Mode::named("review") };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((describe::plugin, report::plugin, retry::plugin, valuing::plugin))
        .add_plugins((mistakes::plugin, variations::plugin))
        .add_observer(start)
        .add_observer(steer)
        .add_observer(shelf::keep::<Reviewing>)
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
    mode.depth == 0 && active.open_moves() > 0 && active.allows_help()
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Steer {
    Back,
    Forward,
    /// Show the match after this many of its moves.
    Jump(usize),
    /// Show the end of the variation at this index.
    Follow(usize),
    /// Leave a line that was not played, for the move where it branched off.
    Return,
}

/// Exists during a review, and a retry from it. The table holds the moves up to the one on show.
#[derive(Resource, Clone)]
struct Reviewing {
    /// The whole match, as it was played.
    played: Referee,
    /// The id that its variations are saved under.
    saved_id: u64,
    review: Review,
    /// The lines that have been explored, each from the start of the match.
    variations: Vec<Match>,
    /// What has been played out of the mistake at this index, until the player goes elsewhere.
    showing: Option<(usize, Showing)>,
}

impl Reviewing {
    /// How many moves `game` shares with the match that was played.
    fn shared_moves(&self, game: &Match) -> usize {
        self.played.game().shared_moves(game)
    }

    fn is_exploring(&self, game: &Match) -> bool {
        self.shared_moves(game) < game.moves().len()
    }

    /// The match, or else a variation, that goes on from `game`.
    fn line_through(&self, game: &Match) -> Option<&Match> {
        let goes_on = |line: &&Match| line.moves().starts_with(game.moves());
        [self.played.game()].into_iter().chain(&self.variations).find(goes_on)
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
    let saved_id = played.id();
    // A live match has no save but its result.
    let played = history.open(saved_id).iter().fold(played, Referee::with_variations_of);
    // With an id of its own, so that it is never taken for the saved match.
    let played = played.for_study(rand::random(), played.moves().len());
    let (referee, returns_to_menu) = (show(&played, 0).0, *start != StartReview::OfTable);
    commands.trigger(Visit { referee, mode: REVIEW, returns_to_menu });
    let by_others = (0..played.moves().len()).filter(|&index| !played.is_sides_own_move(index));
    let review = Review::new(played.game().clone()).not_counting(by_others);
    let variations = played.variations();
    commands.insert_resource(Reviewing { played, saved_id, review, variations, showing: None });
    commands.insert_resource(mistakes::Opening(0));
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
    mut reviewing: If<ResMut<Reviewing>>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
) {
    let (shown, shown_mistake) = (active.moves().len(), reviewing.showing.take());
    let played = &reviewing.played;
    match *steer {
        Steer::Back => commands.trigger(show(&active, shown.saturating_sub(1))),
        Steer::Forward => {
            let line = reviewing.line_through(active.game());
            let Some(&next) = line.and_then(|line| line.moves().get(shown)) else { return };
            if *turn == Turn::Sowing {
                commands.trigger(SnapTable { after_move: true });
            }
            commands.trigger(Recite(Vec::new()));
            commands.trigger(Submit(Command::Sow(next)));
        }
        Steer::Jump(moves) => commands.trigger(show(played, moves)),
        Steer::Follow(index) => {
            let Some(line) = reviewing.variations.get(index) else { return };
            commands.trigger(PutOnTable(played.along(line.clone()), REVIEW));
        }
        Steer::Return => {
            let branch = reviewing.shared_moves(active.game());
            commands.trigger(show(played, shown_mistake.map_or(branch, |(index, _)| index)));
        }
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

/// What is exported from a review is the whole match, with its findings and variations.
fn annotate(mut record: On<RecordToExport>, reviewing: Res<Reviewing>) {
    record.0 = reviewing.review.annotate(reviewing.played.to_record());
    variations::add_to(&mut record.0, &reviewing.variations);
}
