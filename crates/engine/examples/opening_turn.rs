//! Prints what each level banks in the first turn of the games where turns can be very long.
//!
//! A level that can bank half the seeds needs `runs_away` in `assets/levels.ron`.

use std::sync::atomic::AtomicBool;

use mancala_engine::{Level, choose};
use mancala_rules::{Event, Match, Options, Ruleset, Side};

fn main() {
    for game in Ruleset::all_built_in().filter(|rules| rules.relay) {
        report(&game);
        for &seeds in game.seed_choices.iter().filter(|&&seeds| seeds != game.seeds) {
            let options = Options { seeds: Some(seeds), ..Options::default() };
            report(&game.with(options).expect("the game offers this many seeds"));
        }
    }
}

fn report(rules: &Ruleset) {
    let total = rules.opening(Side::South).total_seeds();
    for level in Level::ladder(rules) {
        let tries = tries(&level);
        let banked: Vec<_> = (0..tries).map(|seed| first_turn(rules, &level, seed)).collect();
        let mean = banked.iter().copied().map(f64::from).sum::<f64>() / tries as f64;
        let least = banked.iter().min().unwrap_or(&0);
        let most = banked.iter().max().unwrap_or(&0);
        let runaways = banked.iter().filter(|&&seeds| seeds >= total.div_ceil(2)).count();
        println!(
            "{} {}: {least} to {most}, mean {mean:.1}, of {total}; \
             half or more in {runaways} of {tries} turns; runs_away: {}",
            rules.name,
            level.id(),
            level.can_win_in_one_turn(rules),
        );
    }
}

/// Fewer for the levels that think longer.
fn tries(level: &Level) -> u64 {
    match level.id() {
        "veteran" | "expert" | "master" => 2,
        "shrewd" | "wise" => 20,
        _ => 400,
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
