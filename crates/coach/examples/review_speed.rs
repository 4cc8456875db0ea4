//! Times the review of a 40-move Kalah match, and prints each stage as it is reached.

use std::{collections::HashSet, sync::atomic::AtomicBool, thread, time::Instant};

use mancala_coach::Review;
use mancala_engine::{Effort, Engine, Level, Question, choose};
use mancala_rules::{Match, Ruleset, Side};

const MOVES: usize = 40;
const MEMORY_BYTES: usize = 512 << 20;
static NEVER_STOP: AtomicBool = AtomicBool::new(false);

fn main() {
    let game = sample_match();
    let threads = thread::available_parallelism().map_or(1, usize::from);
    println!("review of {} on {threads} threads", game.moves_text());

    let started = Instant::now();
    let (mut review, mut engine) = (Review::new(game), Engine::new(MEMORY_BYTES, threads));
    let (mut searched, mut reached) = (HashSet::new(), HashSet::new());
    while let Some(question) = review.next_question(0) {
        let answer = engine.answer(question.clone(), &NEVER_STOP).expect("nothing stops it");
        review.learn(&question, &answer);

        if let Question::Appraise { game, effort: Effort::Think | Effort::Prove, .. } = question {
            searched.insert(game.moves().len());
        }
        let is_deep =
            |ply| searched.contains(&ply) || review.value(ply).is_some_and(|v| v.is_proven());
        let progress = review.progress();
        let stages = [
            ("the first value", true),
            ("a cost for every move", (0..MOVES).all(|index| review.cost(index).is_some())),
            ("every position searched deeply or proved", (0..MOVES).all(is_deep)),
            ("every position proved", progress.proven == progress.total),
        ];
        for (stage, is_reached) in stages {
            if is_reached && reached.insert(stage) {
                println!("{:8.3} s  {stage}", started.elapsed().as_secs_f64());
            }
        }
    }
}

/// The first match of the right length between two standard players.
fn sample_match() -> Match {
    let level = Level::find(&Ruleset::default(), "standard").expect("Kalah has that level");
    let play = |random_seed| {
        let mut game = Match::new(Ruleset::default(), Side::South);
        while let Some(pit) = choose(&game, &level, random_seed, &NEVER_STOP) {
            game.play(pit).expect("levels choose legal moves");
        }
        game
    };
    (0..).map(play).find(|game| game.moves().len() == MOVES).expect("the seeds never run out")
}
