//! What the last seed of a sowing captures.

use crate::{Capture, Event, EventSink, Pit, Position, Side, TuzdikBar, sowing::Play};

/// The count that turns an opponent's pit into a tuzdik.
const TUZDIK_SEEDS: u8 = 3;

impl<S: EventSink> Play<'_, S> {
    #[inline]
    pub(crate) fn capture(&mut self, mover: Side, last: Pit) {
        let is_own = last.side() == mover;
        match self.rules.capture {
            Capture::Facing | Capture::FacingOrAlone | Capture::EvensAndFacing if is_own => {
                self.capture_facing(last);
            }
            Capture::TwosAndThrees if !is_own => self.capture_twos_and_threes(last),
            Capture::Evens | Capture::EvensAndFacing if !is_own => self.capture_even(last),
            _ => {}
        }
    }

    #[inline]
    fn capture_facing(&mut self, last: Pit) {
        if self.board.seeds(last) != 1 {
            return;
        }
        let facing = self.board.facing(last);
        if self.board.seeds(facing) > 0 {
            self.take(last.side(), last);
            self.take(last.side(), facing);
        } else if self.rules.capture == Capture::FacingOrAlone {
            self.take(last.side(), last);
        } else {
            self.happen(Event::NothingOpposite);
        }
    }

    fn capture_twos_and_threes(&mut self, last: Pit) {
        let row = self.board.row(last.side());
        let (sown, beyond) = row.split_at(usize::from(last.number()));
        let run = sown.iter().rev().take_while(|seeds| matches!(seeds, 2 | 3)).count();
        let before = &sown[..sown.len() - run];
        if before.iter().chain(beyond).all(|&seeds| seeds == 0) {
            self.happen(Event::GrandSlam);
            return;
        }
        for index in (0..=last.index()).rev().take(run) {
            self.take(!last.side(), Pit::new(last.side(), index));
        }
    }

    fn capture_even(&mut self, last: Pit) {
        match self.board.seeds(last) {
            // A tuzdik, which has passed the seed on.
            0 => {}
            TUZDIK_SEEDS if self.rules.tuzdik => match self.board.tuzdik_bar(last) {
                Some(bar) => self.happen(Event::TuzdikBarred(bar)),
                None => {
                    self.take(!last.side(), last);
                    self.happen(Event::Tuzdik { pit: last });
                }
            },
            seeds if seeds % 2 == 0 => self.take(!last.side(), last),
            _ => {}
        }
    }

    #[inline]
    pub(crate) fn take(&mut self, by: Side, from: Pit) {
        let seeds = self.board.seeds(from);
        self.happen(Event::Capture { by, from, seeds });
    }
}

impl Position {
    /// Why a pit cannot become a tuzdik, if it cannot.
    #[inline]
    pub fn tuzdik_bar(&self, pit: Pit) -> Option<TuzdikBar> {
        if self.tuzdik(!pit.side()).is_some() {
            Some(TuzdikBar::HasOne)
        } else if pit.number() == self.pits {
            Some(TuzdikBar::LastPit)
        } else {
            let twin = Pit::new(!pit.side(), pit.index());
            self.is_tuzdik(twin).then_some(TuzdikBar::SameNumber)
        }
    }
}
