//! Roughly what a sowing would capture. Relays and runs are not followed.
//!
//! It uses masks where it could branch, because these conditions are hard to predict.

use mancala_rules::{Capture, MAX_PITS, Pit, Position, Ruleset, Side};

use super::track::{Sowing, Track};

/// A move that wins a tuzdik is tried as early as a capture of this many seeds.
const TUZDIK_RANK: i32 = 12;
const TUZDIK_SEEDS: u8 = 3;

/// Where a pit's last seed falls, and when it captures there.
#[derive(Clone, Copy, Default)]
struct Landing {
    /// Bit n is set if it captures when the robbed pit held n seeds before, or 30 or 31 for more.
    counts: u32,
    /// The opponent's pit that is robbed, and the seeds that the sowing adds to it first.
    robbed: u8,
    added: u8,
    /// The mover's pit that must be empty, but for the `lifted` seeds that the move takes from it.
    /// On the opponent's row nothing need be empty, so it is the sown pit with all its seeds.
    pit: u8,
    lifted: u8,
}

/// The bit of [`Landing::counts`] for a count.
#[inline(always)]
fn bit(seeds: u8) -> u8 {
    seeds.min(30 | seeds & 1)
}

impl Landing {
    fn new(track: Track, index: u8, seeds: u8) -> Self {
        if seeds == 0 {
            return Self::default();
        }
        let Sowing { carried, laps, last } = track.sow(index.into(), seeds.into());
        let takes_facing = matches!(
            track.capture,
            Capture::Facing | Capture::FacingOrAlone | Capture::EvensAndFacing
        );
        if last >= track.own + track.store {
            let (robbed, added) = ((last - track.own - track.store) as u8, laps as u8 + 1);
            let after = |bits: u32| bits.unbounded_shr(added.into());
            let counts = match track.capture {
                Capture::TwosAndThrees => after(1 << 2 | 1 << 3),
                Capture::Evens | Capture::EvensAndFacing => {
                    0x5555_5555 << (added & 1) | after(u32::from(track.has_tuzdiks) << TUZDIK_SEEDS)
                }
                Capture::Never | Capture::Facing | Capture::FacingOrAlone => 0,
            };
            Self { counts, robbed, added, pit: index, lifted: seeds }
        } else if takes_facing && laps == 0 && last < track.own {
            let pit = last as u8;
            let added = u8::from(pit <= index);
            let lifted = if pit == index { carried as u8 } else { 0 };
            Self { counts: !1 | u32::from(added), robbed: track.pits - 1 - pit, added, pit, lifted }
        } else {
            Self::default()
        }
    }
}

/// The landing of every pit with every count, for one round.
pub(super) struct Landings {
    /// For each side: by seeds, then by pit.
    table: [Vec<[Landing; MAX_PITS]>; 2],
    has_tuzdiks: bool,
}

impl Landings {
    pub fn new(rules: &Ruleset, root: &Position) -> Self {
        let table = Side::BOTH.map(|side| {
            let track = Track::new(rules, root, side);
            track.tabulate(root, |index, seeds| Landing::new(track, index, seeds))
        });
        Self { table, has_tuzdiks: rules.tuzdik }
    }

    /// Tells `visit` of each of a side's pits: its landing, and whether that captures.
    #[inline(always)]
    fn each(&self, position: &Position, side: Side, mut visit: impl FnMut(usize, &Landing, bool)) {
        let (own, other, table) = (position.row(side), position.row(!side), &self.table);
        for (index, &seeds) in own.iter().enumerate() {
            let landing = &table[side.index()][usize::from(seeds)][index];
            let is_ripe = landing.counts >> bit(other[usize::from(landing.robbed)]) & 1 == 1;
            visit(index, landing, is_ripe & (own[usize::from(landing.pit)] == landing.lifted));
        }
    }

    /// A bit for each of the opponent's pits that `side` could capture. A pit that would come to
    /// hold three counts, whether or not it may become a tuzdik.
    #[inline(always)]
    pub fn threats(&self, position: &Position, side: Side) -> u16 {
        let mut threats = 0;
        self.each(position, side, |_, landing, takes| {
            threats |= u16::from(takes) << landing.robbed
        });
        threats
    }

    /// The seeds that each of a side's pits takes from the other row, and whether it wins a tuzdik.
    #[inline(always)]
    fn takings(&self, position: &Position, side: Side, mut visit: impl FnMut(usize, i32, bool)) {
        self.each(position, side, |index, landing, takes| {
            let pit = Pit::new(!side, landing.robbed);
            let seeds = position.seeds(pit) + landing.added;
            let is_three = self.has_tuzdiks & (seeds == TUZDIK_SEEDS);
            let is_taken = takes & !is_three & !position.is_tuzdik(pit);
            let makes_tuzdik = takes & is_three && position.tuzdik_bar(pit).is_none();
            visit(index, i32::from(is_taken) * i32::from(seeds), makes_tuzdik);
        });
    }

    /// The most seeds that a side could take, and whether it could win a tuzdik.
    #[inline(always)]
    pub fn best_capture(&self, position: &Position, side: Side) -> (i32, bool) {
        let mut best = (0, false);
        self.takings(position, side, |_, seeds, tuzdik| {
            best = (best.0.max(seeds), best.1 | tuzdik)
        });
        best
    }

    /// What each of the mover's pits captures, with a tuzdik counted as seeds.
    #[inline(always)]
    pub fn captures(&self, position: &Position) -> [i32; MAX_PITS] {
        let mut captures = [0; MAX_PITS];
        self.takings(position, position.to_move(), |index, seeds, tuzdik| {
            captures[index] = seeds + i32::from(tuzdik) * TUZDIK_RANK;
        });
        captures
    }
}
