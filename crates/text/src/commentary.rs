//! What is said of a match that is watched.

use mancala_coach::{BigMoment, Deed, Feat};
use mancala_rules::Side;

use crate::{Words, say};

impl Words<'_> {
    /// Such as "Keen captures 9 seeds!"
    pub fn big_moment(self, BigMoment { side, deed }: BigMoment) -> String {
        let who = self.who(side);
        match deed {
            Deed::Majority => say!(self, "show-majority", who),
            Deed::Comeback(seeds) => say!(self, "show-comeback", who, seeds),
            Deed::Lead(seeds) => say!(self, "show-new-lead", who, seeds),
            Deed::Feat(Feat::Capture(seeds)) => say!(self, "show-capture", who, seeds),
            Deed::Feat(Feat::Chain(moves)) => say!(self, "show-chain", who, moves),
            Deed::Feat(Feat::Relays(relays)) => say!(self, "show-relays", who, relays),
            Deed::Feat(Feat::Tuzdik) => say!(self, "show-tuzdik", who),
        }
    }

    /// Who leads, when South's store and North's hold these seeds.
    pub fn lead(self, [south, north]: [u8; 2]) -> String {
        let leader = if south > north { Side::South } else { Side::North };
        match south.abs_diff(north) {
            0 => say!(self, "show-level"),
            seeds => say!(self, "show-lead", who = self.who(leader), seeds),
        }
    }
}
