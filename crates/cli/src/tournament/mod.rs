//! `tournament`: everyone against everyone, where a program that fails loses only that game.

mod entrant;
mod ratings;
mod records;
mod table;

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use mancala_programs::{Cause, Failure, Terms};
use mancala_rules::{Match, Side};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    games::{self, MAX_GAMES, Openings},
    in_order::in_order,
    input,
    player::threads,
    progress::{self, Progress},
    seat::Thinking,
};
use entrant::Entrant;
use records::Records;
use table::Table;

const MAX_PLAYERS: usize = 200;

#[derive(clap::Args)]
#[command(after_help = "Programs are not sandboxed: they can do all that you can on this machine.")]
pub struct Tournament {
    /// Each a level, `random`, `beginner`, or `uci:` and a command
    #[arg(value_name = "PLAYER", required = true, num_args = 2..)]
    players: Vec<String>,
    /// Games for each pair: an even number, as each opening is played from both sides
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = games::even_count)]
    #[arg(allow_negative_numbers = true)]
    games: u32,
    /// Save each game in this folder as it ends
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    #[command(flatten)]
    thinking: Thinking,
    /// A move that comes this much later than --movetime forfeits the game
    #[arg(long, value_name = "MS", default_value_t = 100, allow_negative_numbers = true)]
    grace: u32,
    /// The most games at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
    #[command(flatten)]
    openings: Openings,
}

/// A game that has ended.
struct Played {
    /// South's place among the players, then North's.
    players: [usize; 2],
    /// From 1. Everyone meets everyone once in each round.
    round: usize,
    game: Match,
    forfeit: Option<(Side, Failure)>,
}

impl Played {
    fn winner(&self) -> Option<Side> {
        match self.forfeit {
            Some((loser, _)) => Some(!loser),
            None => self.game.position().score().leader(),
        }
    }
}

impl Tournament {
    pub fn run(self) -> Result<String> {
        progress::report(|progress| self.play(progress))
    }

    fn play(&self, progress: &Progress) -> Result<String> {
        ensure!(self.players.len() <= MAX_PLAYERS, "<PLAYER>: there may be {MAX_PLAYERS} at most");
        let pairs = pairs(self.players.len());
        let all = pairs.len() * self.games as usize;
        ensure!(
            all <= MAX_GAMES as usize,
            "--games: that makes {all}, and the most is {MAX_GAMES}"
        );
        let start = input::load_unfinished(&self.openings.setup)?;
        let random_seed = input::random_seed(&self.openings.setup);
        let records =
            self.records.as_deref().map(Records::open).transpose().context("--records")?;
        let mut workers = vec![(); threads(self.threads)];
        let entrants = self.enter(&start, &mut workers)?;
        let names = self.names(&entrants);

        let play = |_: &mut (), index: usize| {
            let (round, [one, other]) = (index / pairs.len(), pairs[index % pairs.len()]);
            // Every pair gets the same openings, so none is luckier than another.
            let mut generator = ChaCha8Rng::seed_from_u64(random_seed);
            generator.set_stream(round as u64 / 2);
            let mut game = self.openings.draw(&start, &mut generator)?;
            let players = if round % 2 == 0 { [one, other] } else { [other, one] };
            let seed = generator.next_u64().wrapping_add(index as u64);
            let forfeit = Entrant::play(players.map(|it| &entrants[it]), &mut game, seed).err();
            let played = Played { players, round: round + 1, game, forfeit };
            let file = records.as_ref().map(|it| it.save(index, &played, &names));
            anyhow::Ok((played, file.transpose().context("--records")?))
        };
        let mut table = Table::new(&self.players);
        in_order(&mut workers, all, play, |index, outcome| {
            let (played, file) = outcome?;
            table.add(&played, file).iter().for_each(|news| progress::log(news));
            progress.set_count(index + 1, all, "games");
            Ok(())
        })?;
        Ok(format!("random seed {random_seed}: {all} games\n\n{table}"))
    }

    /// Each player's name for the records, and then the player as given. A program goes by its own
    /// name, unless another has that too.
    fn names(&self, entrants: &[Entrant]) -> Vec<[String; 2]> {
        let name = |(entrant, given): (&Entrant, &String)| {
            entrant.own_name().unwrap_or_else(|| given.clone())
        };
        let names = Vec::from_iter(entrants.iter().zip(&self.players).map(name));
        let is_shared = |name| names.iter().filter(|&other| other == name).count() > 1;
        let both =
            |(name, given)| [if is_shared(name) { given } else { name }, given].map(String::clone);
        names.iter().zip(&self.players).map(both).collect()
    }

    /// Every program is started before any is timed. Only a command that cannot be run is an error.
    fn enter<'a>(&'a self, start: &'a Match, workers: &mut [()]) -> Result<Vec<Entrant<'a>>> {
        let grace = Some(Duration::from_millis(self.grace.into()));
        let terms = self.thinking.terms(Terms { grace, keeps_errors: true, ..Terms::default() });
        let enter = |player: &'a String| Entrant::new(start.rules(), player, &terms, workers.len());
        let entrants =
            self.players.iter().map(enter).collect::<Result<Vec<_>>>().context("<PLAYER>")?;
        let start = |_: &mut (), index: usize| entrants[index].start();
        in_order(workers, entrants.len(), start, |_, started| match started {
            Err(failure @ Failure { cause: Cause::NotStarted(_), .. }) => {
                Err(failure).context("<PLAYER>")
            }
            _ => Ok(()),
        })?;
        Ok(entrants)
    }
}

/// Every pair once, in an order that seldom has one player in many games at a time.
fn pairs(players: usize) -> Vec<[usize; 2]> {
    (1..players).flat_map(|gap| (gap..players).map(move |other| [other - gap, other])).collect()
}
