//! The big moments of a match that is watched, and how long each stays in sight.

use std::time::Duration;

use mancala_rules::{Match, Position, Side};

use crate::{Feat, MoveReport};

/// A capture is large from this share of all the seeds, as the divisor.
const LARGE_CAPTURE: u32 = 10;
/// A smaller lead comes and goes with every move, so nobody is said to hold it.
const CLEAR_LEAD: u32 = 24;
/// To take the lead from this far behind is a comeback.
const DEEP_DEFICIT: u32 = 6;
const LONG_CHAIN: u32 = 4;
const LONG_RELAY: u32 = 6;

/// Something that a commentator would speak of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BigMoment {
    /// Whose it is.
    pub side: Side,
    /// What that side did.
    pub deed: Deed,
}

/// What a [`BigMoment`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// The side's store has come to hold more than half of the seeds.
    Majority,
    /// It has taken the lead, after it was this many seeds behind.
    Comeback(u32),
    /// It has taken the lead from the other side, and is this many seeds ahead.
    Lead(u32),
    /// Its move or its turn was striking.
    Feat(Feat),
}

impl BigMoment {
    /// The biggest thing that the last move did. The result speaks for a move that ends a round or
    /// the match.
    pub fn latest(game: &Match) -> Option<Self> {
        let report = MoveReport::latest(game).filter(|it| it.result.is_none())?;
        let (now, earlier) = game.positions().split_last()?;
        let round = &earlier[earlier.partition_point(|it| it.round() != now.round())..];
        let by_the_score = Side::BOTH
            .into_iter()
            .find_map(|side| Some(Self { side, deed: standing(round, now, side)? }));
        let by_the_move =
            feat(game, &report).map(|it| Self { side: report.pit.side(), deed: Deed::Feat(it) });
        match by_the_score {
            Some(Self { deed: Deed::Lead(_), .. }) => by_the_move.or(by_the_score),
            _ => by_the_score.or(by_the_move),
        }
    }
}

fn share(position: &Position, divisor: u32) -> u32 {
    u32::from(position.total_seeds()).div_ceil(divisor)
}

/// What has just changed for a side, given the round's earlier positions.
fn standing(earlier: &[Position], now: &Position, side: Side) -> Option<Deed> {
    let has_majority = |it: &Position| it.score().of(side) >= it.majority();
    if has_majority(now) && !has_majority(earlier.last()?) {
        return Some(Deed::Majority);
    }
    let (clear, lead) = (share(now, CLEAR_LEAD) as i32, now.score().margin(side));
    let margins = earlier.iter().rev().map(|it| it.score().margin(side));
    let deficit = -margins.take_while(|&margin| margin < clear).min()?;
    (lead >= clear && deficit >= clear).then(|| match deficit.unsigned_abs() {
        deficit if deficit >= share(now, DEEP_DEFICIT) => Deed::Comeback(deficit),
        _ => Deed::Lead(lead.unsigned_abs()),
    })
}

fn feat(game: &Match, report: &MoveReport) -> Option<Feat> {
    let (seeds, relays) = (report.captured().into(), report.relays.len() as u32);
    let before = (0..game.moves().len()).rev().map_while(|moves| MoveReport::after(game, moves));
    let leads_on = |it: &MoveReport| {
        it.pit.side() == report.pit.side() && it.extra_move && it.result.is_none()
    };
    // A chain is told once, when it is over.
    let chain = if report.extra_move { 0 } else { 1 + before.take_while(leads_on).count() as u32 };
    let feats = [
        (report.tuzdik.is_some(), Feat::Tuzdik),
        (seeds >= share(game.position(), LARGE_CAPTURE), Feat::Capture(seeds)),
        (chain >= LONG_CHAIN, Feat::Chain(chain)),
        (relays >= LONG_RELAY, Feat::Relays(relays)),
    ];
    feats.into_iter().find_map(|(is_big, feat)| is_big.then_some(feat))
}

/// Tells one moment at a time, each for long enough to be read, however fast the match goes.
#[derive(Debug, Default)]
pub struct Commentator {
    telling: Option<BigMoment>,
    told_for: Duration,
    /// The next one, and how many moves have been made since it.
    waiting: Option<(BigMoment, usize)>,
}

impl Commentator {
    /// No moment gives way to another sooner than this.
    pub const READING_TIME: Duration = Duration::from_millis(2500);
    /// With nothing to follow it, a moment stays for this long.
    pub const LONGEST_TIME: Duration = Duration::from_secs(6);
    /// A moment that has waited for more moves than this is no longer news.
    const MOVES_IN_THE_NEWS: usize = 2;

    /// Takes in the last move.
    pub fn see(&mut self, game: &Match) {
        let older = self.waiting.map(|(moment, age)| (moment, age + 1));
        let older = older.filter(|&(_, age)| age <= Self::MOVES_IN_THE_NEWS);
        self.waiting = BigMoment::latest(game).map(|moment| (moment, 0)).or(older);
        self.wait(Duration::ZERO);
    }

    /// Lets the viewer's time pass.
    pub fn wait(&mut self, time: Duration) {
        self.told_for += time;
        let due = if self.waiting.is_some() { Self::READING_TIME } else { Self::LONGEST_TIME };
        if self.telling.is_none() || self.told_for >= due {
            self.telling = self.waiting.take().map(|(moment, _)| moment);
            self.told_for = Duration::ZERO;
        }
    }

    /// The moment that is being told.
    pub fn telling(&self) -> Option<BigMoment> {
        self.telling
    }
}
