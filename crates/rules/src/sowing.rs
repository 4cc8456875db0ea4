//! The one sowing routine that every game shares.

use crate::{Bowl, Capture, Event, EventSink, Pit, Position, Rules, Ruleset, Side};

impl Ruleset {
    /// The position after a legal move, with each step told to `events`.
    ///
    /// A position has no past, so this never ends a game by repetition: see
    /// [`Self::end_by_repetition`], or use [`Match::play`](crate::Match::play), which checks both.
    #[inline]
    pub fn play_unchecked(
        &self,
        from: &Position,
        pit: Pit,
        events: &mut impl EventSink,
    ) -> Position {
        debug_assert_eq!(self.check_move(from, pit), Ok(()));
        let mut play = Play::new(self, from, events);
        let last = play.sow(pit);
        if let Bowl::Pit(last) = last {
            play.capture(pit.side(), last);
        }
        play.finish_move(matches!(last, Bowl::Store(_)));
        play.board
    }
}

/// A move under way.
pub(crate) struct Play<'a, S> {
    pub rules: &'a Rules,
    pub board: Position,
    events: &'a mut S,
}

impl<'a, S: EventSink> Play<'a, S> {
    #[inline]
    pub fn new(rules: &'a Rules, board: &Position, events: &'a mut S) -> Self {
        Self { rules, board: *board, events }
    }

    /// Changes the board and tells the sink.
    #[inline(always)]
    pub fn happen(&mut self, event: Event) {
        self.board.apply(event);
        self.events.emit(event);
    }

    /// Sows a pit and any relays, and returns where the last seed fell.
    #[inline]
    fn sow(&mut self, start: Pit) -> Bowl {
        let mut in_hand = self.board.seeds(start);
        self.happen(Event::Lift { from: start, seeds: in_hand });
        let mut at = Bowl::Pit(start);
        loop {
            at = self.next_bowl(at, start.side());
            if self.rules.skip_starting_pit && at == Bowl::Pit(start) {
                continue;
            }
            self.happen(Event::Drop { into: at });
            in_hand -= 1;
            if in_hand > 0 {
                continue;
            }
            match at {
                Bowl::Pit(from) if self.rules.relay && self.board.seeds(from) > 1 => {
                    in_hand = self.board.seeds(from);
                    self.happen(Event::Relay { from, seeds: in_hand });
                }
                _ => return at,
            }
        }
    }

    /// The next bowl counterclockwise that `mover` sows into. Pit 1 is never burnt.
    #[inline(always)]
    fn next_bowl(&self, at: Bowl, mover: Side) -> Bowl {
        let side = at.side();
        match at {
            Bowl::Pit(pit) if pit.number() < self.board.open[side.index()] => {
                Pit::new(side, pit.number()).into()
            }
            Bowl::Pit(_) if side == mover && self.rules.sow_own_store => Bowl::Store(side),
            _ => Pit::new(!side, 0).into(),
        }
    }

    #[inline]
    fn capture(&mut self, mover: Side, last: Pit) {
        match self.rules.capture {
            Capture::Facing | Capture::FacingOrAlone if last.side() == mover => {
                self.capture_facing(last);
            }
            Capture::TwosAndThrees if last.side() != mover => self.capture_twos_and_threes(last),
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

    #[inline]
    fn take(&mut self, by: Side, from: Pit) {
        let seeds = self.board.seeds(from);
        self.happen(Event::Capture { by, from, seeds });
    }

    /// Decides who moves next, or stops play.
    #[inline]
    fn finish_move(&mut self, ended_in_store: bool) {
        let mover = self.board.to_move;
        let limit = self.rules.turn_limit;
        let used_up = limit.is_some_and(|moves| self.board.extra_moves + 1 >= moves);
        let again = ended_in_store && !used_up;
        let next = if again { mover } else { !mover };
        if let Some(stop) = self.rules.stop(&self.board, next) {
            self.stop_play(stop);
        } else if again {
            self.happen(Event::ExtraMove);
        } else {
            if ended_in_store {
                self.happen(Event::TurnLimit);
            }
            self.happen(Event::TurnPassed { to: next });
        }
    }
}
