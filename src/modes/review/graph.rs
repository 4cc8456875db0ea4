//! The graph of the margin that the near side can expect, through the whole match.

use mancala_coach::{KeyMoment, Severity};
use mancala_rules::Side;
use mancala_text::say;

use super::{Reviewing, report::ReportTab, story::Story};
use crate::{
    parts::line::{ShowMove, step_buttons},
    table::Table,
    ui::{
        Action, Control,
        view::{Graph, Point, Tone},
    },
};

pub(super) fn graph(table: &Table, reviewing: &Reviewing, story: &Story) -> Graph {
    let (review, words, near) = (&reviewing.review, table.words(), table.active.near_side());
    let positions = review.game().moves().len() + 1;
    let width = Graph::positions_a_point(positions);
    let is_own = |&index: &usize| reviewing.played.can_retry(index);
    let mistakes = review.mistakes().into_iter().filter(is_own).map(|index| (index, Tone::Bad));
    let moments = story.told.iter().chain(&story.moments).map(|it| (it.index, tone_of(it)));
    let dots = Vec::from_iter(moments.chain(mistakes));
    let point = |first: usize| {
        // A move is marked on the position that it led to.
        let dot = dots.iter().find(|(index, _)| (first..first + width).contains(&(index + 1)));
        let moves = dot.map_or(first, |(index, _)| index + 1);
        let value = review.value(moves).map(|it| if near == Side::South { it } else { -it });
        Point {
            action: Action::new(ShowMove(moves)),
            lead: value.map(|it| it.seeds()),
            dot: dot.map(|&(_, tone)| tone),
        }
    };
    let progress = match review.progress() {
        it if it.valued < it.total => {
            say!(words, "graph-valuing", valued = it.valued, total = it.total)
        }
        it if !it.finished => say!(words, "graph-deepening"),
        it => say!(words, "graph-finished", proven = it.proven, total = it.total),
    };
    let spoken = say!(words, "graph-spoken", progress = &progress);
    let game = table.active.game();
    let length = reviewing.line_through(game).map_or(0, |line| line.moves().len());
    Graph {
        control: Control::opens(say!(words, "graph"), ReportTab::Moves(0)).spoken_as(spoken),
        points: (0..positions).step_by(width).map(point).collect(),
        cursor: reviewing.shared_moves(game) / width,
        steps: step_buttons(table, length),
        note: if review.progress().finished { String::new() } else { progress },
    }
}

/// The opponent's fault is good news.
fn tone_of(moment: &KeyMoment) -> Tone {
    match moment.slip().filter(|_| moment.side == moment.played.side()).map(|it| it.severity) {
        None => Tone::Good,
        Some(Severity::Inaccuracy) => Tone::Doubtful,
        Some(Severity::Mistake) => Tone::Bad,
    }
}
