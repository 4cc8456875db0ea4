//! How a round or a match ended, or is likely to.

use mancala_coach::{MoveReport, RoundResult};
use mancala_engine::Value;
use mancala_rules::{Ending, MatchEnd, Score, Side, Stop};

use crate::{Words, say};

impl Words<'_> {
    /// "North wins round 2".
    pub fn round_verdict(self, round: u8, score: Score) -> String {
        match score.leader() {
            Some(side) => say!(self, "verdict-round-won", who = self.who(side), round),
            None => say!(self, "verdict-round-tied", round),
        }
    }

    /// "North wins".
    pub fn verdict(self, score: Score) -> String {
        self.verdict_for(score.leader())
    }

    /// The same, where the winner need not lead.
    pub fn verdict_for(self, winner: Option<Side>) -> String {
        match winner {
            Some(side) => say!(self, "verdict-won", who = self.who(side)),
            None => say!(self, "verdict-drawn"),
        }
    }

    /// "North wins, 20–28", with the near side's seeds first.
    pub fn result(self, score: Score) -> String {
        let near = self.referee().near_side();
        let (own, other) = (score.of(near), score.of(!near));
        say!(self, "verdict-with-score", verdict = self.verdict(score), own, other)
    }

    /// Where a position is heading, given South's margin.
    pub fn outlook(self, value: Value) -> String {
        let who = self.who(if value.seeds() > 0.0 { Side::South } else { Side::North });
        let rounds = self.has_rounds();
        match (value.is_proven(), value.seeds().abs().round() as u32) {
            (true, 0) => say!(self, "outlook-proven-draw", rounds),
            (true, margin) => say!(self, "outlook-proven-win", who, rounds, margin),
            (false, 0) => say!(self, "outlook-even"),
            (false, margin) => say!(self, "outlook-likely-win", who, rounds, margin),
        }
    }

    /// Why the match ended.
    pub fn end_reason(self, end: MatchEnd) -> String {
        match end {
            MatchEnd::Stopped(stop) => self.stop_reason(stop),
            MatchEnd::CannotRefill(side) => say!(self, "ended-cannot-refill", who = self.who(side)),
            MatchEnd::LastRound => say!(self, "ended-last-round"),
        }
    }

    fn stop_reason(self, stop: Stop) -> String {
        let cause = match stop {
            Stop::RowEmpty(side) => say!(self, "ended-row-empty", who = self.who(side)),
            Stop::CannotFeed(side) => say!(self, "ended-cannot-feed", who = self.who(side)),
            Stop::Majority(side) => say!(self, "ended-majority", who = self.who(side)),
            Stop::Repetition => {
                say!(self, "ended-repetition", times = self.rules().repetition_count)
            }
        };
        let rest = match self.side_that_went_out(stop) {
            Some(side) => say!(self, "ended-going-out", who = self.who(side)),
            None => say!(self, "ended-sweep"),
        };
        self.sentences([cause, rest])
    }

    fn side_that_went_out(self, stop: Stop) -> Option<Side> {
        match stop {
            _ if self.rules().ending != Ending::GoingOut => None,
            Stop::RowEmpty(side) => Some(side),
            // The move that won a majority can also have emptied a row.
            Stop::Majority(_) => Some(MoveReport::latest(self.referee().game())?.forfeit?.0),
            _ => None,
        }
    }

    /// How the next round was set up. `None` if there is no next round.
    pub fn round_summary(self, round: &RoundResult) -> Option<String> {
        let (opener, near) = (self.who(round.next_opener?), self.referee().near_side());
        let mut lines = vec![say!(self, "refill-done")];
        for side in [near, !near] {
            let (seeds, burnt) = (round.score.of(side), round.burnt[side.index()]);
            if burnt > 0 {
                let filled = self.rules().pits - burnt;
                lines.push(say!(self, "refill-burnt", who = self.who(side), seeds, filled, burnt));
            }
        }
        if round.burnt == [0; 2] {
            lines.push(say!(self, "refill-none-burnt"));
        }
        lines.push(say!(self, "refill-opener", who = opener, round = round.number + 1));
        Some(self.sentences(lines))
    }
}
