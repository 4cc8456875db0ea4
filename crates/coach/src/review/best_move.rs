//! A side's best move: one that mattered, was not obvious, and has a reason to show.

use mancala_engine::{Value, Verdict};
use mancala_rules::Side;

use super::{
    KeyMoment, MomentKind, Review, is_free, oversight::first_impression, recap::LEAST_SHOWN,
    summary::inaccuracy_seeds,
};
use crate::{MoveReport, Point, Reason};

impl Review {
    /// Of the side's best moves with a reason to show, the one furthest above its rivals.
    /// A first move is known by heart, and does not count.
    pub(super) fn best_move(&self, side: Side) -> Option<KeyMoment> {
        let with_edge = |index| Some((index, self.edge(index)?));
        let mut moves: Vec<_> = self.choices(side).filter_map(with_edge).collect();
        moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        moves.into_iter().find_map(|(index, _)| {
            self.moment(index, MomentKind::BestMove(self.merit(index)?)).filter(|it| it.number > 1)
        })
    }

    /// By how much a best move beats the average of those that look as good at first.
    /// A forced move has no such rivals, and nor has an obvious one.
    fn edge(&self, index: usize) -> Option<f32> {
        let played = self.game.moves()[index];
        let worth = self.comparison(index).filter(|it| is_free(it.cost()))?.played;
        let impression = |pit| {
            let (rules, position) = (self.game.rules(), &self.game.positions()[index]);
            first_impression(&MoveReport::with_position(rules, position, pit).0)
        };
        let own = impression(played);
        let is_rival = |it: &&Verdict| it.pit != played && impression(it.pit) >= own;
        let rivals = self.move_values(index).iter().filter(is_rival);
        let edges: Vec<_> = rivals.map(|rival| worth.seeds() - rival.value.seeds()).collect();
        let edge = edges.iter().sum::<f32>() / edges.len().max(1) as f32;
        (edge >= inaccuracy_seeds(self)).then(|| edge * self.importance(worth, worth))
    }

    /// What move `index` achieved with the rest of its turn, if that is plain to see.
    fn merit(&self, index: usize) -> Option<Reason> {
        let mut game = self.game.clone();
        game.truncate(index);
        let (line, value) = (self.game.moves()[index..].to_vec(), Value::Estimate(0.0));
        let reason = Reason::find(&game, &Verdict { pit: line[0], value, depth: 0, line })?;
        let (Reason::Achieves(point) | Reason::MovesAgain { second: None, last: Some((_, point)) }) =
            reason
        else {
            return None;
        };
        let is_plain = match point {
            Point::Banks(_) | Point::Limits(_) => false,
            Point::Ends { own, theirs } => own > theirs,
            Point::Captures(seeds)
            | Point::CapturesEven(seeds)
            | Point::Threatens(seeds)
            | Point::SetsUp { seeds, .. } => seeds >= LEAST_SHOWN,
            Point::Saves { seeds, .. } => u32::from(seeds) >= LEAST_SHOWN,
            Point::GoesOut { .. }
            | Point::MakesTuzdik
            | Point::StopsTuzdik
            | Point::ThreatensTuzdik
            | Point::Safe => true,
        };
        is_plain.then_some(reason)
    }
}
