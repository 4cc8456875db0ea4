//! What `match` and `tournament` share: games in pairs, each pair from an opening of its own.

use anyhow::{Result, ensure};
use mancala_programs::Failure;
use mancala_rules::{Deal, Match, SetupFlags, Side};
use rand::{Rng, seq::SliceRandom};

use crate::seat::Seat;

pub const MAX_GAMES: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Openings {
    /// Random moves that start each pair of games
    #[arg(long, value_name = "MOVES", default_value_t = 4, allow_negative_numbers = true)]
    opening: u8,
    #[command(flatten)]
    pub setup: SetupFlags,
}

pub fn even_count(text: &str) -> Result<u32, String> {
    let games = text.parse().ok().filter(|games| (2..=MAX_GAMES).contains(games) && games % 2 == 0);
    games.ok_or_else(|| format!("games come in pairs: give an even number from 2 to {MAX_GAMES}"))
}

impl Openings {
    /// A new random or fair start, if the flags ask for one, and random moves that do not end it.
    pub fn draw(&self, start: &Match, generator: &mut impl Rng) -> Result<Match> {
        let mut game = match self.setup.start.unwrap_or_default() {
            Deal::Usual => start.clone(),
            deal => {
                ensure!(start.moves().is_empty(), "--moves: each pair of games has a new --start");
                deal.start(start.rules().clone(), start.start().to_move(), generator.next_u64())?
            }
        };
        for _ in 0..self.opening {
            let mut pits = game.legal_moves();
            pits.shuffle(generator);
            let going_on = pits.into_iter().find_map(|pit| {
                let mut next = game.clone();
                next.play_into(pit, &mut ()).expect("the move is legal");
                (!next.position().is_over()).then_some(next)
            });
            game = going_on.unwrap_or(game);
        }
        Ok(game)
    }
}

/// Plays to the end, or until `is_enough` or a side's failure. `seats` are South and North.
pub fn play(
    game: &mut Match,
    seats: [&mut Seat; 2],
    random_seed: u64,
    is_enough: impl Fn(&Match) -> bool,
) -> Result<(), (Side, Failure)> {
    for side in Side::BOTH {
        seats[side.index()].begin_game(side).map_err(|failure| (side, failure))?;
    }
    while !game.position().is_over() && !is_enough(game) {
        let side = game.position().to_move();
        let pit = seats[side.index()].choose(game, random_seed).map_err(|it| (side, it))?;
        game.play_into(pit, &mut ()).expect("players choose legal moves");
    }
    Ok(())
}
