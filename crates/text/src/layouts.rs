//! How the seeds lie at the start of a match.

use mancala_rules::Deal;

use crate::{Words, say};

impl Words<'_> {
    /// One word, for a choice among the deals.
    pub fn deal_name(self, deal: Deal) -> String {
        match deal {
            Deal::Random => say!(self, "layout-random"),
            Deal::Fair => say!(self, "layout-fair"),
            Deal::Usual => say!(self, "layout-usual"),
        }
    }

    /// What a deal does, unless it is the usual one.
    pub fn deal_note(self, deal: Deal) -> Option<String> {
        match deal {
            Deal::Random => Some(say!(self, "layout-random-note")),
            Deal::Fair => Some(say!(self, "layout-fair-note")),
            Deal::Usual => None,
        }
    }

    /// What a match is called after its deal, unless that is the usual one.
    pub fn deal_caption(self, deal: Deal) -> Option<String> {
        match deal {
            Deal::Random => Some(say!(self, "layout-is-random")),
            Deal::Fair => Some(say!(self, "layout-is-fair")),
            Deal::Usual => None,
        }
    }
}
