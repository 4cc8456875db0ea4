//! Going over a match: its moments one by one, any move or line, and trying a move again.

mod cards;
mod describe;
mod graph;
mod lines;
mod report;
mod retry;
mod story;
mod variations;

use bevy::prelude::*;
use lines::ShowLine;
use mancala_art::Glyph;
use mancala_coach::{Highlight, Review, Walkthrough};
use mancala_referee::{Arrival, Command, Referee};
use mancala_rules::{Match, Pit, Side};
use mancala_text::{Words, say};
use story::{Part, Story};

use crate::{
    parts::{
        line::ShowMove,
        line_player::PlayLine,
        menu_entries::AddMenuEntry,
        shelf::{Detour, Shelf, Visit},
        values::valuing,
    },
    saves::{History, SavedMatches},
    table::{
        ActiveMatch, AddMode, Mode, PutOnTable, RecordToExport, SnapTable, Submit, Table,
        TableAction, Turn,
    },
    ui::{Control, Menus},
};

/// The person at the table moves for both sides. Every move's value is shown, so there are no hints.
pub const REVIEW: Mode = Mode("review");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((describe::plugin, report::plugin, retry::plugin))
        .add_plugins((lines::plugin, story::plugin, variations::plugin))
        .add_menu_entry(review_button)
        .add_observer(start);
    app.in_mode(REVIEW)
        .with(valuing::<Reviewing>)
        .add_observer(show_move)
        .add_observer(return_to_the_match)
        .add_observer(step_by_undo)
        .add_observer(annotate);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum StartReview {
    /// The match on the table.
    Table,
    /// The match in the history that has this id.
    Played(u64),
    /// A record that has been opened. Whatever mode is on the table waits for the review to end.
    Record(Box<Referee>),
}

pub fn review_button(table: &Table, shelf: &Shelf) -> Option<Control> {
    let button = Control::new(say!(table.words(), "review"), StartReview::Table);
    can_review(&table.active, shelf).then(|| button.with_icon(Glyph::Report))
}

fn can_review(active: &Referee, shelf: &Shelf) -> bool {
    shelf.is_empty() && active.open_moves() > 0 && active.allows_help()
}

/// Leaves a line that was not played, for the move where it branched off.
#[derive(Event, Clone, Debug, PartialEq)]
struct ReturnToMatch;

/// The table holds the moves up to the one on show. A retry reads this while it is on the shelf.
#[derive(Component, Deref, DerefMut)]
struct Reviewing {
    /// The whole match, as it was played.
    played: Referee,
    /// The id that its variations are saved under.
    saved_id: u64,
    /// A record that may have no save, until its first variation gives it one.
    opened: Option<Box<Referee>>,
    /// Whom it speaks to, unless both sides or neither were played at this device.
    player: Option<Side>,
    /// Something to praise, where no one move was a find.
    highlight: Option<Highlight>,
    #[deref]
    walkthrough: Walkthrough,
    /// What has been played out, until the player goes elsewhere.
    showing: Option<ShowLine>,
}

impl Reviewing {
    /// The index of the move that the card speaks of: the next if that matters, or else the last.
    fn subject(&self, game: &Match, story: &Story) -> Option<usize> {
        let next = game.moves().len();
        match self.showing {
            Some(line) => Some(line.index()),
            None if self.is_exploring(game) => None,
            None if self.review.severity(next).is_some() => Some(next),
            None if story.moment_at(next).is_some() => Some(next),
            None => next.checked_sub(1),
        }
    }

    /// Words about the match, that name the moves which could be played at this index.
    fn words_at<'a>(&'a self, words: Words<'a>, index: usize) -> Words<'a> {
        words.in_position(&self.played.game().positions()[index])
    }

    /// The move to show at this index: a better one than a fault, or a best move itself.
    fn better_move(&self, index: usize, story: &Story) -> Option<Pit> {
        match story.moment_at(index) {
            Some(moment) => Some(moment.slip().map_or(moment.played, |slip| slip.better)),
            None => self.review.severity(index).and(self.review.best(index)),
        }
    }
}

