//! What must hold for whatever a parser accepts.

use mancala_rules::{Fault, Match, Record};
use mancala_text::in_english;

/// Random play on the slowest valid rules takes some 20,000 moves.
const LONGEST_MATCH: usize = 1_000_000;

/// Plays on to the end, with moves that depend only on `input`, and loses no seed.
pub fn assert_plays_to_an_end(mut game: Match, input: &str) {
    let stir = |state: u64, byte: u8| (state ^ u64::from(byte)).wrapping_mul(0x5851_f42d_4c95_7f2d);
    let mut state = input.bytes().fold(1, stir);
    while !game.position().is_over() {
        assert!(game.moves().len() < LONGEST_MATCH, "the match does not end");
        state = stir(state, 0).wrapping_add(1);
        let moves = game.legal_moves();
        game.play_into(moves[(state >> 33) as usize % moves.len()], &mut ()).unwrap();
        assert_eq!(game.position().total_seeds(), game.start().total_seeds());
    }
}

/// Writes a record as text and as a link, and reads the same record from both.
pub fn assert_round_trips(record: &Record) {
    assert_eq!(Record::parse(&record.to_string()).as_ref(), Ok(record));
    assert_eq!(Record::from_link(&record.to_link("")).as_ref(), Ok(record));
}

/// What was accepted. A refusal must be one line.
pub fn accepted<T>(result: Result<T, impl Into<Fault>>) -> Option<T> {
    result.map_err(|error| assert!(!in_english(&error.into()).contains(char::is_control))).ok()
}
