//! Records as players keep them: opened, and saved again with nothing lost.

use std::fs;

use crate::driver::*;

fn drop_sample(game: &mut Game, name: &str) {
    game.drop_file(name, fs::read(format!("crates/rules/tests/data/records/{name}")).unwrap());
}

fn exported(game: &mut Game) -> String {
    game.press("Menu > Share > Copy record");
    game.output().clipboard.clone()
}

#[test]
fn a_file_that_is_not_utf_8_opens_and_says_that_letters_were_lost() {
    let mut game = Game::for_two("");
    drop_sample(&mut game, "windows-1251.pgn");
    game.wait_until("it opens", |game| game.moves() == "AgDhAdIh");
    game.assert_shows("some letters could not be read");
}

#[test]
fn a_scoresheet_shows_its_names_and_result() {
    let mut game = Game::for_two("");
    drop_sample(&mut game, "scoresheet.txt");
    game.wait_for("Drawn");
    assert!(game.shows("Айдос") && !game.shows("Warning"));
    assert!(exported(&mut game).contains("1. 19"));

    let mut game = Game::for_two("");
    game.paste("2019-05-12\nAna - Bo\n1\t19\t76\nResult 1 - 0");
    game.settle();
    game.assert_shows("Ana won");
}

#[test]
fn clocks_a_result_and_a_faulty_variation_are_all_saved_again() {
    let mut game = Game::for_two("");
    game.paste("[Variant \"Oware\"] [Result \"1-0\"] 1. e1d2 (1. e1a1) d2b1 { [%clk 0:09:58] }");
    game.settle();
    game.assert_shows("the rest of that variation is kept as a comment");
    assert!(game.shows("South won") && !game.shows("%clk"));
    game.press("Menu");
    game.wait_until("it is kept", |game| game.has_control("Library"));
    let mut game = game.reopen("");
    game.press("Menu");
    game.wait_until("it is offered", |game| game.has_control("Library"));
    game.press("Library");
    game.wait_for("1 game");
    game.press("1. South");
    let text = exported(&mut game);
    for kept in ["[Result \"1-0\"]", "{ illegal: e1a1 }", "{ [%clk 0:09:58]"] {
        assert!(text.contains(kept), "{text}");
    }
}

#[test]
fn a_game_picked_from_several_tells_of_its_faulty_variation() {
    let mut game = Game::for_two("");
    game.paste("[South \"Ana\"]\n1. A c\n\n[South \"Bo\"]\n1. B a (b B)");
    game.wait_for("2 games");
    game.press("2. Bo");
    game.assert_shows("Warning: line 5: move 3 (B) is illegal");
}
