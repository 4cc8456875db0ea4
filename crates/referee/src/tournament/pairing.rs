//! Who meets whom in a round: a matching of the greatest weight, in which each rule outweighs all
//! that come after it.

use integer_blossom::max_weight_matching;
use mancala_rules::Side;

use super::{MAX_ROUNDS, Pairing, PlayerId};

/// By how many a player's starts and replies may differ.
const MOST_IMBALANCE: i32 = 2;
/// More than any rule's scores add up to over a whole round.
const OUTWEIGHS: i128 = 1 << 22;
/// In a larger field everyone has yet to meet half of the rest, and then all can always be paired.
const SMALL_FIELD: usize = 2 * MAX_ROUNDS as usize + 2;

/// South and North, as places in a [`Field`].
type Pair = [usize; 2];

/// Those who are to be paired, with their past.
#[derive(Clone)]
pub(super) struct Field {
    ids: Vec<PlayerId>,
    pasts: Vec<Past>,
}

#[derive(Clone, Default)]
struct Past {
    halves: i32,
    byes: i32,
    /// Starts less replies.
    balance: i32,
    last_side: Option<Side>,
    has_met: Vec<bool>,
}

impl Field {
    /// `ids` are in rising order.
    pub fn new(ids: Vec<PlayerId>, earlier: &[Pairing]) -> Self {
        let past = Past { has_met: vec![false; ids.len()], ..Past::default() };
        let mut field = Self { pasts: vec![past; ids.len()], ids };
        for pairing in earlier {
            for side in Side::BOTH {
                let place = |side| field.ids.binary_search(&pairing.player(side)?).ok();
                let (Some(own), other) = (place(side), place(!side)) else { continue };
                let past = &mut field.pasts[own];
                past.halves += pairing.halves(side) as i32;
                match pairing.north {
                    Some(_) => past.play(side, other),
                    None => past.byes += 1,
                }
            }
        }
        field
    }

    /// The fewest rounds in which all could meet those whom they have not.
    pub fn rounds_to_meet_all(&self) -> u32 {
        let unmet = |past: &Past| past.has_met.iter().filter(|&&has| !has).count() - 1;
        let pairs = self.pasts.iter().map(unmet).sum::<usize>() / 2;
        let busiest = self.pasts.iter().map(unmet).max().unwrap_or(0);
        busiest.max(pairs.div_ceil((self.ids.len() / 2).max(1))) as u32
    }

    /// Each South with their North, from the top board down, and then each who has a bye.
    /// `schedule` is what a round robin asks for, if this is one.
    pub fn pair(
        &self,
        schedule: &[[PlayerId; 2]],
        later_rounds: u32,
    ) -> Vec<(PlayerId, Option<PlayerId>)> {
        let place = |id| self.ids.binary_search(&id).ok();
        let schedule = schedule.iter().filter_map(|&[a, b]| Some([place(a)?, place(b)?]));
        let schedule = Vec::from_iter(schedule);
        let mut pairs = self.best_pairs(&schedule, None);
        if schedule.is_empty() && self.ids.len() <= SMALL_FIELD {
            pairs = self.avoid_dead_end(pairs, later_rounds.min(self.rounds_to_meet_all() - 1));
        }
        pairs.sort_by_key(|&[a, b]| {
            let (a, b) = (self.pasts[a].halves, self.pasts[b].halves);
            (-a.max(b), -a.min(b))
        });
        let matches = pairs.iter().map(|&[south, north]| (self.ids[south], Some(self.ids[north])));
        matches.chain(self.left_out(&pairs).map(|place| (self.ids[place], None))).collect()
    }

    fn best_pairs(&self, schedule: &[Pair], barred: Option<Pair>) -> Vec<Pair> {
        let count = self.ids.len();
        let mut weights = vec![0; count * count];
        for (a, b) in (0..count).flat_map(|b| (0..b).map(move |a| (a, b))) {
            if !self.pasts[a].has_met[b] && barred != Some([a, b]) && barred != Some([b, a]) {
                weights[a * count + b] = self.weight(self.seat(a, b, schedule), schedule);
            }
        }
        let mates = max_weight_matching(&weights, count).into_iter().enumerate();
        mates.filter_map(|(a, b)| Some(self.seat(a, b.filter(|&b| a < b)?, schedule))).collect()
    }

    fn weight(&self, pair: Pair, schedule: &[Pair]) -> i128 {
        let [south, north] = pair.map(|place| &self.pasts[place]);
        let both = |score: fn(&Past) -> i32| score(south) + score(north);
        let is_scheduled = schedule.contains(&pair) || schedule.contains(&[pair[1], pair[0]]);
        let rules = [
            // As many play as can, and above all those who have had byes.
            both(|past| 1 + past.byes),
            -i32::from(self.is_lopsided(pair)),
            i32::from(is_scheduled),
            // A latecomer does not begin with a bye.
            both(|past| past.last_side.is_none().into()),
            // Equal scores meet, and a bye counts as meeting someone with no points.
            both(|past| past.halves.pow(2)) - (south.halves - north.halves).pow(2),
            // Each gets the side that they are due.
            -i32::from(south.balance > 0 || north.balance < 0),
        ];
        rules.into_iter().fold(0, |weight, score| weight * OUTWEIGHS + i128::from(score))
    }

