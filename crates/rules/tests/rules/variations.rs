//! Lines that branch from a match: added, written and read back.

use mancala_rules::{Match, Pit, Record, Ruleset, Side};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::{
    assert_refused,
    records::{parse, warnings},
};

fn pits(letters: &str) -> Vec<Pit> {
    letters.chars().map(|letter| Pit::try_from(letter).unwrap()).collect()
}

/// Such as `1:eB 2:C`.
fn listed(record: &Record) -> String {
    let letters = |line: &[Pit]| String::from_iter(line.iter().map(|pit| pit.letter()));
    let all = record.variations().map(|(after, line)| format!("{after}:{}", letters(line)));
    Vec::from_iter(all).join(" ")
}

fn play_randomly(game: &mut Match, moves: usize, generator: &mut ChaCha8Rng) {
    for _ in 0..moves {
        let Some(&pit) = game.legal_moves().choose(generator) else { break };
        game.play(pit).unwrap();
    }
}

#[test]
fn added_variations_come_back_from_text_saves_and_links() {
    let mut generator = ChaCha8Rng::seed_from_u64(1);
    for rules in Ruleset::all_built_in() {
        let mut game = Match::new(rules, Side::South);
        play_randomly(&mut game, 10, &mut generator);
        let mut record = Record::new(game.clone());
        for after_moves in 0..=game.moves().len() {
            let mut other = game.clone();
            other.truncate(after_moves);
            play_randomly(&mut other, 4, &mut generator);
            record.add_variation(after_moves, &other.moves()[after_moves..]).unwrap();
            let (before, line) = other.moves().split_at(game.shared_moves(&other));
            assert!(line.is_empty() || record.variations().any(|it| it == (before.len(), line)));
        }
        assert!(record.variations().count() > 5);
        assert_eq!(record.game(), &game);
        assert_eq!(parse(&record.to_string()), record);
        assert_eq!(Record::from_save(&record.to_string()), Ok(record.clone()));
        assert_eq!(Record::from_link(&record.to_link("")).unwrap(), record);
    }
}

#[test]
fn a_variation_from_the_end_repeats_the_last_move_and_outlasts_playing_on() {
    let mut record = parse("A c");
    record.add_variation(2, &pits("Bd")).unwrap();
    assert!(record.to_string().ends_with("1. A c ( c B d )\n"), "{record}");
    assert_eq!(listed(&parse(&record.to_string())), "2:Bd");

    let with = |moves| listed(&record.with_game(parse(moves).game().clone()));
    assert_eq!(["AcD", "AcB", "AcBd", "Ae"].map(with), ["2:Bd", "3:d", "", ""]);
}

#[test]
fn a_line_that_says_nothing_new_is_not_added() {
    let mut record = parse("A c (e B) D");
    for (after_moves, line) in [(1, ""), (0, "Ac"), (1, "eB"), (0, "AeB")] {
        record.add_variation(after_moves, &pits(line)).unwrap();
    }
    assert_eq!(record, parse("A c (e B) D"));
}

#[test]
fn a_line_that_could_not_be_read_back_is_refused() {
    let mut record = parse("A c");
    assert_refused(record.add_variation(1, &pits("aA")), "move 3 (A) is illegal");
    assert_refused(record.add_variation(3, &pits("a")), "no move before it");
    assert_eq!(record, parse("A c"));
    let mut unplayed = parse("[Variant \"Kalah\"]");
    assert_refused(unplayed.add_variation(0, &pits("A")), "no move before it");
    let mut full = parse(&format!("A{}", "(B)".repeat(9_999)));
    assert_refused(full.add_variation(0, &pits("C")), "more than 10000 moves");
}

#[test]
fn nested_variations_are_kept_but_not_listed() {
    let record = parse("A (B c (d) C) (C) c");
    assert_eq!(listed(&record), "0:BcC 0:C");
    assert!(record.to_string().contains("( d )"));
}

#[test]
fn a_variation_becomes_a_comment_at_its_first_illegal_move_and_that_is_told() {
    for (faulty, kept) in [
        ("B a (b B c) C", "B a (b {illegal: B c}) C"),
        ("B a (C) (b) C", "B a ({illegal: C}) (b) C"),
        ("B a (b B (C (D)) {why} c) C {fine}", "B a (b {illegal: B ( C ( D ) ) why c}) C {fine}"),
        ("B a (b C (B) c) C", "B a (b C ({illegal: B}) c) C"),
        ("B a ((b) c) C", "B a ({illegal: ( b ) c}) C"),
        ("1. 19 76 (1... 77 2. 22)", "1. 19 76 ({illegal: 77 22})"),
    ] {
        assert_eq!(parse(faulty), parse(kept), "{faulty}");
        assert_eq!((warnings(faulty).len(), warnings(kept).len()), (1, 0), "{faulty}");
        assert_eq!(parse(&parse(faulty).to_string()), parse(kept));
    }
    let told = "line 2: move 3 (B) is illegal: that pit is empty, so the rest of that variation is \
        kept as a comment";
    assert_eq!(warnings("B a\n(b B c) C"), [told]);
}
