//! What is marked on the board: the last move, a preview, stars, hints, values and burnt holes.

use bevy::prelude::*;
use mancala_engine::Value;
use mancala_rules::{Bowl, Event, Pit, Side};

use super::{Playback, Shown};
use crate::{
    Step,
    learn::{Hinting, Reviewing, Valuing},
    play::{ActiveMatch, MoveReport, Turn},
    players::Pointing,
    settings::Settings,
    ui::{Focus, Menu},
    words::{Words, count},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>().add_systems(Update, mark_the_board.in_set(Step::Describe));
}

/// More than these would bury the board.
const NUMBERED_RELAYS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Burnt(Pit),
    /// This pit's move ends in the store.
    Star(Pit),
    /// The pit that the last move was sown from.
    LastMove(Pit),
    /// The pit that is pointed at, or that the computer is about to lift.
    Chosen(Pit),
    /// Has seeds, but the duty to feed bars it.
    Barred(Pit),
    /// One step of a previewed path.
    Step(Bowl, Bowl),
    /// Where a previewed move ends, or what a move captures.
    Target(Bowl),
    /// The first relay, counted from 1, that a previewed move makes from this pit.
    Relay(Pit, usize),
    Promise(Bowl, String),
    Hint(Pit),
    /// In a review, what this pit's move is worth, and whether none is worth more.
    Worth(Pit, Value, bool),
}

#[derive(Resource, Default, PartialEq, Deref)]
pub struct Marks(Vec<Mark>);

fn mark_the_board(
    mut marks: ResMut<Marks>,
    active: Res<ActiveMatch>,
    shown: Shown,
    playback: Option<Res<Playback>>,
    turn: Res<State<Turn>>,
    menu: Res<State<Menu>>,
    pointing: Res<Pointing>,
    focus: Res<Focus>,
    settings: Res<Settings>,
    hinting: Res<Hinting>,
    reviewing: Option<Res<Reviewing>>,
    valuing: Res<Valuing>,
) {
    let board = shown.position();
    let pits = Side::BOTH.into_iter().flat_map(|side| board.pits(side));
    let mut all: Vec<_> = pits.filter(|&pit| board.is_burnt(pit)).map(Mark::Burnt).collect();

    if let Some(&last) = active.game.moves().last() {
        match playback.map(|playback| playback.doing) {
            Some(None) => all.push(Mark::Chosen(last)),
            Some(Some(Event::Capture { .. })) => {
                let captures =
                    MoveReport::latest(&active.game).into_iter().flat_map(|it| it.captures);
                all.extend(captures.map(|(pit, _)| Mark::Target(pit.into())));
            }
            None if !board.is_burnt(last) => all.push(Mark::LastMove(last)),
            _ => {}
        }
    }
    if *turn == Turn::Waiting && *menu == Menu::Closed {
        let pointed = pointing.over.or(focus.action.filter(|_| focus.visible));
        let pointed = pointed.and_then(|action| action.pit());
        if let Hinting::Found(pit, _) = *hinting {
            all.push(Mark::Hint(pit));
        }
        let verdicts = valuing.verdicts(reviewing.as_deref(), &active);
        let is_best = |value: Value| value == verdicts[0].value;
        all.extend(verdicts.iter().map(|it| Mark::Worth(it.pit, it.value, is_best(it.value))));
        for pit in board.pits(board.to_move()) {
            let Some(report) = MoveReport::preview(&active.game, pit) else {
                all.extend((board.seeds(pit) > 0).then_some(Mark::Barred(pit)));
                continue;
            };
            // Without relays, counting to the store is the skill that the game teaches.
            if settings.stars && active.rules().relay && report.ends_in_store() {
                all.push(Mark::Star(pit));
            }
            if pointed == Some(pit) {
                all.push(Mark::Chosen(pit));
                if settings.previews {
                    preview(&report, Words::new(&active), &mut all);
                }
            }
        }
    }
    marks.set_if_neq(Marks(all));
}

fn preview(report: &MoveReport, words: Words, marks: &mut Vec<Mark>) {
    let bowls = || report.path.iter().copied();
    let steps = [report.pit.into()].into_iter().chain(bowls()).zip(bowls());
    let captured = report.captures.iter().map(|&(pit, _)| pit.into());
    let targets = [report.landing()].into_iter().chain(captured);
    // Laps and relays cover the same ground again.
    for mark in steps.map(|(from, to)| Mark::Step(from, to)).chain(targets.map(Mark::Target)) {
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }
    let first_times =
        (0..).zip(&report.relays).filter(|&(n, pit)| !report.relays[..n].contains(pit));
    marks.extend(first_times.take(NUMBERED_RELAYS).map(|(n, &pit)| Mark::Relay(pit, n + 1)));
    let relays = (!report.relays.is_empty()).then(|| count(report.relays.len(), "relay"));
    let label: Vec<_> = relays.into_iter().chain(words.promise(report)).collect();
    marks.extend((!label.is_empty()).then(|| Mark::Promise(report.landing(), label.join(" · "))));
}
