//! Perfect's results and move times, against other levels and random moves.

use std::{sync::atomic::AtomicBool, time::Instant};

use anyhow::{Context, Result, ensure};
use mancala_engine::{Engine, Level, Question, Value, choose};
use mancala_rules::{Match, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::{OPENINGS, cores, rules};

const SLOW_SECONDS: f64 = 3.0;
/// How often a level makes a random move instead, so that its games differ.
const STRAYING: f64 = 0.1;

#[derive(clap::Args)]
pub struct Perfect {
    /// Games as each player, with each number of seeds
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Only this game
    #[arg(long, value_parser = ["kalah", "mangala"])]
    game: Option<String>,
    /// Only this many seeds in each pit
    #[arg(long, value_parser = clap::value_parser!(u8).range(3..=5))]
    seeds: Option<u8>,
    /// The opponents, in turn
    #[arg(long, value_delimiter = ',', default_value = "random,easy,standard,hard")]
    opponents: Vec<String>,
    #[arg(long, default_value_t = cores())]
    threads: usize,
    /// The engine's memory, in MiB
    #[arg(long, default_value_t = 512)]
    memory: usize,
}

impl Perfect {
    pub fn run(self) -> Result<()> {
        let is_wanted = |&(game, seeds, _): &(&str, u8, i32)| {
            self.game.as_ref().is_none_or(|it| it == game)
                && self.seeds.is_none_or(|it| it == seeds)
        };
        for (name, seeds, value) in OPENINGS.into_iter().filter(is_wanted) {
            let rules = rules(name, seeds)?;
            for (side, role, floor) in
                [(Side::South, "first", value), (Side::North, "second", -value)]
            {
                let (mut times, mut worst) = (Vec::new(), i32::MAX);
                for game in 0..self.games {
                    worst = worst.min(self.play(&rules, side, game, &mut times)?);
                }
                ensure!(worst >= floor, "Perfect finished at {worst:+}, below {floor:+}");
                println!(
                    "{name}, {seeds} seeds, {role}, {} games: worst {worst:+}; {}",
                    self.games,
                    summary(times)
                );
            }
        }
        Ok(())
    }

    /// Plays one game with a new engine, so that no tables are left over. Returns the margin.
    fn play(&self, rules: &Ruleset, side: Side, number: u32, times: &mut Vec<f64>) -> Result<i32> {
        let name = &self.opponents[number as usize % self.opponents.len()];
        let opponent = (name != "random").then(|| Level::find(rules, name)).transpose()?;
        let perfect = Level::find(rules, "perfect")?;
        let mut engine = Engine::new(self.memory.saturating_mul(1 << 20), self.threads);
        let (random_seed, stop) = (number.into(), AtomicBool::new(false));
        let mut random = ChaCha8Rng::seed_from_u64(random_seed);
        let (mut game, mut promised) = (Match::new(rules.clone(), Side::South), i32::MIN);

        while !game.position().is_over() {
            let pit = if game.position().to_move() == side {
                let question =
                    Question::Play { game: game.clone(), level: perfect.clone(), random_seed };
                let start = Instant::now();
                let verdict = engine.answer(question, &stop).context("stopped")?.verdicts.remove(0);
                times.push(start.elapsed().as_secs_f64());
                match verdict.value {
                    Value::Proven(margin) if margin >= promised => promised = margin,
                    value => anyhow::bail!(
                        "{value} after {}, with {promised:+} promised",
                        game.moves_text()
                    ),
                }
                Some(verdict.pit)
            } else if let Some(level) = opponent.as_ref().filter(|_| !random.random_bool(STRAYING))
            {
                choose(&game, level, random_seed, &stop)
            } else {
                game.legal_moves().choose(&mut random).copied()
            };
            game.play(pit.context("no move")?)?;
        }
        let margin = game.position().score().margin(side);
        ensure!(margin >= promised, "{} ended below {promised:+}", game.moves_text());
        Ok(margin)
    }
}

fn summary(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| 1e3 * times[(times.len() * percent).div_ceil(100) - 1];
    let quick = times.partition_point(|&time| time < SLOW_SECONDS);
    format!(
        "{} moves, {:.2}% under {SLOW_SECONDS} s; median {:.1} ms, 99% {:.0} ms, slowest {:.0} ms",
        times.len(),
        100.0 * quick as f64 / times.len() as f64,
        at(50),
        at(99),
        at(100),
    )
}
