//! How long a tournament takes, and the choices that fit one lesson.

use mancala_rules::{Match, Options, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::live::{LiveMatch, TimeControl, allowance};

const LESSON_MINUTES: u32 = 40;
const MINUTE_MS: u64 = 60_000;
/// These three are guesses at a class of beginners.
const JOINING_MS: u64 = 3 * MINUTE_MS;
const BETWEEN_ROUNDS_MS: u64 = MINUTE_MS;
const THINKING_MS: u64 = 5_000;
/// A round lasts as long as the longest of a class's matches.
const BOARDS: u64 = 12;

/// The house rules that a tournament has unless others are chosen. Sungka is one round, started
/// together, since between beginners the opener otherwise wins four games in five.
pub fn lesson_options(game: &Ruleset) -> Options {
    let (rounds, together) = (game.rounds.map(|_| 1), game.offers_together());
    Options { rounds, together, ..Options::default() }
}

/// A clock, and a number of rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Plan {
    pub clock: Option<TimeControl>,
    pub rounds: u32,
}

/// How long the matches of one game are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pace {
    moves: u64,
    turns: u64,
    /// The time that showing the moves takes, which no clock counts.
    shown_ms: u64,
}

impl Pace {
    /// Plays a round of matches at random, always the same ones. Keep the answer between frames.
    pub fn of(rules: &Ruleset) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let play = |_| {
            let (mut game, mut pace) = (Match::new(rules.clone(), Side::South), Self::default());
            while !game.position().is_over() && game.moves().len() < LiveMatch::MAX_MOVES {
                let legal = game.legal_moves();
                let pit = legal[random.random_range(0..legal.len() as u32) as usize];
                pace.shown_ms += allowance::for_move(&game.play(pit).expect("it is legal"));
                pace.turns += u64::from(game.position().to_move() != pit.side());
                pace.moves += 1;
            }
            pace
        };
        (0..BOARDS).map(play).max().unwrap_or_default()
    }

    /// About how long it takes, from showing the code to the podium.
    pub fn minutes(self, Plan { clock, rounds }: Plan) -> u32 {
        let allowed = clock.map(|it| 2 * it.initial_ms() + self.turns * it.increment_ms());
        let thinking = (self.moves * THINKING_MS).min(allowed.unwrap_or(u64::MAX));
        let round = thinking + self.shown_ms + BETWEEN_ROUNDS_MS;
        (JOINING_MS + u64::from(rounds) * round).div_ceil(MINUTE_MS) as u32
    }

    /// The most rounds that fit a lesson with this clock, but from two to five.
    pub fn rounds_in_a_lesson(self, clock: Option<TimeControl>) -> u32 {
        (3..=5).rfind(|&rounds| self.minutes(Plan { clock, rounds }) <= LESSON_MINUTES).unwrap_or(2)
    }

    /// What fits a lesson of 40 minutes. A long game gets the quicker clock, with which two rounds
    /// of Toguz kumalak still take 46.
    pub fn lesson(self) -> Plan {
        let [quick, easy] = ["3+2", "5+3"].map(|clock| {
            let clock = clock.parse().ok();
            Plan { clock, rounds: self.rounds_in_a_lesson(clock) }
        });
        let is_enough = easy.rounds >= quick.rounds.min(4) && self.minutes(easy) <= LESSON_MINUTES;
        if is_enough { easy } else { quick }
    }
}
