//! Games, levels and positions for the tests.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use mancala_engine::{Answer, Effort, Engine, Level, Moves, Question, choose};
use mancala_rules::{Event, Match, Options, Pit, Ruleset, Side};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

pub fn game(name: &str) -> Ruleset {
    Ruleset::built_in(name).unwrap()
}

pub fn game_with(name: &str, seeds: Option<u8>, turn_limit: Option<u8>) -> Ruleset {
    let options = Options { seeds, turn_limit, ..Options::default() };
    game(name).with(options).unwrap()
}

/// Sungka with a start together.
pub fn together(seeds: u8, turn_limit: Option<u8>) -> Ruleset {
    let options = Options { together: true, ..Options::default() };
    game_with("sungka", Some(seeds), turn_limit).with(options).unwrap()
}

/// Oware as it is, and under Play out.
pub fn both_owares() -> [Ruleset; 2] {
    let options = Options { play_out: true, ..Options::default() };
    [game("oware"), game("oware").with(options).unwrap()]
}

/// A player's own game on the widest board.
pub fn own_game(fields: &str) -> Ruleset {
    let common = r#"name: "Ours", pits: 9, seeds: 5, capture: Facing, ending: NoMove"#;
    Ruleset::from_ron(&format!("({common}, {fields})")).unwrap()
}

pub fn level(fields: &str) -> Level {
    ron::from_str(&format!(r#"(id: "test", {fields})"#)).unwrap()
}

pub fn pick(game: &Match, level: &Level, random_seed: u64) -> Option<Pit> {
    choose(game, level, random_seed, &AtomicBool::new(false))
}

pub fn play(game: &Match, level: &Level, random_seed: u64) -> Question {
    Question::Play { game: game.clone(), level: level.clone(), random_seed }
}

pub fn explain(game: &Match, level: &Level, random_seed: u64) -> Question {
    Question::Explain { game: game.clone(), level: level.clone(), random_seed }
}

pub fn appraise(game: &Match, moves: Moves, effort: Effort) -> Question {
    Question::Appraise { game: game.clone(), moves, effort }
}

pub fn answer(question: Question) -> Answer {
    Engine::new(16 << 20, 1).answer(question, &AtomicBool::new(false)).unwrap()
}

/// Every move that a level picks, over many random seeds.
pub fn picks(game: &Match, level: &Level) -> String {
    let letters: BTreeSet<_> =
        (0..100).map(|seed| pick(game, level, seed).unwrap().letter()).collect();
    letters.into_iter().collect()
}

pub fn play_out(rules: &Ruleset, south_and_north: [&Level; 2], random_seed: u64) -> Match {
    let mut game = Match::new(rules.clone(), Side::South);
    while let Some(pit) =
        pick(&game, south_and_north[game.position().to_move().index()], random_seed)
    {
        game.play(pit).unwrap();
    }
    game
}

/// A random match as it stood before each of its moves.
pub fn random_match(rules: &Ruleset, random_seed: u64) -> Vec<Match> {
    let mut generator = ChaCha8Rng::seed_from_u64(random_seed);
    let mut game = Match::new(rules.clone(), Side::South);
    let mut stages = Vec::new();
    while let Some(&pit) = game.legal_moves().choose(&mut generator) {
        stages.push(game.clone());
        game.play(pit).unwrap();
    }
    stages
}

/// Every `step`th stage of a random match of each built-in game, back from its last move.
pub fn stages_of_every_game(step: usize) -> Vec<Match> {
    let stages = |rules| random_match(&rules, 5).into_iter().rev().step_by(step);
    Ruleset::all_built_in().flat_map(stages).collect()
}

/// Every match within so many moves of this one in which both hands are still in play.
pub fn with_two_hands(game: &Match, moves: u32) -> Vec<Match> {
    if moves == 0 || game.position().other_hand().is_none() {
        return Vec::new();
    }
    let later = |pit| with_two_hands(&after(game, pit), moves - 1);
    [game.clone()].into_iter().chain(game.legal_moves().into_iter().flat_map(later)).collect()
}

pub fn after(game: &Match, pit: Pit) -> Match {
    let mut next = game.clone();
    next.play(pit).unwrap();
    next
}

/// The lead of `side` in the stores by minimax, `depth` moves ahead with `pit` as the first.
pub fn lead_by_minimax(game: &Match, pit: Pit, depth: u32, side: Side) -> i32 {
    let mut next = game.clone();
    for event in next.play(pit).unwrap() {
        if let Event::RoundOver { score, .. } = event {
            return score.margin(side);
        }
    }
    let replies = next.legal_moves().into_iter().filter(|_| depth > 1);
    let leads = replies.map(|pit| lead_by_minimax(&next, pit, depth - 1, side));
    let best = if next.position().to_move() == side { leads.max() } else { leads.min() };
    best.unwrap_or(next.position().score().margin(side))
}

/// The strongest level that caps its chains: Sharp or Standard.
pub fn strongest_plain(rules: &Ruleset) -> Level {
    Level::find(rules, "sharp").or_else(|_| Level::find(rules, "standard")).unwrap()
}
