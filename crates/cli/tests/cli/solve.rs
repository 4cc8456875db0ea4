//! `solve`.

use crate::{bad_input::assert_refused, cli};

/// A busy machine may report progress, so standard error is not checked.
#[track_caller]
fn printed(arguments: &str) -> String {
    let output = cli(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn prints_a_best_move_or_every_move() {
    assert_eq!(printed("solve"), "C:+8\n");
    assert_eq!(printed("solve --seeds 3 --cold --threads 2 --memory 64M"), "E:+2\n");
    assert_eq!(printed("solve --seeds 3 --cold --first north --threads 1 --memory 1GiB"), "e:+2\n");
    assert_eq!(printed("solve --seeds 3 --all"), "A:-14 B:-16 C:-10 D:-2 E:+2 F:+0\n");
}

#[test]
fn mangala_is_a_draw_with_or_without_the_book() {
    assert_eq!(printed("solve --game mangala"), "E:+0\n");
    assert!(printed("solve --game mangala --cold").ends_with(":+0\n"));
}

#[test]
fn follows_the_house_rule() {
    // With it, the lone seed is banked, which ends the game before North must sow across.
    let setup = "--position 1-0-0-0-0-0-0-0-0-0-0-2-0-0-S";
    assert_eq!(printed(&format!("solve {setup} --empty-capture")), "A:-1\n");
    assert_eq!(printed(&format!("solve {setup}")), "A:+1\n");
}

#[test]
fn refuses_what_it_cannot_prove() {
    let cases = [
        ("--game oware", "does not cover Oware"),
        ("--game avalanche", "does not cover Avalanche"),
        ("--game toguz", "does not cover Toguz kumalak"),
        ("--game sungka --together", "does not cover Sungka"),
        ("--position 0-0-0-0-0-1-1-0-0-0-0-0-0-0-S --moves F", "the match is over"),
        ("--threads 0", "--threads"),
        ("--threads 257", "--threads"),
        ("--memory 512", "M or G"),
        ("--memory 1.5G", "whole number"),
        ("--memory 0G", "at least 1M"),
        ("--memory 99999999999G", "can address"),
    ];
    for (flags, cause) in cases {
        assert_refused(&mut cli(&format!("solve {flags}")), &[cause]);
    }
}

#[test]
fn a_dealt_start_follows_from_the_random_seed() {
    let start = |seed| printed(&format!("replay --start random --random-seed {seed}"));
    assert_eq!(start(1), start(1));
    assert_ne!(start(1), start(2));
    assert!(printed("solve --start fair --first north --random-seed 9").ends_with(":+0\n"));
}
