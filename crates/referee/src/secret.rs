//! Keeps the first of two choices that are made at once from whoever may not know it.
//!
//! [`Referee::game`] is the one view of a match, and its first legal move stands in for that choice,
//! which moves no seed. Only a command, a save and a comparison of copies get the real one.

use mancala_rules::{Match, OtherHand, Pit};

use crate::{Referee, Seat};

impl Referee {
    /// The last move as it is viewed, if the other player has yet to make their own choice.
    pub fn hidden_choice(&self) -> Option<Pit> {
        match self.position().other_hand() {
            Some(OtherHand::Chosen(pit)) => Some(pit),
            _ => None,
        }
    }

    /// Whether the last move is a choice that was made away from this device, and is not known yet.
    pub fn keeps_a_secret(&self) -> bool {
        self.hidden_choice().is_some_and(|pit| !self.is_study && !self.seat(pit.side()).is_person())
    }

    /// How many moves may be studied or passed on: all but a choice that waits for the other.
    pub fn open_moves(&self) -> usize {
        self.moves().len() - usize::from(self.hidden_choice().is_some() && !self.is_study)
    }

    /// The match after its [open moves](Self::open_moves).
    pub fn open_game(&self) -> Match {
        self.game_after(self.open_moves())
    }

    /// The match as it was really played.
    pub(crate) fn whole_game(&self) -> Match {
        let mut game = self.game.clone();
        if let Some(pit) = self.secret {
            replace_last_move(&mut game, |_| pit);
        }
        game
    }

    pub(crate) fn reveal(&mut self) {
        if let Some(pit) = self.secret.take() {
            replace_last_move(&mut self.game, |_| pit);
        }
    }

    /// Brings the view up to date, after any change to the moves or to who is viewing.
    pub(crate) fn conceal(&mut self) {
        self.reveal();
        self.secret = self.hidden_choice().filter(|&pit| !self.may_know(pit));
        if self.secret.is_some() {
            replace_last_move(&mut self.game, |before| before.legal_moves()[0]);
        }
    }

    pub(crate) fn concealed(mut self) -> Self {
        self.conceal();
        self
    }

    fn may_know(&self, choice: Pit) -> bool {
        let is_own = self.lone_person().or(self.own_side()) == Some(choice.side());
        let only_watches = self.is_study || !self.has_person();
        let is_given = self.moves().len() <= self.given_moves;
        // A lesson tells its moves, and a server keeps its secrets itself.
        let is_public = matches!(self.seat(choice.side()), Seat::Script | Seat::Remote);
        is_own || only_watches || is_given || is_public
    }
}

fn replace_last_move(game: &mut Match, choose: impl FnOnce(&Match) -> Pit) {
    game.truncate(game.moves().len() - 1);
    let pit = choose(game);
    game.play_into(pit, &mut ()).expect("the choice is a legal one");
}
