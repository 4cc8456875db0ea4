//! What the evaluation counts on a row. No term depends on the size of the board.

use mancala_rules::{Capture, MAX_PITS, Pit, Position, Rules, Side};

/// The terms that [`Track::pit_terms`] counts for each pit.
pub(super) const PIT_TERMS: usize = 13;

/// Those, then the best capture, then a constant.
pub const TERMS: usize = PIT_TERMS + 2;

/// Where a pit's last seed falls, if it could capture there.
#[derive(Clone, Copy, Default)]
pub(super) struct Landing {
    /// Whether it could.
    captures: bool,
    pit: u8,
    /// The seeds that the sowing adds to the pit that is robbed.
    added: u8,
}

/// The bowls that one side sows into during a round.
#[derive(Clone, Copy)]
pub(super) struct Track {
    side: Side,
    capture: Capture,
    own: i32,
    store: i32,
    /// The bowls in one lap.
    lap: i32,
    skips_start: bool,
}

impl Track {
    pub fn new(rules: &Rules, position: &Position, side: Side) -> Self {
        let open = |side| position.pits(side).filter(|&pit| !position.is_burnt(pit)).count() as i32;
        let (own, store) = (open(side), i32::from(rules.sow_own_store));
        let (capture, skips_start) = (rules.capture, rules.skip_starting_pit);
        Self { side, capture, own, store, lap: own + store + open(!side), skips_start }
    }

    /// The full laps of a sowing, and its last bowl, counted from pit 1.
    fn sow(self, index: i32, seeds: i32) -> (i32, i32) {
        let lap = (self.lap - i32::from(self.skips_start)).max(1);
        ((seeds - 1) / lap, (index + 1 + (seeds - 1) % lap) % self.lap)
    }

    /// The terms of one pit. docs/levels.md lists them in this order.
    pub fn pit_terms(self, index: u8, seeds: u8) -> [i32; PIT_TERMS] {
        if seeds == 0 {
            return [0; PIT_TERMS];
        }
        let (index, seeds) = (i32::from(index), i32::from(seeds));
        let (laps, last) = self.sow(index, seeds);
        let ahead = self.own - 1 - index;
        let stays = seeds <= ahead;
        [
            seeds,
            1,
            i32::from(seeds == 1),
            i32::from(seeds == 2),
            i32::from(stays),
            // The moves that its seeds can make before they leave the row.
            if stays { (1..=seeds).map(|step| ahead - step).sum() } else { 0 },
            (seeds - ahead).max(0),
            i32::from(self.store == 1 && last == self.own),
            i32::from(last >= self.own + self.store),
            i32::from(laps > 0),
            (seeds - self.lap).max(0),
            i32::from(ahead == 0),
            if ahead == 0 { seeds.min(self.lap) } else { 0 },
        ]
    }

    pub fn landing(self, index: u8, seeds: u8) -> Landing {
        if seeds == 0 {
            return Landing::default();
        }
        let (laps, last) = self.sow(index.into(), seeds.into());
        let (captures, pit, added) = if self.capture == Capture::TwosAndThrees {
            let pit = last - self.own - self.store;
            (pit >= 0, pit, laps + 1)
        } else {
            let went_round = last <= i32::from(index);
            (
                self.capture != Capture::Never && laps == 0 && last < self.own,
                last,
                went_round.into(),
            )
        };
        Landing { captures, pit: pit.clamp(0, MAX_PITS as i32 - 1) as u8, added: added as u8 }
    }

    /// Roughly what sowing the pit at `index` would capture. Relays and runs are not followed.
    #[inline]
    pub fn capture(self, position: &Position, index: u8, landing: Landing) -> i32 {
        if !landing.captures {
            return 0;
        }
        let added = i32::from(landing.added);
        if self.capture == Capture::TwosAndThrees {
            let seeds = i32::from(position.seeds(Pit::new(!self.side, landing.pit))) + added;
            return if matches!(seeds, 2 | 3) { seeds } else { 0 };
        }
        let last = Pit::new(self.side, landing.pit);
        let is_empty = position.seeds(last) == 0 || landing.pit == index;
        i32::from(is_empty) * (i32::from(position.seeds(position.facing(last))) + added)
    }

    /// Every term of this side's row.
    pub fn terms(self, position: &Position) -> [i32; TERMS] {
        let mut terms = [0; TERMS];
        for (index, &seeds) in (0..).zip(position.row(self.side)) {
            for (sum, term) in terms.iter_mut().zip(self.pit_terms(index, seeds)) {
                *sum += term;
            }
            let capture = self.capture(position, index, self.landing(index, seeds));
            terms[PIT_TERMS] = terms[PIT_TERMS].max(capture);
        }
        terms[TERMS - 1] = 1;
        terms
    }
}