    /// South goes to whoever has started less, or else did not start last time.
    fn seat(&self, a: usize, b: usize, schedule: &[Pair]) -> Pair {
        let claim = |past: &Past| (-past.balance, past.last_side != Some(Side::South));
        let due = if claim(&self.pasts[a]) >= claim(&self.pasts[b]) { [a, b] } else { [b, a] };
        let other = [due[1], due[0]];
        if schedule.contains(&other) && !self.is_lopsided(other) { other } else { due }
    }

    fn is_lopsided(&self, [south, north]: Pair) -> bool {
        self.pasts[south].balance >= MOST_IMBALANCE || self.pasts[north].balance <= -MOST_IMBALANCE
    }

    /// The best round can lead a small field into a dead end: six players may be left as two
    /// threes. Then the best that differs in some pair is taken, if it leads further.
    fn avoid_dead_end(&self, best: Vec<Pair>, later_rounds: u32) -> Vec<Pair> {
        let outlook =
            |pairs: &Vec<Pair>| (self.faults(pairs), self.rounds_at_risk(pairs, later_rounds));
        if outlook(&best).1 == 0 {
            return best;
        }
        let mut choices = Vec::from_iter(best.iter().map(|&it| self.best_pairs(&[], Some(it))));
        choices.sort_by_key(|pairs| -pairs.iter().map(|&it| self.weight(it, &[])).sum::<i128>());
        // This is the way on that was found a round ago.
        choices.push(self.without_points().best_pairs(&[], None));
        [best].into_iter().chain(choices).min_by_key(outlook).expect("there is the best")
    }

    /// Pairs the later rounds in turn, and counts those from the first that has a fault.
    fn rounds_at_risk(&self, pairs: &[Pair], later_rounds: u32) -> u32 {
        let mut field = self.after(pairs);
        let has_fault = |_: &u32| {
            let pairs = field.best_pairs(&[], None);
            let faults = field.faults(&pairs);
            field = field.after(&pairs);
            faults != [0; 3]
        };
        (1..=later_rounds).rfind(has_fault).unwrap_or(0)
    }

    /// Byes that the count does not force, byes out of turn, and lopsided starts.
    fn faults(&self, pairs: &[Pair]) -> [usize; 3] {
        let fewest = self.pasts.iter().map(|past| past.byes).min().unwrap_or(0);
        [
            self.ids.len() / 2 - pairs.len(),
            self.left_out(pairs).map(|place| (self.pasts[place].byes - fewest) as usize).sum(),
            pairs.iter().filter(|&&pair| self.is_lopsided(pair)).count(),
        ]
    }

    /// Later rounds are tried without points, so that no result can close a way that was found.
    fn without_points(&self) -> Self {
        let pasts = self.pasts.iter().map(|past| Past { halves: 0, ..past.clone() });
        Self { ids: self.ids.clone(), pasts: pasts.collect() }
    }

    fn after(&self, pairs: &[Pair]) -> Self {
        let mut next = self.without_points();
        for &[south, north] in pairs {
            next.pasts[south].play(Side::South, Some(north));
            next.pasts[north].play(Side::North, Some(south));
        }
        self.left_out(pairs).for_each(|place| next.pasts[place].byes += 1);
        next
    }

    fn left_out(&self, pairs: &[Pair]) -> impl Iterator<Item = usize> {
        (0..self.ids.len()).filter(|place| !pairs.as_flattened().contains(place))
    }
}

impl Past {
    /// An opponent who has withdrawn has no place.
    fn play(&mut self, side: Side, opponent: Option<usize>) {
        self.balance += if side == Side::South { 1 } else { -1 };
        self.last_side = Some(side);
        if let Some(place) = opponent {
            self.has_met[place] = true;
        }
    }
}

/// A round of the round robin between these players, or nothing if it takes more than `rounds`.
/// They sit in a circle that turns once a round, and each meets the one across from them.
pub(super) fn round_robin(players: &[PlayerId], round: u32, rounds: u32) -> Vec<[PlayerId; 2]> {
    // With an even number, the last sits in the middle.
    let (circle, turn) = ((players.len() - 1) | 1, round as usize - 1);
    if circle > rounds as usize || turn >= circle {
        return Vec::new();
    }
    let pair = |step: usize| {
        let ahead = (turn + step) % circle;
        let across = if step == 0 { circle } else { (turn + circle - step) % circle };
        let [ahead, across] = [*players.get(ahead)?, *players.get(across)?];
        let is_ahead_south = if step == 0 { turn % 2 == 0 } else { step % 2 == 1 };
        Some(if is_ahead_south { [ahead, across] } else { [across, ahead] })
    };
    (0..=circle / 2).filter_map(pair).collect()
}
