//! Two windows on the same saves.

use std::path::PathBuf;

use crate::driver::*;

/// Two windows that both have a Kalah match after `C` on the table, and their data folder.
fn on_one_match() -> (Game, Game, PathBuf) {
    let first = Game::for_two("--moves C").reopen("--speed 100");
    let (second, folder) = (first.second_window("--speed 100"), first.folder().to_owned());
    (first, second, folder)
}

/// The moves of every saved match, once both windows have closed.
fn saved_moves(first: Game, second: Game) -> Vec<String> {
    drop(second);
    let moves_in = |bytes| {
        let text = String::from_utf8(bytes).unwrap();
        Some(text.split_once("moves: \"")?.1.split_once('"')?.0.to_owned())
    };
    let mut all: Vec<_> = files(first.quit().path()).into_values().filter_map(moves_in).collect();
    all.sort();
    all
}

#[test]
fn resuming_a_stale_copy_opens_the_newer_one() {
    let (mut first, mut second, folder) = on_one_match();
    second.press("Menu > New match > Oware > Play > Start > Menu > Unfinished");
    second.wait_until_saved(&folder, "Oware");
    first.play("Fb");
    first.wait_until_saved(&folder, "\"CFb\"");
    second.press("Kalah");
    second.wait_until("it catches up", |game| game.moves() == "CFb");
    second.frames(20);
    second.assert_no_drift();
    assert_eq!(saved_moves(first, second), ["", "CFb"]);
}

#[test]
fn an_undo_or_a_restart_in_a_stale_window_loses_nothing() {
    for path in ["Undo", "Menu > Restart > Restart"] {
        let (mut first, mut second, folder) = on_one_match();
        first.play("Fb");
        first.wait_until_saved(&folder, "\"CFb\"");
        second.press(path);
        second.wait_for("went on in another window");
        assert_eq!(saved_moves(first, second), ["CFb"]);
    }
}

#[test]
fn if_both_went_on_both_are_kept() {
    let (mut first, mut second, folder) = on_one_match();
    first.play("F");
    first.wait_until_saved(&folder, "\"CF\"");
    second.click_pit('A');
    second.wait_for("Both are kept");
    second.settle();
    second.play("a");
    first.play("b");
    assert_eq!(saved_moves(first, second), ["CAa", "CFb"]);
}

#[test]
fn both_are_kept_even_if_the_stale_window_closes_at_once() {
    let (mut first, mut second, folder) = on_one_match();
    first.play("F");
    first.wait_until_saved(&folder, "\"CF\"");
    second.click_pit('A');
    assert_eq!(saved_moves(first, second), ["CA", "CF"]);
}

#[test]
fn each_window_keeps_the_settings_that_the_other_has_changed() {
    let (mut older, mut newer, folder) = on_one_match();
    older.press("Menu > Settings");
    newer.press("Menu > Settings > High contrast > 25");
    newer.wait_until_saved(&folder, "volume: 25");
    // The older window may still show 75 as chosen. Choosing it is a choice all the same.
    older.press("75");
    older.wait_until("it has caught up", |game| game.control("High contrast").on);
    drop(newer);
    let mut game = older.reopen("");
    game.press("Menu > Settings");
    assert!(game.control("High contrast").on && game.control("75").on);
}

#[test]
fn two_endings_of_one_match_both_reach_the_history() {
    let flags = "--position 0-0-0-0-2-1-2-2-2-2-2-2-22-11-S";
    let mut first = Game::start(flags).reopen("--speed 100");
    let (mut second, folder) = (first.second_window("--speed 100"), first.folder().to_owned());
    first.play("EF");
    first.wait_until_saved(&folder, "\"EF\"");
    second.play("FEF");
    drop(second);
    let mut game = first.reopen("");
    game.press("History");
    game.wait_until("it is listed", |game| game.has_control("Won 25–23"));
    assert!(game.has_control("Drew 24–24"));
}
