//! Moves, and choices that stay hidden until both are in.

use mancala_rules::{Fault, IllegalMove, MoveList, Pit, Side};

use super::{Code, LiveMatch, Move, Reason, Refused, Status};
use crate::{Change, Command};

impl LiveMatch {
    /// The number that a side's move must have, if it is to move.
    pub(super) fn next_number(&self, side: Side) -> Option<usize> {
        let position = self.referee.position();
        let is_first = position.to_move() == side;
        let has_chosen = self.choice.is_some_and(|pit| pit.side() == side);
        let is_asked = (is_first || position.is_chosen_unseen()) && !has_chosen;
        (is_asked && self.status() == Status::Playing)
            .then(|| self.referee.moves().len() + if is_first { 1 } else { 2 })
    }

    pub(super) fn legal_moves(&self, side: Side) -> MoveList {
        let pits = self.referee.position().pits(side);
        pits.filter(|&pit| self.next_number(side).is_some() && self.check(pit).is_ok()).collect()
    }

    /// Tells whether the move is new. No answer depends on the opponent's hidden choice.
    pub(super) fn play(&mut self, side: Side, sent: Move, now: u64) -> Result<bool, Refused> {
        let Move { number, pit, takebacks } = sent;
        if takebacks.is_some_and(|count| count != self.takebacks) {
            return Err(Code::StaleMove.because("the move does not follow the last takeback"));
        }
        if pit.side() == side && self.has_accepted(number, pit) {
            return Ok(false);
        }
        self.require_playing()?;
        if (1..=self.referee.moves().len()).contains(&number) {
            return Err(Code::StaleMove.because(format!("move {number} has been played")));
        }
        let due = self.next_number(side);
        let due = due.ok_or_else(|| Code::NotYourTurn.because(format!("{} is to move", !side)))?;
        if number != due {
            return Err(Code::StaleMove.because(format!("{side}'s next move is number {due}")));
        }
        if pit.side() != side {
            return Err(Code::IllegalMove.because(format!("{pit} is not on {side}'s row")));
        }
        self.check(pit)
            .map_err(|why| Code::IllegalMove.for_fault(Fault::illegal(number, pit, why)))?;

        self.declined.clear();
        self.offers.takeback = None;
        self.offers.draw.take_if(|maker| *maker != side);
        let position = *self.referee.position();
        match self.choice.take() {
            None if position.is_chosen_unseen() => self.choice = Some(pit),
            None => self.sow(pit, now),
            Some(other) => {
                let both = if side == position.to_move() { [pit, other] } else { [other, pit] };
                both.into_iter().for_each(|pit| self.sow(pit, now));
            }
        }
        if self.referee.position().is_over() {
            self.end(self.referee.position().score().leader(), Reason::Rules);
        } else if self.referee.moves().len() >= Self::MAX_MOVES {
            self.end(None, Reason::Length);
        }
        Ok(true)
    }

    fn has_accepted(&self, number: usize, pit: Pit) -> bool {
        let moves = self.referee.moves();
        let is_second = pit.side() != self.referee.position().to_move();
        let is_waiting =
            self.choice == Some(pit) && number == moves.len() + 1 + usize::from(is_second);
        is_waiting || number.checked_sub(1).and_then(|index| moves.get(index)) == Some(&pit)
    }

    /// Asks the rules about a pit of a side that is to move or choose.
    fn check(&self, pit: Pit) -> Result<(), IllegalMove> {
        let (rules, mut position) = (self.referee.rules(), *self.referee.position());
        if pit.side() != position.to_move() {
            // The first choice moves no seed, so any stands in for the real one.
            position = rules.play_unchecked(&position, rules.legal_moves(&position)[0], &mut ());
        }
        rules.check_move(&position, pit)
    }

    fn sow(&mut self, pit: Pit, now: u64) {
        let Ok(Change::Moved(events)) = self.referee.obey(Command::Sow(pit)) else {
            unreachable!("the move was checked, and people have both seats");
        };
        if let Some(clocks) = &mut self.clocks {
            clocks.note_move(pit.side(), &events, now);
        }
    }
}
