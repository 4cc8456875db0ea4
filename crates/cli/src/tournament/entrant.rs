//! A player of a tournament, who may be in several games at once.

use std::sync::{Mutex, MutexGuard};

use anyhow::Result;
use mancala_programs::{Cause, Failure, Terms};
use mancala_rules::{Match, Ruleset, Side};

use crate::{games, seat::Seat};

/// A program that hangs as it starts, this many times in a row, is not waited for again.
const MOST_SILENT_STARTS: usize = 3;

pub struct Entrant<'a> {
    new_seat: Box<dyn Fn() -> Seat + Sync + 'a>,
    /// Kept from one game to the next, as starting a program can take longer than a game.
    idle: Mutex<Vec<Seat>>,
    silent_starts: Mutex<Vec<Failure>>,
}

impl<'a> Entrant<'a> {
    pub fn new(rules: &'a Ruleset, player: &'a str, terms: &Terms, at_once: usize) -> Result<Self> {
        let terms = terms.clone();
        let new_seat = move || Seat::new(rules, player, &terms, at_once);
        Ok(Self {
            idle: vec![new_seat()?].into(),
            new_seat: Box::new(move || new_seat().expect("it has been made once")),
            silent_starts: Mutex::default(),
        })
    }

    pub fn start(&self) -> Result<(), Failure> {
        locked(&self.idle)[0].start().inspect_err(|failure| self.note(Some(failure)))
    }

    /// What a program calls itself. It is asked before any game.
    pub fn own_name(&self) -> Option<String> {
        locked(&self.idle)[0].program().map(|program| program.name().into())
    }

    /// Plays a game to its end, unless a side forfeits it. `players` are South and North.
    pub fn play(players: [&Self; 2], game: &mut Match, seed: u64) -> Result<(), (Side, Failure)> {
        for (side, player) in Side::BOTH.into_iter().zip(players) {
            if let Some(failure) = locked(&player.silent_starts).get(MOST_SILENT_STARTS - 1) {
                return Err((side, failure.clone()));
            }
        }
        let mut seats = players.map(|it| locked(&it.idle).pop().unwrap_or_else(&it.new_seat));
        let outcome = games::play(game, seats.each_mut(), seed, |_| false);
        match &outcome {
            Ok(()) => players.iter().for_each(|player| player.note(None)),
            Err((side, failure)) => players[side.index()].note(Some(failure)),
        }
        players.into_iter().zip(seats).for_each(|(player, seat)| locked(&player.idle).push(seat));
        outcome
    }

    fn note(&self, failure: Option<&Failure>) {
        match failure
            .filter(|it| matches!(it.cause, Cause::Late { awaited: "uciok" | "readyok", .. }))
        {
            Some(failure) => locked(&self.silent_starts).push(failure.clone()),
            None => locked(&self.silent_starts).clear(),
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no holder of the lock panics")
}
