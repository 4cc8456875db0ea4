//! The graph of the margin that the near side can expect, through the whole match.

use mancala_rules::Side;
use mancala_text::say;

use super::{Reviewing, Steer, report::ReportTab};
use crate::{
    table::Table,
    ui::{
        Action, Control,
        view::{Bar, Flaw, Graph},
    },
};

/// A longer match shares each bar between several moves.
const MOST_BARS: usize = 120;

pub(super) fn graph(table: &Table, reviewing: &Reviewing) -> Graph {
    let (review, words, near) = (&reviewing.review, table.words(), table.active.near_side());
    let (positions, mistakes) = (review.game().moves().len() + 1, review.mistakes());
    let (width, deciding) = (positions.div_ceil(MOST_BARS), review.deciding_move());
    let bar = |first: usize| {
        // A move's flaw is marked on the position that it led to.
        let leads_here = |index: &usize| (first..first + width).contains(&(index + 1));
        let flawed = (deciding.filter(leads_here).map(|index| (index, Flaw::Deciding)))
            .or(mistakes.iter().copied().find(leads_here).map(|index| (index, Flaw::Mistake)));
        let moves = flawed.map_or(first, |(index, _)| index + 1);
        let value = review.value(moves).map(|it| if near == Side::South { it } else { -it });
        Bar { action: Action::new(Steer::Jump(moves)), value, flaw: flawed.map(|(_, flaw)| flaw) }
    };
    let progress = match review.progress() {
        it if it.valued < it.total => {
            say!(words, "graph-valuing", valued = it.valued, total = it.total)
        }
        it if !it.finished => say!(words, "graph-deepening", proven = it.proven, total = it.total),
        it => say!(words, "graph-finished", proven = it.proven, total = it.total),
    };
    let spoken = say!(words, "graph-spoken", progress = &progress);
    Graph {
        control: Control::opens(say!(words, "graph"), ReportTab::Moves(0))
            .spoken_as(spoken)
            .primary(),
        bars: (0..positions).step_by(width).map(bar).collect(),
        cursor: reviewing.shared_moves(table.active.game()) / width,
        steps: [Steer::Back, Steer::Forward].map(Action::new),
        legend: format!("↑ {}  ↓ {}", words.name_of(near), words.name_of(!near)),
        progress,
    }
}
