//! Starting together: two hands sow at once, a seed each in every beat, until one stops.

use crate::{
    Bowl, Event, EventSink, Pit, Position, Side,
    sowing::{Hand, Play},
};

/// What the player who is not to move is doing, while both hands are in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OtherHand {
    /// They choose at the same moment. Their choice is the move after this one.
    Choosing,
    /// They have chosen this pit, which the player to move must not be shown.
    Chosen(Pit),
    /// They wait in the middle of a sowing.
    Holding {
        /// The bowl that they last dropped into or lifted from.
        over: Bowl,
        /// The seeds still in their hand.
        seeds: u8,
    },
}

impl Position {
    /// The second hand, while both are in play.
    #[inline]
    pub fn other_hand(&self) -> Option<OtherHand> {
        self.other_hand
    }

    /// Whether both players are choosing now, neither seeing the other's choice.
    #[inline]
    pub fn is_chosen_unseen(&self) -> bool {
        matches!(self.other_hand, Some(OtherHand::Choosing | OtherHand::Chosen(_)))
    }

    /// This position as the player to move would have it if both were not choosing at once.
    /// It tells nothing of a hidden choice.
    pub fn as_if_alone(mut self) -> Self {
        if self.is_chosen_unseen() {
            (self.other_hand, self.other_extra_moves) = (None, 0);
        }
        self
    }

    pub(crate) fn seeds_held(&self) -> u8 {
        if let Some(OtherHand::Holding { seeds, .. }) = self.other_hand { seeds } else { 0 }
    }
}

/// Where a hand stands after a beat.
#[derive(Clone, Copy, PartialEq)]
enum Settled {
    SowsOn,
    ChoosesAgain,
    Stops,
}

impl<S: EventSink> Play<'_, S> {
    #[cold]
    #[inline(never)]
    pub(crate) fn play_together(&mut self, pit: Pit, other: OtherHand) {
        let theirs = match other {
            OtherHand::Choosing => return self.happen(Event::Chosen { pit }),
            OtherHand::Chosen(chosen) => {
                self.follow(chosen.side());
                self.lift(chosen)
            }
            OtherHand::Holding { over, seeds } => Hand { side: !pit.side(), over, seeds },
        };
        self.follow(pit.side());
        let ours = self.lift(pit);
        let (_, opener) = self.board.round.expect("starting together needs rounds");
        let mut hands = if ours.side == opener { [ours, theirs] } else { [theirs, ours] };
        loop {
            self.happen(Event::Beat);
            for hand in &mut hands {
                self.follow(hand.side);
                self.drop_next(hand);
            }
            let settled = self.settle(&mut hands);
            if settled != [Settled::SowsOn; 2] {
                return self.part_hands(hands, settled);
            }
        }
    }

    /// Makes the next events those of this side's hand.
    fn follow(&mut self, side: Side) {
        if self.board.to_move != side {
            self.happen(Event::Hand(side));
        }
    }

    /// Settles each hand that has dropped its last seed: relays, then captures, then stores.
    fn settle(&mut self, hands: &mut [Hand; 2]) -> [Settled; 2] {
        // Both are judged by the board as the beat left it.
        let landings = hands.map(|hand| match hand.over {
            Bowl::Pit(pit) if hand.seeds == 0 => Some((pit, self.board.seeds(pit))),
            _ => None,
        });
        let is_shared = landings[0] == landings[1];
        let mut lone_seeds = [None; 2];
        for ((hand, landing), lone) in hands.iter_mut().zip(landings).zip(&mut lone_seeds) {
            match landing {
                Some((pit, 1)) if pit.side() == hand.side => *lone = Some(pit),
                Some((pit, 2..)) if pit.side() == hand.side || !is_shared => {
                    self.follow(hand.side);
                    self.relay(hand, pit);
                }
                _ => {}
            }
        }
        for pit in lone_seeds.into_iter().flatten() {
            self.follow(pit.side());
            self.take(pit.side(), pit);
        }
        for pit in lone_seeds.into_iter().flatten() {
            let facing = self.board.facing(pit);
            if self.board.seeds(facing) > 0 {
                self.follow(pit.side());
                self.take(pit.side(), facing);
            }
        }
        hands.map(|hand| match hand.over {
            _ if hand.seeds > 0 => Settled::SowsOn,
            Bowl::Store(side) => self.settle_in_store(side),
            Bowl::Pit(_) => Settled::Stops,
        })
    }

    fn settle_in_store(&mut self, side: Side) -> Settled {
        self.follow(side);
        if self.board.row_is_empty(side) {
            Settled::Stops
        } else if self.turn_is_used_up() {
            self.happen(Event::TurnLimit);
            Settled::Stops
        } else {
            self.happen(Event::ExtraMove);
            Settled::ChoosesAgain
        }
    }

    /// Ends the move, since at least one hand stops or waits for a choice. The opener's is first.
    fn part_hands(&mut self, mut hands: [Hand; 2], mut settled: [Settled; 2]) {
        use Settled::*;
        if matches!(settled, [Stops, SowsOn | ChoosesAgain] | [SowsOn, ChoosesAgain]) {
            hands.reverse();
            settled.reverse();
        }
        let [next, other] = hands;
        self.follow(next.side);
        self.happen(match settled[1] {
            SowsOn => Event::Holds { over: other.over, seeds: other.seeds },
            ChoosesAgain => Event::BothChoose,
            Stops => Event::HandStopped(other.side),
        });
        match settled[0] {
            SowsOn => self.finish_sowing(next),
            ChoosesAgain => {}
            Stops => {
                self.happen(Event::HandStopped(next.side));
                match self.rules.stop(&self.board, next.side) {
                    Some(stop) => self.stop_play(stop),
                    None => self.happen(Event::TurnPassed { to: next.side }),
                }
            }
        }
    }
}
