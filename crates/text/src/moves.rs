//! Whose turn it is, what a move is doing or did, and why one is refused.

use mancala_coach::MoveReport;
use mancala_rules::{Bowl, Capture, Event, IllegalMove, Pit};

use crate::{Words, say};

impl Words<'_> {
    /// "Your turn", or "North sows again".
    pub fn turn(self) -> String {
        let who = self.who(self.referee().position().to_move());
        match self.referee().moves_this_turn() {
            0 => say!(self, "turn-begins", who),
            _ => say!(self, "turn-goes-on", who),
        }
    }

    /// "Computer is proving its move: 34%". Progress runs from 0 to 1.
    pub fn proving(self, progress: f32) -> String {
        let who = self.who(self.referee().position().to_move());
        say!(self, "turn-proving", who, percent = (progress * 100.0) as u8)
    }

    /// What is happening on the table while `pit` is played. `None` is before the lift.
    pub fn sowing(self, pit: Pit, doing: Option<Event>) -> String {
        let (who, number) = (self.who(pit.side()), pit.number());
        let Some(event) = doing else { return say!(self, "sowing-picks", who, number) };
        match event {
            Event::Lift { .. }
            | Event::Drop { .. }
            | Event::NothingOpposite
            | Event::GrandSlam
            | Event::ExtraMove
            | Event::TurnLimit
            | Event::TurnPassed { .. } => say!(self, "sowing-sows", who, number),
            Event::Relay { .. } => say!(self, "sowing-relays", who),
            Event::Capture { .. } => say!(self, "sowing-captures", who),
            Event::Stopped(_) | Event::Sweep { .. } | Event::MatchOver { .. } => {
                say!(self, "sowing-sweeps")
            }
            Event::RoundOver { round, score } => self.round_verdict(round, score),
            Event::RoundStarted { .. } | Event::Refill { .. } | Event::Burn { .. } => {
                say!(self, "sowing-refills")
            }
            _ => say!(self, "sowing-plays", who, number),
        }
    }

    /// What a move did and why.
    pub fn move_line(self, report: &MoveReport) -> String {
        let mut outcome = self.capture(report).unwrap_or_else(|| self.landing(report));
        if let Some(round) = report.round {
            outcome = say!(self, "outcome-ends-round", outcome, round = round.number);
        }
        let (who, number) = (self.who(report.pit.side()), report.pit.number());
        say!(self, "move-played", who, number, relays = report.relays.len(), outcome)
    }

    fn capture(self, report: &MoveReport) -> Option<String> {
        Some(match (self.rules().capture, report.captures.as_slice()) {
            (_, []) => return None,
            (Capture::TwosAndThrees, captures) => {
                let sum = self.join("join-sum", captures.iter().map(|(_, it)| it.to_string()));
                say!(self, "outcome-twos-and-threes", sum)
            }
            (Capture::Facing | Capture::FacingOrAlone, [_, (_, seeds)]) => {
                say!(self, "outcome-facing", seeds)
            }
            (Capture::FacingOrAlone, [_]) => say!(self, "outcome-lone-seed"),
            _ => say!(self, "outcome-captured", seeds = report.captured()),
        })
    }

    fn landing(self, report: &MoveReport) -> String {
        match report.landing() {
            _ if report.nothing_opposite => say!(self, "outcome-nothing-opposite"),
            _ if report.grand_slam => say!(self, "outcome-grand-slam"),
            Bowl::Store(_) if report.extra_move => say!(self, "outcome-extra-move"),
            Bowl::Store(_) if report.turn_limit => say!(self, "outcome-turn-limit"),
            Bowl::Store(_) => say!(self, "outcome-store"),
            Bowl::Pit(last) => say!(
                self,
                // A relay goes on from any pit that holds seeds.
                if self.rules().relay { "outcome-empty-pit" } else { "outcome-pit" },
                owner = self.who(last.side()),
                own_row = last.side() == report.pit.side(),
                number = last.number(),
            ),
        }
    }

    /// Why a pit cannot be played.
    pub fn refusal(self, pressed: Pit, why: IllegalMove) -> String {
        let number = pressed.number();
        match why {
            IllegalMove::OutOfTurn(side) => {
                say!(self, "illegal-out-of-turn", owner = self.who(!side), mover = self.who(side))
            }
            IllegalMove::Empty => say!(self, "illegal-empty", number),
            IllegalMove::Burnt => say!(self, "illegal-burnt", number),
            IllegalMove::MustFeed => say!(self, "illegal-must-feed", number),
            IllegalMove::MatchOver => say!(self, "illegal-match-over"),
            IllegalMove::NoSuchPit(count) => say!(self, "illegal-no-such-pit", count),
            _ => say!(self, "illegal-other"),
        }
    }
}
