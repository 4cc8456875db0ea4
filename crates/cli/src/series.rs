//! `match`: a series of games between two levels or programs.

use std::{cmp::Ordering, fmt, time::Duration};

use anyhow::{Context, Error, Result, ensure};
use mancala_programs::{Setting, Terms};
use mancala_rules::{Match, Ruleset, Score, Side};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    games::{self, Openings},
    input,
    progress::{self, Progress},
    seat::{Seat, Thinking},
};

/// Errors start with the argument that named a player, as two programs may share a name.
const PLACES: [&str; 2] = ["<LEVEL>", "<OPPONENT>"];
const TIMEOUT: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Series {
    /// The level whose results are printed, `random`, `beginner`, or `uci:` and a command
    level: String,
    /// The player that it meets, named in the same way
    opponent: String,
    /// Games to play: an even number, as each opening is played from both sides
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = games::even_count)]
    #[arg(allow_negative_numbers = true)]
    games: u32,
    /// Set an option of the first UCI program, such as Hash=64
    #[arg(long, value_name = "NAME=VALUE")]
    option: Vec<Setting>,
    /// Set an option of the opposing UCI program
    #[arg(long, value_name = "NAME=VALUE")]
    opponent_option: Vec<Setting>,
    #[command(flatten)]
    thinking: Thinking,
    /// Milliseconds for each move of the opposing UCI program, if they differ from --movetime
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    opponent_movetime: Option<u32>,
    #[command(flatten)]
    openings: Openings,
}

impl Series {
    pub fn run(self) -> Result<String> {
        progress::report(|progress| self.play(progress))
    }

    fn play(&self, progress: &Progress) -> Result<String> {
        let start = input::load_unfinished(&self.openings.setup)?;
        let (rules, ours) = (start.rules(), self.thinking);
        let mut theirs = ours;
        theirs.movetime = self.opponent_movetime.or(ours.movetime);
        let mut level = seat(rules, &self.level, &self.option, ours).context(PLACES[0])?;
        let mut opponent =
            seat(rules, &self.opponent, &self.opponent_option, theirs).context(PLACES[1])?;
        ensure!(
            self.opponent_movetime.is_none() || opponent.program().is_some(),
            "--opponent-movetime is for a `uci:` opponent"
        );
        ensure!(
            self.thinking == Thinking::default()
                || level.program().or(opponent.program()).is_some(),
            "--movetime, --depth, --nodes and --timeout are for `uci:` players, and there is none"
        );
        let random_seed = input::random_seed(&self.openings.setup);
        let mut generator = ChaCha8Rng::seed_from_u64(random_seed);

        let (mut of_level, mut of_south) = (Tally::default(), Tally::default());
        for pair in 0..self.games / 2 {
            let opening = self.openings.draw(&start, &mut generator)?;
            for side in Side::BOTH {
                let played = 2 * pair + side.index() as u32;
                let detail = format!("{played} of {} games: {of_level}", self.games);
                progress.set(f64::from(played) / f64::from(self.games), detail);
                let mut players = [&mut level, &mut opponent];
                players.swap(0, side.index());
                let mut game = opening.clone();
                games::play(&mut game, players, generator.next_u64(), is_decided)
                    .map_err(|(failed, why)| {
                        Error::new(why).context(PLACES[usize::from(failed != side)])
                    })
                    .with_context(|| format!("game {}", played + 1))?;
                let score = game.position().score();
                of_level.add(score, side);
                of_south.add(score, Side::South);
            }
        }

        let Tally { wins, losses, .. } = of_south;
        let programs = [&mut level, &mut opponent].into_iter().filter_map(Seat::program);
        let times: String = programs.map(|program| format!("{program}\n")).collect();
        Ok(format!(
            "random seed {random_seed}: South won {wins}, North won {losses}\n{times}{of_level}"
        ))
    }
}

fn seat(rules: &Ruleset, name: &str, settings: &[Setting], thinking: Thinking) -> Result<Seat> {
    let usual =
        Terms { timeout: TIMEOUT, settings: settings.into(), is_trusted: true, ..Terms::default() };
    let mut seat = Seat::new(rules, name, &thinking.terms(usual), 1)?;
    seat.start()?;
    Ok(seat)
}

/// Whether a store holds most of the seeds, and no refill will take them out again.
fn is_decided(game: &Match) -> bool {
    let position = game.position();
    let has_most = |side| position.score().of(side) >= position.majority();
    position.round() == game.rules().rounds && Side::BOTH.into_iter().any(has_most)
}

/// One player's results, written as wins, draws and losses.
#[derive(Default)]
struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    fn add(&mut self, score: Score, side: Side) {
        match score.margin(side).cmp(&0) {
            Ordering::Greater => self.wins += 1,
            Ordering::Equal => self.draws += 1,
            Ordering::Less => self.losses += 1,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.wins, self.draws, self.losses)
    }
}
