//! What can be asked of the referee, and its answers.

use mancala_rules::{Event, IllegalMove, OtherHand, Pit, Side};
use thiserror::Error;

use crate::{Referee, Seat};

/// A request to change the match.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A person's move.
    Sow(Pit),
    /// The move of anyone who is not at this device. In a live match or a study that may be anyone.
    Answer(Pit),
    /// The computer's move, made at the person's request before it was ready.
    AnswerEarly(Pit),
    /// Become the server's copy of a live match, where no move leads to that.
    Adopt(Box<Referee>),
    /// Take back a person's last move, and every reply to it.
    Undo,
    /// Play again what one undo took back.
    Redo,
    /// Give a side to someone else.
    Seat(Side, Seat),
    /// Go on with a match by link as one between two people at this device.
    PlayBothHere,
    /// Name the one at this device, in a match by link that has no name for them.
    Sign(String),
    /// Note that the person has been shown what to play.
    NoteHint,
}

/// What a command did.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// One move was made, with these events. A choice that waits for a friend's secret one has none.
    Moved(Vec<Event>),
    /// Moves were taken back, or played again.
    Jumped,
    /// A side has another player.
    Reseated,
    /// Only the aids changed.
    Aided,
    /// Only a name changed.
    Signed,
}

/// Why a command changed nothing.
#[derive(Clone, Debug, Error, PartialEq)]
#[error("{self:?}")]
pub enum Refusal {
    /// The rules do not allow the move.
    Illegal(#[from] IllegalMove),
    /// The move is not that sender's to make.
    WrongSeat,
    /// There is no such move to take back or play again, or that player already sits there.
    NoChange,
}

impl Referee {
    /// Carries out a command whole, or not at all.
    pub fn obey(&mut self, command: Command) -> Result<Change, Refusal> {
        self.reveal();
        let answer = self.carry_out(command);
        self.conceal();
        answer
    }

    fn carry_out(&mut self, command: Command) -> Result<Change, Refusal> {
        match command {
            Command::Sow(pit) if self.mover().is_person() => self.sow(pit),
            Command::Answer(pit)
                if !self.mover().is_person() || self.is_live() || self.is_study =>
            {
                self.play(pit)
            }
            Command::AnswerEarly(pit) if !self.mover().is_person() => {
                self.play(pit).inspect(|_| self.aids.hurried = true)
            }
            Command::Sow(_) | Command::Answer(_) | Command::AnswerEarly(_) => {
                Err(Refusal::WrongSeat)
            }
            Command::Adopt(copy) => {
                *self = *copy;
                Ok(Change::Jumped)
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Seat(side, seat) => self.reseat(side, seat),
            Command::PlayBothHere => {
                self.own_side.take().map(|_| Change::Reseated).ok_or(Refusal::NoChange)
            }
            Command::Sign(name) => {
                *self = self.clone().signed(&name);
                Ok(Change::Signed)
            }
            Command::NoteHint => {
                self.aids.hints = true;
                Ok(Change::Aided)
            }
        }
    }

    /// Whether [`Command::Undo`] would be obeyed.
    pub fn can_undo(&self) -> bool {
        self.last_move_of_a_person().is_some()
    }

    /// Whether [`Command::Redo`] would be obeyed.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    fn is_played_here(&self, pit: Pit) -> bool {
        self.seat(pit.side()).is_person() && !self.moves_by_link(pit.side())
    }

    fn last_move_of_a_person(&self) -> Option<usize> {
        let last = self.moves().iter().rposition(|&pit| self.is_played_here(pit));
        last.filter(|&index| index >= self.given_moves && !self.is_study && !self.is_live())
    }

    fn sow(&mut self, pit: Pit) -> Result<Change, Refusal> {
        // Only the server knows the friend's choice, so only it can tell what the two come to.
        if self.is_live() && self.keeps_a_secret() {
            self.game.preview(pit)?;
            self.awaits_server = true;
            return Ok(Change::Moved(Vec::new()));
        }
        self.play(pit)
    }

    fn play(&mut self, pit: Pit) -> Result<Change, Refusal> {
        let events = self.game.play(pit)?;
        self.redo.clear();
        // A study goes over moves that were played already.
        if !self.is_study {
            self.forget_players_from(self.moves().len() - 1);
        }
        self.has_ended |= self.position().is_over() && !self.is_live();
        self.awaits_server = self.position().is_over() && self.is_live();
        Ok(Change::Moved(events))
    }

    fn undo(&mut self) -> Result<Change, Refusal> {
        let mut index = self.last_move_of_a_person().ok_or(Refusal::NoChange)?;
        // Two choices that were shown together go back together, as neither is secret now.
        if self.shares_a_device() && self.last_lifted().len() == 2 && index > self.given_moves {
            index -= 1;
        }
        // A script judges each move as it is made, so none can be played again behind its back.
        if !self.seats.contains(&Seat::Script) {
            self.redo.splice(..0, self.game.moves()[index..].iter().copied());
        }
        let ending = self.position().is_over().then(|| self.game.moves_text());
        self.undone_endings.extend(ending.filter(|it| !self.undone_endings.contains(it)));
        self.ended_under_old_rule = false;
        self.game.truncate(index);
        self.aids.undo = true;
        Ok(Change::Jumped)
    }

    fn redo(&mut self) -> Result<Change, Refusal> {
        let (_, later) = self.redo.split_first().ok_or(Refusal::NoChange)?;
        let replies = match self.position().other_hand() {
            Some(OtherHand::Choosing) if self.shares_a_device() => later.len().min(1),
            _ => later.iter().take_while(|&&pit| !self.is_played_here(pit)).count(),
        };
        for pit in self.redo.drain(..=replies) {
            self.game.play_into(pit, &mut ()).expect("these moves were legal when they were kept");
        }
        Ok(Change::Jumped)
    }

    fn reseat(&mut self, side: Side, seat: Seat) -> Result<Change, Refusal> {
        if *self.seat(side) == seat {
            return Err(Refusal::NoChange);
        }
        self.hand_over(side, seat);
        self.redo.clear();
        self.ended_under_old_rule = false;
        Ok(Change::Reseated)
    }
}
