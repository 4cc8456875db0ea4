//! Plays each level against the one below, and prints a table of the scores.
//!
//! Words pick the matches that have them all, and `--times=N` plays N times as many games:
//! `cargo bench -p mancala-cli --bench ladder -- oware expert --times=10`.
//!
//! Games come in pairs from four random moves, with sides swapped, so a lopsided opening pulls a
//! score towards 50%. A draw is half a win, and the interval is Wilson's 95%. Levels that could win
//! in one turn meet under a turn limit of 2.
//! Sungka's Master plays one round, since a whole match takes it ten seconds.

use std::{
    env,
    process::{Command, Stdio},
};

use mancala_engine::Level;
use mancala_rules::Ruleset;

/// The figures in docs/engine.md come from this seed, so tune levels on another.
const RANDOM_SEED: &str = "3";

const GAMES: u32 = 1000;

/// The games for the levels that think longer.
const FEWER_GAMES: [(&str, &str, u32); 19] = [
    ("kalah", "expert", 60),
    ("avalanche", "expert", 40),
    ("oware", "wise", 400),
    ("oware", "veteran", 200),
    ("oware", "expert", 40),
    ("sungka", "tough", 200),
    ("sungka", "crafty", 200),
    ("sungka", "shrewd", 200),
    ("sungka", "wise", 200),
    ("sungka", "veteran", 200),
    ("sungka", "master", 100),
    ("mangala", "crafty", 400),
    ("mangala", "expert", 40),
    ("toguz", "hard", 400),
    ("toguz", "tough", 400),
    ("toguz", "crafty", 400),
    ("toguz", "wise", 400),
    ("toguz", "expert", 40),
    ("bestemshe", "expert", 40),
];

fn main() {
    let (flags, words): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|it| it.starts_with('-'));
    let times = flags.iter().find_map(|flag| flag.strip_prefix("--times="));
    let times = times.map_or(1, |times| times.parse().expect("--times takes a whole number"));
    let is_picked = |row: &String| words.iter().all(|word| row.contains(word));

    println!("| Arguments | Wins | Draws | Losses | Score | 95% interval |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for arguments in Ruleset::all_built_in().flat_map(|it| matches(&it, times)).filter(is_picked) {
        let [wins, draws, losses] = play(&arguments);
        let games = wins + draws + losses;
        let score = (wins + draws / 2.0) / games;
        let [low, high] = wilson_interval(score, games).map(|share| 100.0 * share);
        let score = 100.0 * score;
        println!(
            "| `{arguments}` | {wins} | {draws} | {losses} | {score:.1}% | {low:.0}–{high:.0}% |"
        );
    }
}

/// The arguments of `mancala-cli match`: the beginner against the first level, then each step.
fn matches(rules: &Ruleset, times: u32) -> Vec<String> {
    let game = rules.short_name();
    let row = |level: &str, opponent: &str, setup: &str| {
        let fewer = FEWER_GAMES.iter().find(|it| (it.0, it.1) == (&game, level));
        let games = times * fewer.map_or(GAMES, |it| it.2);
        format!("{level} {opponent} --game {game}{setup} --games {games}")
    };
    let step = |[below, level]: &[Level; 2]| {
        let limit = if level.can_win_in_one_turn(rules) { " --turn-limit 2" } else { "" };
        let rounds = if level.id() == "master" { " --rounds 1" } else { "" };
        row(level.id(), below.id(), &format!("{limit}{rounds}"))
    };
    let mut ladder = Level::ladder(rules);
    ladder.retain(|level| !level.is_perfect());
    let beginner = row("beginner", ladder[0].id(), "");
    [beginner].into_iter().chain(ladder.array_windows().map(step)).collect()
}

fn play(arguments: &str) -> [f64; 3] {
    let output = Command::new(env!("CARGO_BIN_EXE_mancala-cli"))
        .args(["match", "--random-seed", RANDOM_SEED])
        .args(arguments.split(' '))
        .stderr(Stdio::inherit())
        .output()
        .expect("cargo has built the program");
    assert!(output.status.success(), "match {arguments} failed");
    let text = String::from_utf8_lossy(&output.stdout);
    let mut counts = text.lines().last().unwrap_or_default().split(' ').flat_map(str::parse);
    [(); 3].map(|()| counts.next().expect("the last line has wins, draws and losses"))
}

/// Unlike the usual two standard errors, it stays honest for scores near 100%.
fn wilson_interval(score: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let prior = Z * Z / games;
    let spread = Z * (score * (1.0 - score) / games + prior / (4.0 * games)).sqrt();
    [-spread, spread].map(|side| (score + prior / 2.0 + side) / (1.0 + prior))
}
