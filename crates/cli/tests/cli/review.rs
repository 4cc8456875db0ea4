//! Whole files, reviewed.

use std::{fs, process::Output};

use mancala_rules::Record;

use crate::cli;

const ENDING: &str = "[Variant \"Kalah\"] [FEN \"0-3-0-2-1-1-2-0-1-0-4-1-16-17-S\"]";

fn review(flags: &str, text: &str) -> (Output, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    fs::write(&path, text).unwrap();
    let output = cli(&format!("review {flags} --record")).arg(path).output().unwrap();
    let printed = String::from_utf8(output.stdout.clone()).unwrap();
    (output, printed)
}

#[test]
fn a_mistake_gets_its_cost_and_a_better_line_and_a_second_review_changes_nothing() {
    let text = format!("{ENDING} 1. B {{ Hasty }} a");
    let (output, once) = review("--threads 1", &text);
    assert!(output.status.success(), "{output:?}");
    let record = Record::parse(&once).unwrap();
    let comment = record.comment(1).unwrap();
    assert!(comment.starts_with("Hasty [%value ") && !comment.contains('~'), "{once}");
    let (after, line) = record.variations().next().unwrap();
    assert!(after == 0 && comment.ends_with(&format!("[%best {}]", line[0])), "{once}");
    assert_eq!(review("--threads 2", &once).1, once);
}

#[test]
fn games_keep_their_order_on_any_number_of_threads_and_a_faulty_one_its_text() {
    let faulty = "Board 2\n[White \"Bo\"]\n1. 76 { so far so good } 77 1-0";
    let text = format!("[White \"Ana\"]\n1. 87 87 2. 22 99 0-1\n\n{faulty}\n\n{ENDING} 1. F");
    let (output, printed) = review("--quick --threads 1", &text);
    assert_eq!(review("--quick --threads 3", &text).1, printed);
    assert_eq!(output.status.code(), Some(2));
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(error.contains("game 2 of 3 was written back unreviewed: line 6"), "{error}");

    let [Ok(first), Err(_), Ok(third)] = &Record::parse_all(&printed)[..] else {
        panic!("{printed}")
    };
    assert_eq!((first.tag("South"), first.tag("Result")), (Some("Ana"), Some("0-1")));
    assert!(first.comment(4).is_some() && third.comment(1).is_some() && printed.contains(faulty));
}

#[test]
fn a_file_that_holds_no_game_is_refused_in_one_line() {
    let (output, printed) = review("", "");
    assert_eq!((output.status.code(), &*printed), (Some(2), ""));
    assert_eq!(String::from_utf8(output.stderr).unwrap().lines().count(), 1);
}
