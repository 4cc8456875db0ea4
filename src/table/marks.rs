//! What is marked on the board: the last move, a preview, stars, closed pits, and what a mode adds.

use bevy::prelude::*;
use mancala_coach::MoveReport;
use mancala_engine::Finding;
use mancala_rules::{Bowl, Event, Match, Pit, Side};
use mancala_text::Words;

use super::{Playback, Shown, Table, TableAction, Turn};
use crate::{
    frame::Describe,
    platform::Awake,
    settings::Settings,
    ui::{Focus, Menus, Palette},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>()
        .init_resource::<NextMarks>()
        .add_systems(Update, (mark_the_last_move, mark_the_choices).chain().in_set(Describe::Table))
        .add_systems(Update, publish.in_set(Describe::Publish));
}

/// More than these would bury the board.
const NUMBERED_RELAYS: usize = 6;

/// Something drawn on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Closed for this round.
    Burnt(Pit),
    /// It belongs to the player of this name, across the board.
    Tuzdik(Pit, String),
    /// This pit's move ends in the store.
    Star(Pit),
    /// The pit that the last move was sown from.
    LastMove(Pit),
    /// The pit that is pointed at, or that the computer is about to lift.
    Chosen(Pit),
    /// Has seeds, but the duty to feed bars it.
    Barred(Pit),
    /// Where a previewed move ends, or what a move captures.
    Target(Bowl),
    /// The first relay, counted from 1, that a previewed move makes from this pit.
    Relay(Pit, usize),
    /// What a previewed move would do, by the bowl where it ends.
    Promise(Bowl, String),
    /// The move to make, and its label.
    Hint(Pit, String),
    /// What a search made of this pit's move, and whether none is worth more.
    Worth(Pit, Finding, bool),
    /// A move that is pointed at or spoken of: its pit, then each bowl that gets a seed.
    Path(Route, Vec<Bowl>),
    /// This pit's place in a line of play, counted from 1.
    Order(Pit, usize),
    /// The bowl that a text is talking about.
    Pointer(Bowl),
}

/// Why a move's path is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// The player is pointing at it.
    Preview,
    /// It was played, and was a mistake.
    Mistake,
    /// It would have been better.
    Better,
    /// A search expects it.
    Expected,
    /// It comes after the expected one.
    Following,
}

impl Route {
    pub(super) fn colour(self, palette: &Palette) -> Color {
        match self {
            Self::Mistake => palette.bad,
            Self::Better => palette.good,
            Self::Preview | Self::Expected => palette.accent_lit,
            Self::Following => palette.text,
        }
    }
}

impl Mark {
    /// The path of a move, if it is legal.
    pub fn path(route: Route, game: &Match, pit: Pit) -> Option<Self> {
        Some(Self::along(route, &MoveReport::preview(game, pit)?))
    }

    fn along(route: Route, report: &MoveReport) -> Self {
        Self::Path(route, [&[report.pit.into()], &report.path[..]].concat())
    }
}

/// The marks on screen.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct Marks(Vec<Mark>);

/// This frame's marks, as they are gathered.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct NextMarks(Vec<Mark>);

fn publish(mut next: ResMut<NextMarks>, mut marks: ResMut<Marks>, mut awake: ResMut<Awake>) {
    if marks.set_if_neq(Marks(std::mem::take(&mut next.0))) {
        awake.stay();
    }
}

fn mark_the_last_move(
    mut marks: ResMut<NextMarks>,
    table: Table,
    shown: Shown,
    playback: Option<Res<Playback>>,
) {
    let board = shown.position();
    let pits = Side::BOTH.into_iter().flat_map(|side| board.pits(side));
    marks.extend(pits.filter(|&pit| board.is_burnt(pit)).map(Mark::Burnt));
    let tuzdik = |owner| Some(Mark::Tuzdik(board.tuzdik(owner)?, table.words().name_of(owner)));
    marks.extend(Side::BOTH.into_iter().filter_map(tuzdik));
    let lifted = table.active.last_lifted();
    match playback.map(|playback| playback.doing) {
        Some(None) => marks.extend(lifted.iter().copied().map(Mark::Chosen)),
        Some(Some(Event::Capture { by: taker, .. })) => {
            let events = table.active.game().events_of(table.active.moves().len() - 1);
            marks.extend(events.into_iter().filter_map(|event| match event {
                Event::Capture { by, from, .. } if by == taker => Some(Mark::Target(from.into())),
                _ => None,
            }));
        }
        None => {
            let open = lifted.iter().copied().filter(|&pit| !board.is_burnt(pit));
            marks.extend(open.map(Mark::LastMove));
        }
        _ => {}
    }
}

fn mark_the_choices(
    mut marks: ResMut<NextMarks>,
    table: Table,
    menus: Res<Menus>,
    focus: Focus,
    settings: Res<Settings>,
) {
    if *table.turn != Turn::Waiting || menus.is_open() {
        return;
    }
    let pointed = focus.pointed_or_shown().map(|control| &control.action);
    let (game, position) = (table.active.game(), table.active.position());
    for pit in position.pits(position.to_move()) {
        let Some(report) = MoveReport::preview(game, pit) else {
            marks.extend((position.seeds(pit) > 0).then_some(Mark::Barred(pit)));
            continue;
        };
        // Without relays, counting to the store is the skill that the game teaches.
        if settings.stars && game.rules().relay && report.ends_in_store() {
            marks.push(Mark::Star(pit));
        }
        if pointed.and_then(|action| action.get()) == Some(&TableAction::Sow(pit)) {
            marks.push(Mark::Chosen(pit));
            if settings.previews {
                preview(&report, table.words(), &mut marks);
            }
        }
    }
}

fn preview(report: &MoveReport, words: Words, marks: &mut Vec<Mark>) {
    marks.extend([Mark::along(Route::Preview, report), Mark::Target(report.landing())]);
    let captured = report.captures.iter().map(|&(pit, _)| pit.into());
    marks.extend(captured.filter(|&bowl| bowl != report.landing()).map(Mark::Target));
    let first_times =
        (0..).zip(&report.relays).filter(|&(n, pit)| !report.relays[..n].contains(pit));
    marks.extend(first_times.take(NUMBERED_RELAYS).map(|(n, &pit)| Mark::Relay(pit, n + 1)));
    marks.extend(words.preview_label(report).map(|label| Mark::Promise(report.landing(), label)));
}
