//! A change to a saved match, and what to do when another window has changed that match too.

use mancala_referee::Referee;

#[derive(Clone)]
pub struct PendingSave {
    /// The saved copy that this window changed, if it knows of one.
    pub previous: Option<Referee>,
    pub next: Referee,
    /// The match as it ended, if the history has yet to get that.
    pub result: Option<Referee>,
}

pub enum Resolution {
    /// Nothing is lost by writing over the stored copy.
    Replace,
    /// The stored copy has all that this one has.
    TakeTheirs,
    /// Each has moves that the other lacks.
    KeepBoth,
}

impl PendingSave {
    pub fn against(&self, stored: &Referee) -> Resolution {
        let only_opened = self.previous.as_ref().is_some_and(|it| self.next.is_unchanged_from(it));
        if self.previous.as_ref() == Some(stored) {
            Resolution::Replace
        } else if only_opened {
            Resolution::TakeTheirs
        } else if self.next.covers(stored) {
            Resolution::Replace
        } else if stored.covers(&self.next) {
            Resolution::TakeTheirs
        } else {
            Resolution::KeepBoth
        }
    }

    /// Makes this one change out of itself and the one that follows it.
    pub fn absorb(&mut self, later: Self) {
        self.next = later.next;
        self.result = later.result.or(self.result.take());
    }

    pub fn move_to(&mut self, id: u64) {
        for copy in [self.previous.as_mut(), Some(&mut self.next), self.result.as_mut()] {
            copy.into_iter().for_each(|copy| copy.set_save_identity(id, copy.saved_at()));
        }
    }
}
