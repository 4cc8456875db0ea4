//! Which games have a network, what a training learns, and the files that hold them.

use mancala_engine::{Effort, Level, Moves, Network, NetworkError, Training, solver};
use mancala_rules::{Match, Options, Rules, Ruleset, Side};

use crate::support::{answer, appraise, game, game_with, level, own_game, play, random_match};

/// Trained on 20,000 positions of `tiny_game(3, "Facing")`.
const FORMAT_1: &[u8] = include_bytes!("../data/network-1.bin");

fn tiny_game(pits: u8, capture: &str) -> Ruleset {
    let common = r#"name: "Tiny", seeds: 2, sow_own_store: true, ending: EitherRowEmpty"#;
    Ruleset::from_ron(&format!("({common}, pits: {pits}, capture: {capture})")).unwrap()
}

fn network_of(game: Match) -> Option<&'static str> {
    appraise(&game, Moves::Best, Effort::Glance).networks().first().copied()
}

/// What the evaluation makes of a match after one turn.
fn first_guess(game: &Match) -> f32 {
    answer(play(game, &Level::with_budget(1, 0), 0)).verdicts[0].value.seeds()
}

#[test]
fn every_form_of_a_built_in_game_has_a_network() {
    let with = |name, options| game(name).with(options).unwrap();
    let usual = Options::default();
    for (rules, name) in [
        (game_with("kalah", Some(6), None), "kalah"),
        (with("kalah", Options { empty_capture: true, ..usual }), "kalah-empty-capture"),
        (with("sungka", Options { together: true, rounds: Some(1), ..usual }), "sungka"),
        (game_with("sungka", Some(3), Some(4)), "sungka-turn-limit"),
        (game_with("avalanche", Some(6), None), "avalanche"),
        (game_with("avalanche", None, Some(3)), "avalanche-turn-limit"),
        (with("oware", Options { play_out: true, ..usual }), "oware"),
        (game("mangala"), "mangala"),
        (game("toguz"), "toguz"),
        (game("bestemshe"), "bestemshe"),
    ] {
        assert!(Network::is_built_in(&rules), "{name}");
        assert_eq!(network_of(Match::new(rules, Side::South)), Some(name));
    }
}

#[test]
fn other_rules_fuller_boards_and_lower_levels_use_none() {
    assert_eq!(network_of(Match::new(own_game("sow_own_store: true"), Side::South)), None);
    let fuller = Ruleset::try_from(Rules { seeds: 5, ..game("oware").into() }).unwrap();
    assert!(!Network::is_built_in(&fuller));
    assert_eq!(network_of(Match::new(fuller, Side::South)), None);
    let kalah = Match::new(game("kalah"), Side::South);
    for (method, networks) in [("Plain", &[][..]), ("Deep", &[]), ("Learned", &["kalah"])] {
        let level = level(&format!("method: {method}, depth: 2, nodes: 100"));
        assert_eq!(play(&kalah, &level, 0).networks(), networks);
    }
}

#[test]
fn only_mangala_needs_a_guide_for_its_proofs_too() {
    let networks = |name| {
        appraise(&Match::new(game(name), Side::South), Moves::Best, Effort::Prove).networks()
    };
    assert_eq!(networks("mangala"), ["mangala", "mangala-solver"]);
    assert_eq!(networks("kalah"), ["kalah"]);

    let guide = solver::mangala_guide().unwrap();
    assert!(solver::provide_mangala_guide(guide).is_ok());
    assert!(solver::provide_mangala_guide(&guide[1..]).is_err());
}

#[test]
fn a_training_brings_the_guesses_nearer_to_the_proven_values() {
    let rules = tiny_game(4, "Evens");
    let stages: Vec<_> = (0..30).flat_map(|seed| random_match(&rules, seed)).collect();
    let proven = |game: &Match| {
        let value = answer(appraise(game, Moves::Best, Effort::Think)).verdicts[0].value;
        assert!(value.is_proven());
        value.seeds()
    };
    let values: Vec<_> = stages.iter().map(proven).collect();
    let error = || -> f32 {
        stages.iter().zip(&values).map(|(game, value)| (first_guess(game) - value).abs()).sum()
    };
    let before = error();

    let mut training = Training::new(rules, 150_000, 1);
    while training.step() < 1.0 {}
    Network::provide(&training.network().to_bytes()).unwrap();
    let after = error();
    assert!(after < before / 2.0, "from {before} to {after}");
}

#[test]
fn a_file_of_the_first_format_gives_the_same_value_on_any_machine() {
    let game = Match::new(tiny_game(3, "Facing"), Side::South);
    let general = first_guess(&game);
    Network::provide(FORMAT_1).unwrap();
    assert_ne!(first_guess(&game), general);
    assert_eq!(first_guess(&game) * 256.0, 990.0);
}

#[test]
fn a_damaged_or_foreign_file_is_refused() {
    let mut changed = FORMAT_1.to_vec();
    changed[5000] ^= 1;
    for damaged in [&changed, &FORMAT_1[..FORMAT_1.len() - 1], &FORMAT_1[..19]] {
        assert!(matches!(Network::provide(damaged), Err(NetworkError::Damaged)));
    }
    for foreign in [&b""[..], b"mancala network 2\n", &FORMAT_1[1..]] {
        assert!(matches!(Network::provide(foreign), Err(NetworkError::OtherFormat)));
    }
}
