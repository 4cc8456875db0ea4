//! Makes a network for any game, from nothing but its rules.
//!
//! The network plays itself with the real search. It then learns what each position turned out to
//! be worth, and which move the search chose. The better network plays the next games.

mod pupil;
mod self_play;

use std::{collections::VecDeque, sync::Arc};

use mancala_rules::Ruleset;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rayon::prelude::*;

use self::{pupil::Pupil, self_play::Lesson};
use super::network::Network;

/// The games between one network and the next.
const GAMES_PER_STEP: u64 = 256;
/// The search for each move grows from the first of these to the last, as there is more to teach.
const FIRST_NODES: u64 = 8;
const LAST_NODES: u64 = 80;
/// The size of the first step. It falls evenly to zero.
const FIRST_RATE: f32 = 0.004;
/// How often a lesson is drawn, on average.
const USES_PER_LESSON: usize = 5;
const LESSONS_PER_BATCH: usize = 2048;
/// Lessons are drawn from the latest part of all so far, up to a number.
const REMEMBERED_SHARE: u64 = 5;
const MOST_REMEMBERED: u64 = 2_000_000;

/// The training of one network. It uses every core, and gives the same result on any number.
///
/// ```
/// use mancala_engine::Training;
/// use mancala_rules::Ruleset;
///
/// let mut training = Training::new(Ruleset::built_in("oware")?, 1000, 7);
/// while training.step() < 1.0 {}
/// assert!(training.network().to_bytes().starts_with(b"mancala network"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Training {
    rules: Ruleset,
    pupil: Pupil,
    random: ChaCha8Rng,
    lessons: VecDeque<Lesson>,
    positions: u64,
    played: u64,
}

impl Training {
    /// A training that will play about so many positions.
    pub fn new(rules: Ruleset, positions: u64, random_seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(random_seed);
        let pupil = Pupil::new(&rules, &mut random);
        Self { rules, pupil, random, lessons: VecDeque::new(), positions, played: 0 }
    }

    /// Plays and learns for a moment. It returns the share that is done, which is 1 at the end.
    pub fn step(&mut self) -> f32 {
        let (network, done) = (Arc::new(self.network()), self.share_done());
        let nodes = FIRST_NODES + ((LAST_NODES - FIRST_NODES) as f32 * done) as u64;
        let seeds: Vec<u64> = (0..GAMES_PER_STEP).map(|_| self.random.random()).collect();
        let fresh: Vec<Lesson> = seeds
            .par_iter()
            .flat_map_iter(|&seed| self_play::game(&network, nodes, seed))
            .collect();

        let batches = (fresh.len() * USES_PER_LESSON).div_ceil(LESSONS_PER_BATCH);
        self.played += fresh.len() as u64;
        let remembered = (self.played / REMEMBERED_SHARE).min(MOST_REMEMBERED) as usize;
        self.lessons.drain(..self.lessons.len().saturating_sub(remembered));
        self.lessons.extend(fresh);
        for _ in 0..batches {
            let mut draw = || self.lessons[self.random.random_range(..self.lessons.len())].clone();
            let batch: Vec<Lesson> = (0..LESSONS_PER_BATCH).map(|_| draw()).collect();
            self.pupil.learn(&batch, FIRST_RATE * (1.0 - done));
        }
        self.share_done()
    }

    fn share_done(&self) -> f32 {
        (self.played as f32 / self.positions as f32).min(1.0)
    }

    /// How far the network has lately been from what positions were worth, in seeds.
    pub fn error(&self) -> f32 {
        self.pupil.error
    }

    /// The network as it is now.
    pub fn network(&self) -> Network {
        self.pupil.network(self.rules.clone())
    }
}
