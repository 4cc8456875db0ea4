//! The most striking thing that a player did in a match, found with no search.

use mancala_rules::{Match, Side};

use crate::MoveReport;

/// A feat that weighs less than this is not worth a line.
const LEAST_WEIGHT: u32 = 2;
const LEAST_CHAIN: u32 = 3;
const LEAST_RELAYS: u32 = 3;
/// A tuzdik is as striking as a capture of this many seeds.
const TUZDIK_WEIGHT: u32 = 14;

/// A side's best moment, for the screen that stages a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    /// The index of the move, or of the first move of a chain.
    pub index: usize,
    /// What it did.
    pub feat: Feat,
}

/// What a [`Highlight`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// One move captured this many seeds.
    Capture(u32),
    /// One turn had this many moves.
    Chain(u32),
    /// One move had this many relays.
    Relays(u32),
    /// A move made a tuzdik.
    Tuzdik,
}

impl Highlight {
    /// The first of this side's most striking feats, unless it did nothing of note.
    pub fn of(game: &Match, side: Side) -> Option<Self> {
        let (mut all, mut chain) = (Vec::new(), Vec::new());
        for index in (0..game.moves().len()).filter(|&index| game.moves()[index].side() == side) {
            let report = MoveReport::after(game, index + 1)?;
            let (seeds, relays) = (report.captured().into(), report.relays.len() as u32);
            let feats = [Feat::Capture(seeds), Feat::Relays(relays)].into_iter();
            let feats = feats.chain(report.tuzdik.map(|_| Feat::Tuzdik));
            all.extend(feats.map(|feat| Self { index, feat }));

            chain.push(index);
            all.push(Self { index: chain[0], feat: Feat::Chain(chain.len() as u32) });
            if !report.extra_move || report.result.is_some() {
                chain.clear();
            }
        }
        let notable = all.into_iter().filter(|it| it.feat.weight() >= LEAST_WEIGHT);
        notable.rev().max_by_key(|it| it.feat.weight())
    }
}

impl Feat {
    /// How striking it is, in captured seeds.
    fn weight(self) -> u32 {
        match self {
            Self::Capture(seeds) => seeds,
            Self::Chain(moves @ LEAST_CHAIN..) => 2 * moves,
            Self::Relays(relays @ LEAST_RELAYS..) => relays,
            Self::Tuzdik => TUZDIK_WEIGHT,
            Self::Chain(_) | Self::Relays(_) => 0,
        }
    }
}