fn show(line: &Referee, moves: usize) -> PutOnTable {
    PutOnTable(line.for_study(line.id(), moves))
}

fn start(
    start: On<StartReview>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    shelf: Res<Shelf>,
    (history, saved): (Res<History>, Res<SavedMatches>),
    (mode, menus): (Res<State<Mode>>, Res<Menus>),
) {
    let played = match *start {
        StartReview::Table if can_review(&active, &shelf) => {
            if !active.position().is_over() {
                commands.trigger(Submit(Command::NoteHint));
            }
            active.clone()
        }
        StartReview::Played(id) if let Some(played) = history.open(id) => played,
        // It has the variations of an earlier review, if there was one.
        StartReview::Record(ref opened) => match opened.clone().arrival_among(saved.all()) {
            Arrival::Continues(known) if known.is_explored() && known.own_side().is_none() => known,
            _ => Referee::clone(opened),
        },
        _ => return,
    };
    let (saved_id, player) = (played.id(), played.sole_player());
    let opened = matches!(*start, StartReview::Record(_)).then(|| played.clone().into());
    // A live match has no save but its result.
    let played = history.open(saved_id).iter().fold(played, Referee::with_variations_of);
    // With an id of its own, so that it is never taken for the saved match.
    let played = played.for_study(rand::random(), played.moves().len());
    let (referee, returns_to_menu) = (show(&played, 0).0, *start != StartReview::Table);
    // There is one review at a time.
    let ends_another = *mode == REVIEW || shelf.iter().any(|it| it.mode == REVIEW);
    if opened.is_some() && !ends_another {
        commands.trigger(Detour(referee, REVIEW));
        commands.queue(Shelf::return_to(menus.clone()));
    } else {
        commands.trigger(Visit { referee, mode: REVIEW, returns_to_menu });
    }
    let by_others = (0..played.moves().len()).filter(|&index| !played.is_sides_own_move(index));
    let review = Review::new(played.game().clone()).not_counting(by_others);
    let walkthrough = Walkthrough::new(review, played.variations(), |it| played.can_retry(it));
    let highlight = player.and_then(|side| Highlight::of(played.game(), side));
    let reviewing =
        Reviewing { played, saved_id, opened, player, highlight, walkthrough, showing: None };
    commands.spawn((reviewing, Story::default(), DespawnOnExit(REVIEW)));
}

fn show_move(
    to: On<ShowMove>,
    mut commands: Commands,
    review: Single<(&mut Reviewing, &mut Story)>,
) {
    let (mut reviewing, mut story) = review.into_inner();
    (reviewing.showing, story.part) = (None, Part::Moves);
    commands.trigger(show(&reviewing.played, to.0));
}

fn return_to_the_match(
    _: On<ReturnToMatch>,
    mut commands: Commands,
    reviewing: Single<&Reviewing>,
    active: Res<ActiveMatch>,
) {
    commands.trigger(ShowMove(reviewing.shared_moves(active.game())));
}

/// Undo steps back along the line on the table, and redo sows its next move.
fn step_by_undo(
    action: On<TableAction>,
    mut commands: Commands,
    mut reviewing: Single<&mut Reviewing>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
) {
    if action.is_a_press() {
        return;
    }
    reviewing.showing = None;
    let (shown, line) = (active.moves().len(), reviewing.line_through(active.game()));
    if *action == TableAction::Undo {
        commands.trigger(show(&active, shown.saturating_sub(1)));
    } else if let Some(&next) = line.and_then(|line| line.moves().get(shown)) {
        if *turn == Turn::Sowing {
            commands.trigger(SnapTable { after_move: true });
        }
        commands.trigger(PlayLine(Vec::new()));
        commands.trigger(Submit(Command::Sow(next)));
    }
}

/// What is exported from a review is the whole match, with its findings and variations.
fn annotate(mut record: On<RecordToExport>, reviewing: Single<&Reviewing>) {
    record.0 = reviewing.annotate(reviewing.played.to_record());
}
