//! Prints what each level banks in the first turn of the games where turns can be very long.

use std::sync::atomic::AtomicBool;

use mancala_engine::{Level, choose};
use mancala_rules::{Event, Match, Ruleset, Side};

const TRIES: u64 = 400;
const SLOW: [&str; 2] = ["expert", "master"];
const SLOW_TRIES: u64 = 10;

fn main() {
    for rules in Ruleset::all_built_in().filter(|rules| rules.relay) {
        for level in Level::ladder(&rules) {
            let tries = if SLOW.contains(&level.id()) { SLOW_TRIES } else { TRIES };
            let banked: Vec<_> = (0..tries).map(|seed| first_turn(&rules, &level, seed)).collect();
            let mean = banked.iter().copied().map(f64::from).sum::<f64>() / tries as f64;
            let least = banked.iter().min().unwrap_or(&0);
            let most = banked.iter().max().unwrap_or(&0);
            let total = rules.opening(Side::South).total_seeds();
            println!(
                "{} {}: {least} to {most}, mean {mean:.1}, of {total}",
                rules.name,
                level.title()
            );
        }
    }
}

fn first_turn(rules: &Ruleset, level: &Level, random_seed: u64) -> u8 {
    let mut game = Match::new(rules.clone(), Side::South);
    loop {
        let pit = choose(&game, level, random_seed, &AtomicBool::new(false));
        let mut board = *game.position();
        let events = game.play(pit.expect("the turn goes on")).expect("levels choose legal moves");
        if !events.contains(&Event::ExtraMove) {
            // A sweep and a refill may follow the turn, and they are not its doing.
            let in_play =
                events.into_iter().take_while(|event| !matches!(event, Event::Stopped(_)));
            in_play.for_each(|event| board.apply(event));
            return board.score().of(Side::South);
        }
    }
}
