//! The graph of the margin that the near side can expect, through the whole match.

use mancala_rules::Side;
use mancala_text::say;

use super::{Reviewing, report::ReportTab};
use crate::{
    parts::line::{ShowMove, step_buttons},
    table::Table,
    ui::{
        Action, Control,
        view::{Graph, Point, Tone},
    },
};

pub(super) fn graph(table: &Table, reviewing: &Reviewing, _short: bool) -> Graph {
    let (review, words, near) = (&reviewing.review, table.words(), table.active.near_side());
    let (positions, mistakes) = (review.game().moves().len() + 1, review.mistakes());
    let (width, deciding) = (Graph::positions_a_point(positions), review.deciding_move());
    let bar = |first: usize| {
        // A move's flaw is marked on the position that it led to.
        let leads_here = |index: &usize| (first..first + width).contains(&(index + 1));
        let flawed = (deciding.filter(leads_here).map(|index| (index, Tone::Bad))).or(mistakes
            .iter()
            .copied()
            .find(leads_here)
            .map(|index| (index, Tone::Doubtful)));
        let moves = flawed.map_or(first, |(index, _)| index + 1);
        let value = review.value(moves).map(|it| if near == Side::South { it } else { -it });
        Point {
            action: Action::new(ShowMove(moves)),
            lead: value.map(|it| it.seeds()),
            dot: flawed.map(|(_, flaw)| flaw),
        }
    };
    let progress = match review.progress() {
        it if it.valued < it.total => {
            say!(words, "graph-valuing", valued = it.valued, total = it.total)
        }
        it if !it.finished => say!(words, "graph-deepening", proven = it.proven, total = it.total),
        it => say!(words, "graph-finished", proven = it.proven, total = it.total),
    };
    let spoken = say!(words, "graph-spoken", progress = &progress);
    let game = table.active.game();
    let length = reviewing.line_through(game).map_or(0, |line| line.moves().len());
    Graph {
        control: Control::opens(say!(words, "graph"), ReportTab::Moves(0))
            .spoken_as(spoken)
            .primary(),
        points: (0..positions).step_by(width).map(bar).collect(),
        cursor: reviewing.shared_moves(game) / width,
        steps: step_buttons(table, length),
        note: progress,
    }
}
