//! The graph of the margin that the near side can expect, through the whole match.

use mancala_art::Glyph;
use mancala_rules::Side;
use mancala_text::say;

use super::{Reviewing, report::ReportTab};
use crate::{
    parts::line::{ShowMove, step_buttons},
    table::Table,
    ui::{
        Action, Control,
        view::{Bar, Flaw, Graph},
    },
};

pub(super) fn graph(table: &Table, reviewing: &Reviewing, short: bool) -> Graph {
    let (review, words, near) = (&reviewing.review, table.words(), table.active.near_side());
    let (positions, mistakes) = (review.game().moves().len() + 1, review.mistakes());
    let (width, deciding) = (Graph::positions_a_bar(positions), review.deciding_move());
    let bar = |first: usize| {
        // A move's flaw is marked on the position that it led to.
        let leads_here = |index: &usize| (first..first + width).contains(&(index + 1));
        let flawed = (deciding.filter(leads_here).map(|index| (index, Flaw::Deciding)))
            .or(mistakes.iter().copied().find(leads_here).map(|index| (index, Flaw::Mistake)));
        let moves = flawed.map_or(first, |(index, _)| index + 1);
        let value = review.value(moves).map(|it| if near == Side::South { it } else { -it });
        Bar { action: Action::new(ShowMove(moves)), value, flaw: flawed.map(|(_, flaw)| flaw) }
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
    let is_finished = review.progress().finished;
    let [ahead, behind] = [near, !near].map(|side| match review.accuracy(side) {
        Some(accuracy) if is_finished => {
            say!(words, "name-and-accuracy", name = words.name_of(side), accuracy, short)
        }
        _ => words.name_of(side),
    });
    // A small graph has room for one caption, and it must show that the bars may yet change.
    let (legend, progress) = match short && !is_finished {
        true => (progress, String::new()),
        false => (format!("↑ {ahead}  ↓ {behind}"), progress),
    };
    Graph {
        control: Control::opens(say!(words, "graph"), ReportTab::Moves(0))
            .spoken_as(spoken)
            .primary(),
        bars: (0..positions).step_by(width).map(bar).collect(),
        cursor: reviewing.shared_moves(game) / width,
        steps: step_buttons(table, length),
        more: Control::opens(say!(words, "report"), ReportTab::Mistakes).with_icon(Glyph::Report),
        legend,
        progress,
    }
}
