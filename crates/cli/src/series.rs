//! `match`: a series of games between two levels or programs.

use std::{cmp::Ordering, fmt};

use anyhow::{Context, Result, ensure};
use mancala_rules::{Deal, Match, Score, SetupFlags, Side};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::{
    input,
    program::{Setting, Thinking},
    progress::{self, Progress},
    seat::Seat,
};

const MAX_GAMES: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Series {
    /// The level whose results are printed, `random`, `beginner`, or `uci:` and a command
    level: String,
    /// The player that it meets, named in the same way
    opponent: String,
    /// Games to play: an even number, as each opening is played from both sides
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = even_count)]
    #[arg(allow_negative_numbers = true)]
    games: u32,
    /// Random moves that start each pair of games
    #[arg(long, value_name = "MOVES", default_value_t = 4, allow_negative_numbers = true)]
    opening: u8,
    /// Set an option of the first UCI program, such as Hash=64
    #[arg(long, value_name = "NAME=VALUE", value_parser = Setting::parse)]
    option: Vec<Setting>,
    /// Set an option of the opposing UCI program
    #[arg(long, value_name = "NAME=VALUE", value_parser = Setting::parse)]
    opponent_option: Vec<Setting>,
    #[command(flatten)]
    thinking: Thinking,
    /// Milliseconds for each move of the opposing UCI program, if they differ from --movetime
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    opponent_movetime: Option<u32>,
    #[command(flatten)]
    setup: SetupFlags,
}

fn even_count(text: &str) -> Result<u32, String> {
    let games = text.parse().ok().filter(|games| (2..=MAX_GAMES).contains(games) && games % 2 == 0);
    games.ok_or_else(|| format!("games come in pairs: give an even number from 2 to {MAX_GAMES}"))
}

impl Series {
    pub fn run(self) -> Result<String> {
        progress::report(|progress| self.play(progress))
    }

    fn play(&self, progress: &Progress) -> Result<String> {
        let start = input::load_unfinished(&self.setup)?;
        let (rules, ours) = (start.rules(), self.thinking);
        let theirs = self.opponent_movetime.map_or(ours, |time| ours.with_movetime(time));
        let mut level = Seat::new(rules, "<LEVEL>", &self.level, &self.option, ours)?;
        let mut opponent =
            Seat::new(rules, "<OPPONENT>", &self.opponent, &self.opponent_option, theirs)?;
        ensure!(
            self.opponent_movetime.is_none() || opponent.program().is_some(),
            "--opponent-movetime is for a `uci:` opponent"
        );
        ensure!(
            self.thinking == Thinking::default()
                || level.program().or(opponent.program()).is_some(),
            "--movetime, --depth, --nodes and --timeout are for `uci:` players, and there is none"
        );
        let random_seed = input::random_seed(&self.setup);
        let mut generator = ChaCha8Rng::seed_from_u64(random_seed);

        let (mut of_level, mut of_south) = (Tally::default(), Tally::default());
        for pair in 0..self.games / 2 {
            let start = self.dealt_again(&start, &mut generator)?;
            let opening = random_opening(start, self.opening, &mut generator);
            for side in Side::BOTH {
                let played = 2 * pair + side.index() as u32;
                let detail = format!("{played} of {} games: {of_level}", self.games);
                progress.set(f64::from(played) / f64::from(self.games), detail);
                let mut players = [&mut level, &mut opponent];
                players.swap(0, side.index());
                let score = play_until_decided(opening.clone(), players, generator.next_u64())
                    .with_context(|| format!("game {}", played + 1))?;
                of_level.add(score, side);
                of_south.add(score, Side::South);
            }
        }

        let Tally { wins, losses, .. } = of_south;
        let programs = [&level, &opponent].into_iter().filter_map(Seat::program);
        let times: String = programs.map(|program| format!("{program}\n")).collect();
        Ok(format!(
            "random seed {random_seed}: South won {wins}, North won {losses}\n{times}{of_level}"
        ))
    }

    /// Each pair of games has its own random or fair start.
    fn dealt_again(&self, start: &Match, generator: &mut impl Rng) -> Result<Match> {
        match self.setup.start.unwrap_or_default() {
            Deal::Usual => Ok(start.clone()),
            deal => {
                ensure!(start.moves().is_empty(), "--moves: each pair of games has a new --start");
                Ok(deal.start(
                    start.rules().clone(),
                    start.start().to_move(),
                    generator.next_u64(),
                )?)
            }
        }
    }
}

/// The match after up to `moves` random moves, none of which ends it.
fn random_opening(mut game: Match, moves: u8, generator: &mut impl Rng) -> Match {
    for _ in 0..moves {
        let mut pits = game.legal_moves();
        pits.shuffle(generator);
        let going_on = pits.into_iter().find_map(|pit| {
            let mut next = game.clone();
            next.play_into(pit, &mut ()).expect("the move is legal");
            (!next.position().is_over()).then_some(next)
        });
        game = going_on.unwrap_or(game);
    }
    game
}

/// The stores once the winner is certain. `players` are South and North.
fn play_until_decided(
    mut game: Match,
    mut players: [&mut Seat; 2],
    random_seed: u64,
) -> Result<Score> {
    players.iter_mut().zip(Side::BOTH).try_for_each(|(player, side)| player.begin_game(side))?;
    while !is_decided(&game)
        && let Some(pit) = players[game.position().to_move().index()].choose(&game, random_seed)?
    {
        game.play_into(pit, &mut ()).expect("players choose legal moves");
    }
    Ok(game.position().score())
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
