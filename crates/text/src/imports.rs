//! Why pasted or dropped text did not open.

use mancala_referee::NotImported;

use crate::{Words, say};

impl Words<'_> {
    /// Says what the text was taken for, and what is wrong with it.
    pub fn not_imported(self, why: &NotImported) -> String {
        match why {
            NotImported::Empty => say!(self, "nothing-to-open"),
            NotImported::Rules(it) => say!(self, "rules-not-opened", cause = self.error(it)),
            NotImported::Link(it) => say!(self, "link-not-opened", cause = self.error(it)),
            NotImported::Position(it) => say!(self, "position-not-opened", cause = self.error(it)),
            NotImported::Record(it) => say!(self, "record-not-opened", cause = self.error(it)),
            NotImported::Ambiguous(games) => {
                let games = self.or_list(games.iter().map(|game| self.game_name(game)));
                say!(self, "position-is-ambiguous", games)
            }
        }
    }
}
