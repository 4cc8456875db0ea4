//! The board's counts, names and pits.

use bevy::prelude::*;
use mancala_engine::Verdict;
use mancala_rules::{Bowl, Pit, Position, Side};

use crate::{
    action::Action,
    board::Shown,
    learn::{Reviewing, Valuing},
    play::{ActiveMatch, MoveReport, PlayAction, Turn},
    ui::view::{BoardView, Control, Seat, SideView},
    words::{Words, capitalise, count, worth},
};

pub fn board(
    mut view: ResMut<BoardView>,
    active: Res<ActiveMatch>,
    shown: Shown,
    turn: Res<State<Turn>>,
    reviewing: Option<Res<Reviewing>>,
    valuing: Res<Valuing>,
) {
    let (words, board) = (Words::new(&active), shown.position());
    let verdicts = valuing.verdicts(reviewing.as_deref(), &active);
    let describe_side = |side| {
        let store = board.seeds(Bowl::Store(side));
        let pits = board.pits(side).map(|pit| {
            let seeds = (!board.is_burnt(pit)).then(|| board.seeds(pit));
            (pit, pit_control(&active, &board, pit, *turn == Turn::Waiting, verdicts), seeds)
        });
        let (to_move, in_exercise) =
            (board.to_move() == side && !board.is_over(), active.exercise().is_some());
        let level = active.player(side).level().filter(|_| !in_exercise);
        SideView {
            seat: Seat {
                side,
                name: words.name(side),
                level: level.map(|level| level.title().into()),
                to_move,
                // An exercise speaks of both rows by number.
                numbered: to_move || in_exercise,
            },
            pits: pits.collect(),
            store,
            spoken_store: format!(
                "{} {}, {}",
                words.whose(side),
                words.store,
                count(store, "seed")
            ),
        }
    };
    view.set_if_neq(BoardView {
        sides: Side::BOTH.map(describe_side).into(),
        hand: shown.in_hand(),
    });
}

/// "Pit 3, 4 seeds, ends in your store".
fn pit_control(
    active: &ActiveMatch,
    board: &Position,
    pit: Pit,
    waiting: bool,
    verdicts: &[Verdict],
) -> Control {
    let words = Words::new(active);
    let report = waiting.then(|| MoveReport::preview(&active.game, pit)).flatten();
    let mut parts = vec![
        format!("{} {}", capitalise(words.pit), pit.number()),
        if board.is_burnt(pit) { "burnt".into() } else { count(board.seeds(pit), "seed") },
    ];
    parts.extend(report.as_ref().map(|report| words.spoken_preview(report)));
    let verdict = verdicts.iter().find(|verdict| waiting && verdict.pit == pit);
    parts.extend(verdict.map(|verdict| worth(verdict.value)));
    Control::new(parts.join(", "), Action::Play(PlayAction::Sow(pit))).enabled_if(report.is_some())
}
