//! What the tests share.

use std::sync::{LazyLock, atomic::AtomicBool};

use mancala_engine::{Answer, Engine, Question};
use mancala_rules::{Match, Options, Pit, Ruleset, Side};
use mancala_text::{Catalogue, Locale, Words};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

pub static ENGLISH: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);
pub static PSEUDO: LazyLock<Catalogue> = LazyLock::new(Catalogue::pseudo);

static EVERY_LANGUAGE: LazyLock<Vec<Catalogue>> =
    LazyLock::new(|| Locale::ALL.iter().map(Catalogue::built_in).collect());

const MOST_CHARS: usize = 140;

pub fn built_in(name: &str) -> Ruleset {
    Ruleset::built_in(name).unwrap()
}

/// A player's own game. Its words have no plain letter, so that the pseudo-language has none.
pub fn custom() -> Ruleset {
    let file = r#"(name: "Свой", pits: 4, seeds: 3, sow_own_store: true, capture: FacingOrAlone,
        ending: EitherRowEmpty, rounds: 2, turn_limit: 2, pit_word: "лунка", store_word: "казан")"#;
    Ruleset::from_ron(file).unwrap()
}

pub fn played_out_oware() -> Ruleset {
    let options = Options { play_out: true, ..Options::default() };
    built_in("oware").with(options).unwrap()
}

pub fn every_game() -> impl Iterator<Item = Ruleset> {
    Ruleset::all_built_in().chain([played_out_oware(), custom()])
}

/// One round of Sungka, started together.
pub fn together() -> Ruleset {
    let options = Options { together: true, rounds: Some(1), ..Options::default() };
    built_in("sungka").with(options).unwrap()
}

pub fn engine() -> Engine {
    Engine::new(64 << 20, 1)
}

pub fn ask(engine: &mut Engine, question: &Question) -> Answer {
    engine.answer(question.clone(), &AtomicBool::new(false)).expect("nothing stops it")
}

pub fn game_at(game: &str, position: &str) -> Match {
    Match::from_position(built_in(game), position).unwrap()
}

pub fn after(game: &Match, pit: Pit) -> Match {
    let mut next = game.clone();
    next.play(pit).unwrap();
    next
}

pub fn up_to(game: &Match, ply: usize) -> Match {
    let mut earlier = game.clone();
    earlier.truncate(ply);
    earlier
}

pub fn random_match(rules: &Ruleset, random_seed: u64) -> Match {
    let mut game = Match::new(rules.clone(), Side::South);
    let mut generator = ChaCha8Rng::seed_from_u64(random_seed);
    while let Some(&pit) = game.legal_moves().choose(&mut generator) {
        game.play(pit).unwrap();
    }
    game
}

pub fn assert_fits(text: &str) {
    assert!((1..=MOST_CHARS).contains(&text.chars().count()), "{text:?}");
    assert_eq!(text, text.trim());
}

/// The English, after checking that all of it comes from the catalogue, and that every language can say it.
pub fn worded(rules: &Ruleset, text: impl Fn(Words) -> String) -> String {
    let mut pseudo = text(PSEUDO.about(rules));
    // A pair's mark for a tuzdik is the same in every language.
    (1..=9).for_each(|pit| pseudo = pseudo.replace(&format!("{pit}X"), ""));
    pseudo.retain(|letter| letter.is_ascii_alphabetic());
    let english = text(ENGLISH.about(rules));
    assert!(pseudo.is_empty(), "{pseudo:?} of {english:?} bypassed the catalogue");
    for said in EVERY_LANGUAGE.iter().map(|catalogue| text(catalogue.about(rules))) {
        assert!(!said.contains(['{', '\n', '\u{2068}']) && !said.contains("  "), "{said:?}");
    }
    english
}
