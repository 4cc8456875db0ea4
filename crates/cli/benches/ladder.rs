//! Plays each strong level against the one below, and prints a table of the scores.
//! Arguments pick matches: `cargo bench -p mancala-cli --bench ladder -- oware master`.

use std::{
    env,
    process::{Command, Stdio},
};

/// The arguments of `mancala-cli match`, the quick matches first.
const MATCHES: [&str; 7] = [
    "hard standard --game kalah --games 400",
    "hard standard --game oware --games 400",
    "hard standard --game avalanche --turn-limit 2 --games 400",
    "expert hard --game avalanche --turn-limit 2 --games 100",
    "expert hard --game kalah --games 100",
    "expert hard --game oware --games 100",
    "master sharp --game sungka --turn-limit 2 --games 100",
];

fn main() {
    let words: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_picked = |row: &&str| words.is_empty() || words.iter().any(|word| row.contains(word));

    println!("| Arguments | Wins | Draws | Losses | Score | 95% interval |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for arguments in MATCHES.into_iter().filter(is_picked) {
        let [wins, draws, losses] = play(arguments);
        let games = wins + draws + losses;
        let score = (wins + draws / 2.0) / games;
        let [low, high] = wilson_interval(score, games).map(|share| 100.0 * share);
        let score = 100.0 * score;
        println!(
            "| `{arguments}` | {wins} | {draws} | {losses} | {score:.1}% | {low:.0}–{high:.0}% |"
        );
    }
}

fn play(arguments: &str) -> [f64; 3] {
    let output = Command::new(env!("CARGO_BIN_EXE_mancala-cli"))
        .args(["match", "--random-seed", "1"])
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
