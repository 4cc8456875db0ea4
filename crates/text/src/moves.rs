//! Whose turn it is, what a move is doing, and why one is refused.

use mancala_coach::MoveReport;
use mancala_rules::{Event, IllegalMove, OtherHand, Pit, Side};

use crate::{Words, say};

impl Words<'_> {
    /// "Your turn", or "North goes again".
    pub fn turn(self) -> String {
        let position = self.referee().position();
        let who = self.who(position.to_move());
        if position.is_chosen_unseen() {
            say!(self, "turn-in-secret", who)
        } else if self.moves_again(position.to_move()) {
            say!(self, "turn-goes-on", who)
        } else {
            say!(self, "turn-begins", who)
        }
    }

    /// With two hands, whoever earned another move need not be who made the last one.
    fn moves_again(self, side: Side) -> bool {
        MoveReport::latest(self.referee().game()).is_some_and(|last| match last.other {
            Some(other) if other.side == side => other.extra_move,
            _ => last.pit.side() == side && last.extra_move,
        })
    }

    /// "Perfect is proving its move: 34%". Progress runs from 0 to 1.
    pub fn proving(self, progress: f32) -> String {
        let who = self.who(self.referee().position().to_move());
        say!(self, "turn-proving", who, percent = (progress * 100.0) as u8)
    }

    /// What is happening on the table while `pit`, the match's last move, is played.
    /// `None` is before the lift.
    pub fn sowing(self, pit: Pit, doing: Option<Event>) -> String {
        let (who, number) = (self.who(pit.side()), pit.number());
        let is_hidden = self.referee().position().other_hand() == Some(OtherHand::Chosen(pit));
        let Some(event) = doing.or(is_hidden.then_some(Event::Chosen { pit })) else {
            return say!(self, "sowing-picks", who, number);
        };
        match event {
            Event::Chosen { .. } => say!(self, "move-chosen", who),
            Event::Capture { by, .. } => say!(self, "sowing-captures", who = self.who(by)),
            Event::Tuzdik { .. } => say!(self, "sowing-tuzdik", who),
            Event::TuzdikBarred(_) => say!(self, "sowing-no-tuzdik"),
            Event::Tribute { from } => say!(self, "sowing-tribute", who = self.who(!from.side())),
            Event::Forfeit { from, .. } => {
                say!(self, "sowing-goes-out", who = self.who(!from.side()))
            }
            Event::Stopped(_) | Event::Sweep { .. } | Event::MatchOver { .. } => {
                say!(self, "sowing-sweeps")
            }
            Event::RoundOver { round, score } => self.round_verdict(round, score),
            Event::RoundStarted { .. } | Event::Refill { .. } | Event::Burn { .. } => {
                say!(self, "sowing-refills")
            }
            Event::HandStopped(side) => say!(self, "sowing-stops", who = self.who(side)),
            Event::Hand(_) | Event::Beat | Event::Holds { .. } | Event::BothChoose => {
                say!(self, "sowing-together")
            }
            // The other events do not say whose hand they are.
            _ if self.last_move_had_two_hands() => say!(self, "sowing-together"),
            Event::Lift { .. }
            | Event::Drop { .. }
            | Event::NothingOpposite
            | Event::GrandSlam
            | Event::ExtraMove
            | Event::TurnLimit
            | Event::TurnPassed { .. } => say!(self, "sowing-sows", who, number),
            Event::Relay { .. } => say!(self, "sowing-relays", who),
        }
    }

    /// What is happening on the table once one of two hands has stopped, and this side's goes on.
    pub fn sowing_alone(self, side: Side) -> String {
        say!(self, "sowing-alone", who = self.who(side))
    }

    fn last_move_had_two_hands(self) -> bool {
        let positions = self.referee().game().positions();
        positions.last_chunk().is_some_and(|[before, _]| before.other_hand().is_some())
    }

    /// Why a pit cannot be played.
    pub fn refusal(self, pressed: Pit, why: IllegalMove) -> String {
        let number = pressed.number();
        self.sentences([match why {
            IllegalMove::OutOfTurn(side) => {
                say!(self, "illegal-out-of-turn", owner = self.who(!side), mover = self.who(side))
            }
            IllegalMove::Empty => say!(self, "illegal-empty", number),
            IllegalMove::Burnt => say!(self, "illegal-burnt", number),
            IllegalMove::Tuzdik => {
                say!(self, "illegal-tuzdik", number, owner = self.who(!pressed.side()))
            }
            IllegalMove::MustFeed => say!(self, "illegal-must-feed", number),
            IllegalMove::MatchOver => say!(self, "illegal-match-over"),
            IllegalMove::NoSuchPit(count) => say!(self, "illegal-no-such-pit", count),
        }])
    }
}
