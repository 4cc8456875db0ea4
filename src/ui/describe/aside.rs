//! The strip under the board: the demo's opinions, a coach's words, or a review's graph.

use bevy::prelude::*;
use mancala_engine::{Value, Verdict};
use mancala_rules::{Pit, Side};

use super::toolbar::review;
use crate::{
    learn::{Coaching, ReviewAction, Reviewing},
    play::{ActiveMatch, Purpose, Turn},
    players::Opinions,
    ui::view::{Aside, Bar, Flaw, Graph, Tone},
    words::{Words, is_free, seeds},
};

/// A longer match shares each bar between several moves.
const MOST_BARS: usize = 120;
const MOVES_OF_A_LINE: usize = 8;

pub fn aside(
    mut aside: ResMut<Aside>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
    opinions: Res<Opinions>,
    coaching: Res<Coaching>,
    reviewing: Option<Res<Reviewing>>,
) {
    aside.set_if_neq(match (&active.purpose, reviewing, turn.get()) {
        (Purpose::Exercise(_), _, Turn::Wrong) => Aside::Coach(coaching.0.clone(), Tone::Bad),
        (Purpose::Exercise(_), _, Turn::Solved) => Aside::Coach(coaching.0.clone(), Tone::Good),
        (Purpose::Exercise(_), ..) => Aside::Coach(coaching.0.clone(), Tone::Plain),
        (Purpose::Review, Some(reviewing), _) if active.is_changed() || reviewing.is_changed() => {
            Aside::Graph(graph(&active, &reviewing))
        }
        (Purpose::Review, ..) => return,
        (&Purpose::Retry { from }, Some(reviewing), _) => second_try(&active, &reviewing, from),
        // Each on the side of its store.
        _ if active.is_demo() => Aside::Opinions(
            [Side::North, Side::South]
                .map(|side| opinion(side, opinions.verdicts[side.index()].as_ref())),
        ),
        _ => Aside::Empty,
    });
}

/// "South +3.4 · depth 12", and the line that it expects.
fn opinion(side: Side, verdict: Option<&Verdict>) -> (String, String) {
    let Some(Verdict { value, depth, line, .. }) = verdict else {
        return (side.to_string(), "Has not moved yet".into());
    };
    let worth = match value {
        Value::Proven(seeds) => format!("{seeds:+} · proven"),
        Value::Estimate(seeds) => format!("{seeds:+.1} · depth {depth}"),
    };
    let turn = |moves: &[Pit]| {
        moves.iter().map(|pit| pit.number().to_string()).collect::<Vec<_>>().join(" ")
    };
    let shown = &line[..line.len().min(MOVES_OF_A_LINE)];
    let turns: Vec<_> = shown.chunk_by(|a, b| a.side() == b.side()).map(turn).collect();
    (format!("{side} {}", worth.replace('-', "−")), format!("Expects {}", turns.join(" › ")))
}

/// How the move that is tried compares with the one that was played, and with the best.
fn second_try(active: &ActiveMatch, reviewing: &Reviewing, from: usize) -> Aside {
    let name = |pit: Pit| format!("{} {}", active.rules().pit_word, pit.number());
    let (played, verdicts) =
        (reviewing.played.game.moves()[from], reviewing.review.move_values(from));
    let cost = |pit: Pit| {
        let (best, this) =
            (verdicts.first()?.value, verdicts.iter().find(|it| it.pit == pit)?.value);
        Some(match (best, this) {
            (Value::Proven(best), Value::Proven(this)) => Value::Proven(best - this),
            _ => Value::Estimate(best.seeds() - this.seeds()),
        })
    };
    let Some(&tried) = active.game.moves().get(from) else {
        let words = match reviewing.review.cost(from).filter(|&cost| !is_free(cost)) {
            Some(cost) => {
                format!("Here {} cost {}. Find a better move.", name(played), seeds(cost))
            }
            None => format!("Here {} was played. Try any move, and play on.", name(played)),
        };
        return Aside::Coach(words, Tone::Plain);
    };
    let (words, tone) = match cost(tried).zip(cost(played)) {
        Some((now, _)) if is_free(now) => (
            format!(
                "Yes, {} {} best. Play on, or go back to the review.",
                name(tried),
                if now.is_proven() { "is" } else { "looks" }
            ),
            Tone::Good,
        ),
        Some((now, then)) if now.seeds() < then.seeds() => (
            format!(
                "Better, but {} still costs {}. Undo to look for the best.",
                name(tried),
                seeds(now)
            ),
            Tone::Plain,
        ),
        Some((now, _)) => (
            format!("No better: {} costs {}. Undo to try another.", name(tried), seeds(now)),
            Tone::Bad,
        ),
        None => ("Play on, or go back to the review.".into(), Tone::Plain),
    };
    Aside::Coach(words, tone)
}

fn graph(active: &ActiveMatch, reviewing: &Reviewing) -> Graph {
    let (review, words) = (&reviewing.review, Words::new(active));
    let near = active.near_side();
    let (positions, mistakes) = (review.game().moves().len() + 1, review.mistakes());
    let (width, deciding) = (positions.div_ceil(MOST_BARS), review.deciding_move());
    let bar = |first: usize| {
        // A move's flaw is marked on the position that it led to.
        let leads_here = |index: &usize| (first..first + width).contains(&(index + 1));
        let flawed = (deciding.filter(leads_here).map(|index| (index, Flaw::Deciding)))
            .or(mistakes.iter().copied().find(leads_here).map(|index| (index, Flaw::Mistake)));
        let moves = flawed.map_or(first, |(index, _)| index + 1);
        let value = review.value(moves).map(|it| if near == Side::South { it } else { -it });
        Bar { moves, value, flaw: flawed.map(|(_, flaw)| flaw) }
    };
    let progress = review.progress();
    let total = progress.total;
    let progress = match progress {
        _ if progress.valued < total => format!("Valuing: {} of {total}", progress.valued),
        _ if !progress.finished => format!("Deepening: {} of {total} proven", progress.proven),
        _ => format!("{} of {total} proven", progress.proven),
    };
    let legend = format!("↑ {}  ↓ {}", words.name(near), words.name(!near));
    let spoken = format!("Graph of the expected margin. {progress}. Lists the moves");
    Graph {
        control: self::review("Graph", ReviewAction::Graph).spoken_as(spoken).primary(),
        bars: (0..positions).step_by(width).map(bar).collect(),
        cursor: reviewing.shared_moves(&active.game) / width,
        legend,
        progress,
    }
}
