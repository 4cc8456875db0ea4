//! Times loading the puzzles, and judging every first move of each with a new engine.

use std::{
    hint::black_box,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use mancala_coach::{Exercise, Puzzle};
use mancala_engine::Engine;

const MEMORY_BYTES: usize = 224 << 20;

fn main() {
    let started = Instant::now();
    let puzzles = Puzzle::all();
    println!("loading {} puzzles: {:.1?}", puzzles.len(), started.elapsed());

    let (mut proofs, mut responses) = (Vec::new(), Vec::new());
    for exercise in puzzles.map(Exercise::Puzzle) {
        let mut engine = Engine::new(MEMORY_BYTES, 1);
        for pit in exercise.start().legal_moves() {
            let mut game = exercise.start();
            game.play(pit).expect("the move is legal");
            let answer = exercise.question(&game).and_then(|question| {
                timed(&mut proofs, || engine.answer(question, &AtomicBool::new(false)))
            });
            black_box(timed(&mut responses, || exercise.respond(&game, answer.as_ref())));
        }
    }
    for (what, mut times) in [("the engine's proof", proofs), ("the coach's response", responses)] {
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{what}: median {median:.1?}, slowest {slowest:.1?}, of {}", times.len());
    }
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times.push(started.elapsed());
    result
}
