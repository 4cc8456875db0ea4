//! What the side to move weighs, pass by pass, on the board and over it.

use bevy::prelude::*;
use mancala_engine::{Finding, Pass};
use mancala_rules::{Match, Pit};
use mancala_text::{Words, say};

use crate::{
    parts::annotations::Annotations,
    settings::Settings,
    table::{Choosing, Mark, Pause, Route, Table},
    ui::{Layout, News, Shape},
};

const MOVES_IN_WORDS: usize = 8;
const NUMBERED_MOVES: usize = 4;

pub(super) fn explain(
    mut board: Annotations,
    choosing: Single<&Choosing>,
    table: Table,
    settings: Res<Settings>,
    pause: Res<Pause>,
    layout: Res<Layout>,
) {
    let Some(pass) = choosing.pass().filter(|_| settings.show_thinking) else { return };
    let (words, game) = (table.words(), table.active.game());
    for &(pit, finding) in &pass.candidates {
        board.finding(words, pit, finding, pass.line.first() == Some(&pit));
    }
    board.mark(line_marks(game, &pass.line));

    let search = match (pass.depth, words.large_number(pass.nodes)) {
        (0, positions) => say!(words, "search-has-proof", positions),
        (depth, positions) => say!(words, "search-at-depth", depth, positions),
    };
    let line = words.line(game.position(), &pass.line[..pass.line.len().min(MOVES_IN_WORDS)]);
    let found = [search, say!(words, "demo-expects", line)];
    let status = say!(words, "is-thinking", name = words.name_of(game.position().to_move()));
    // A screen reader could not keep up with every pass.
    board.draft.news = match *pause {
        Pause::On => News::Only(words.sentences([status.clone()].into_iter().chain(found.clone()))),
        Pause::Off | Pause::AfterMove => News::Nothing,
    };
    let (header, keys) = (&mut board.draft.header, key(words, pass).filter(|_| !layout.is_small()));
    let lines = Vec::from_iter(found.into_iter().chain(keys));
    header.detail = if layout.shape == Shape::Low {
        words.sentences(lines)
    } else {
        lines.join(
            "
",
        )
    };
    header.status = status;
    // Over the board there is no room for the commentary as well.
    header.urgent.take_if(|_| !layout.has_column);
}

/// What the signs on the board mean, for those that are there.
fn key(words: Words, pass: &Pass) -> impl Iterator<Item = String> {
    let findings = || pass.candidates.iter().map(|(_, finding)| finding);
    let has_bound = findings().any(|it| matches!(it, Finding::NoBetter(_)));
    let has_gap = findings().any(|it| *it == Finding::Overlooked);
    let bound = has_bound.then(|| say!(words, "bound-means"));
    bound.into_iter().chain(has_gap.then(|| say!(words, "unweighed-means")))
}

/// The paths of the first two moves, and a number on the first few pits.
fn line_marks(game: &Match, line: &[Pit]) -> Vec<Mark> {
    let (mut game, mut marks) = (game.clone(), Vec::new());
    for (&pit, route) in line.iter().zip([Route::Expected, Route::Following]) {
        marks.extend(Mark::path(route, &game, pit));
        game.play(pit).expect("the engine's lines are legal");
    }
    let first_times = line.iter().enumerate().filter(|&(at, pit)| !line[..at].contains(pit));
    let numbered = first_times.take_while(|&(at, _)| at < NUMBERED_MOVES);
    marks.extend(numbered.map(|(at, &pit)| Mark::Order(pit, at + 1)));
    marks
}
