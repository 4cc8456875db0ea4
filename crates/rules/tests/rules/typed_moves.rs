//! Moves as people type them: pit numbers, or letters in one case.

use mancala_rules::Record;

use crate::{assert_refused, records::parse};

fn kalah(moves: &str) -> String {
    format!("[Variant \"Kalah\"]\n{moves}")
}

#[test]
fn every_spelling_gives_the_same_moves() {
    for moves in [
        "1. 3 6 2. 2",
        "1.3 6 2.2 *",
        "3, 6, 2",
        "362",
        "1. 3 6 1... 2 1-0",
        "3 6 2 25-23 { time }",
        "1. 3 { 4 } 6 ( 1 ) 2 28-20",
        "c f b",
        "1. CFB",
        "1 C F 2 b",
        "C F b 3-6",
    ] {
        assert_eq!(parse(&kalah(moves)).game().moves_text(), "CFb", "{moves}");
    }
}

#[test]
fn a_number_that_may_be_a_move_is_never_skipped() {
    for (moves, cause) in [
        ("1. C F 2. 2", "line 2: \"2\" stands among moves in letters"),
        ("C 6 b", "\"6\" stands among moves in letters"),
        ("1. 3-6", "\"3-6\" is not a move"),
        ("3-6-2", "\"3-6-2\" is not a move"),
        ("1. 36-21", "\"1.\" could be a pit or a move number"),
        ("36-21 1", "\"36-21\" is not a move"),
        ("3+6", "\"+6\" is not a move"),
        ("3 0", "\"0\" is not a move: pits are numbered from 1"),
        ("3. 6. 2.", "\"3.\" could be a pit or a move number"),
        ("1. 3 6 2.", "\"2.\" could be a pit or a move number"),
        ("3 7", "move 2 (G) is illegal: a row has only 6 pits"),
        ("3 3", "move 2 (C) is illegal: that pit is empty"),
        ("C f B", "move 2 (f) is illegal: it is South's turn"),
    ] {
        assert_refused(Record::parse(&kalah(moves)), cause);
    }
}
