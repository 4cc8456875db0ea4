//! Files of games: kept, searched and gone through.

use bevy::prelude::*;

use crate::{backup::back_up, driver::*};

pub const CLUB: &str = r#"
[White "Ana"] [Black "Bo"] [WhiteElo "1500"] [BlackElo "1420"] [Date "2024.12.26"] 1. 76 98 2. 22 1-0
[White "Bo"] [Black "Cy"] 1. 76 87 0-1
[White "Cy"] [Black "Di"] 0-1
[White "Cy"] [Black "Ana"] 1. 98 98 1/2-1/2
[White "Bo"] [Black "Ana"] 1. 76 98 0-1
"#;

pub fn with_club(flags: &str) -> Game {
    let mut game = Game::for_two(flags);
    game.drop_file("club.pgn", CLUB);
    game.wait_for("5 games");
    game
}

/// The numbers of the games that are listed.
fn listed(game: &mut Game) -> String {
    game.frames(2);
    game.entries().iter().flat_map(|label| label.chars().next()).collect()
}

#[test]
fn a_file_is_kept_once_until_it_is_removed_and_is_in_no_backup() {
    let mut game = Game::for_two("");
    game.press("Menu");
    assert!(!game.has_control("Library"));

    let mut game = with_club("").reopen("--north human");
    game.press("Menu");
    game.wait_until("it is offered", |game| game.has_control("Library"));
    game.press("Library");
    game.wait_for("5 games");
    game.assert_shows("Elo 1500–1420 · 3 sows · 2024.12.26");
    game.drop_file("again.pgn", CLUB);
    game.wait_for("in your library already: 5");
    assert_eq!(listed(&mut game), "12345");

    game.keys("Esc Esc");
    assert!(!back_up(&mut game).contains("Ana"));
    game.press("Menu > Library > Files");
    assert_eq!(game.entries().len(), 1);
    game.press("Delete > Delete");
    assert!(game.entries().is_empty());
    let kept = files(game.reopen("").folder());
    assert!(!kept.keys().any(|name| name.starts_with("library-") || name.starts_with("games-")));
}

#[test]
fn the_list_is_filtered_by_player_and_result() {
    let mut game = with_club("");
    game.press("0–1");
    assert_eq!(listed(&mut game), "235");
    game.press("All > Search by player");
    "ana".split_inclusive(|_| true).for_each(|letter| game.type_text(letter));
    assert_eq!(listed(&mut game), "145");
    game.press("Won");
    assert_eq!(listed(&mut game), "15");
    game.press("Lost");
    game.assert_shows("No game matches");
}

#[test]
fn a_finished_game_opens_in_review_and_leads_to_the_next_and_back() {
    let mut game = with_club("--moves CF");
    game.press("0–1 > 2. Bo");
    game.frames(2);
    assert!(game.shows("Game 1 of 3") && game.shows("Cy won") && !game.has_control("Rematch"));
    assert!(!game.control("Previous game").enabled);
    game.press("Next game");
    game.frames(2);
    assert!(game.shows("Game 3 of 3") && game.shows("Ana won"), "one with no moves is passed");
    game.keys("k");
    game.frames(2);
    game.assert_shows("Game 1 of 3");
    game.press("Library");
    assert_eq!(listed(&mut game), "235");
    game.press("Back");
    assert_eq!(game.moves(), "CF", "the player's own match has waited");
}

#[test]
fn a_single_finished_record_opens_in_review_and_is_kept_too() {
    let mut game = Game::for_two("--moves CF");
    game.paste(
        "[Variant \"Kalah\"] [FEN \"0-0-0-0-0-1-1-0-0-0-0-0-24-22-S\"] [South \"Ana\"] 1. F",
    );
    assert!(game.has_control("Begin") && !game.has_control("Rematch"));
    game.press("Leave > Menu");
    assert_eq!(game.moves(), "CF");
    game.wait_until("it is kept", |game| game.has_control("Library"));
    game.press("Library");
    game.wait_for("Ana – North");
}

/// What a screen reader hears of each of the explorer's moves.
fn explored(game: &mut Game) -> Vec<String> {
    game.wait_until("it is read", |game| !game.shows("Reading"));
    game.frames(3);
    let names = game.controls().into_iter().map(|control| control.name);
    names.filter(|name| name.contains("South won:")).collect()
}

#[test]
fn the_explorer_counts_each_move_plays_it_and_leads_to_its_games() {
    let mut game = with_club("--game toguz").reopen("");
    game.press("Menu > Analyse > Explorer");
    assert_eq!(
        explored(&mut game),
        [
            "76(10), 3 games. South won: 1. Drawn: 0. North won: 2.",
            "98(10), 1 game. South won: 0. Drawn: 1. North won: 0."
        ]
    );
    game.press_named("76(10), 3");
    game.settle();
    assert_eq!(game.moves(), "G");
    assert!(explored(&mut game)[0].starts_with("98, 2 games"));

    game.press("Games");
    assert_eq!(listed(&mut game), "125");
    game.press("2. Bo");
    assert_eq!(game.moves(), "G", "it opens at that position");
    game.keys("j");
    game.press("Library > Back");
    assert_eq!((explored(&mut game).len(), &*game.moves()), (2, "G"), "the analysis has waited");
}

#[test]
fn on_a_phone_the_explorer_stays_open_along_a_line() {
    let mut game = with_club("--game toguz");
    game.resize(Vec2::new(390.0, 844.0), 1.0);
    game.press("Back > Menu > Analyse > Moves > Explorer");
    for (step, moves) in [("76(10)", "G"), ("98", "Gi"), ("Previous move", "G"), ("87", "Gh")] {
        explored(&mut game);
        game.press(step);
        assert_eq!(game.moves(), moves);
    }
    game.assert_shows("None of your games");
    game.keys("Esc");
    game.settle();
    game.assert_no_drift();
}

#[test]
fn the_explorer_counts_the_history_too_and_can_tell_it_apart() {
    const START: &str = "0-0-0-0-2-1-2-2-2-2-2-2-22-11-S";
    let mut game = Game::start(&format!("--position {START} --speed 100"));
    game.play("FEF");
    let mut game = game.reopen(&format!("--position {START} --north human"));
    game.press("Menu > Analyse > Explorer");
    game.wait_until("it is indexed", |game| !explored(game).is_empty());
    let own = "Pit 6, 1 game. South won: 1. Drawn: 0. North won: 0.";
    assert_eq!(explored(&mut game), [own]);

    let record = |moves| format!("[Variant \"Kalah\"] [FEN \"{START}\"] {moves}\n");
    game.drop_file("two.ogn", record("1. F 0-1") + &record("1. E *"));
    game.wait_for("2 games");
    game.press("Back");
    assert_eq!(explored(&mut game)[0], "Pit 6, 2 games. South won: 1. Drawn: 0. North won: 1.");
    game.press("History");
    assert_eq!(explored(&mut game), [own]);
    game.press("Library");
    assert_eq!(explored(&mut game).len(), 2);
}

#[test]
fn a_variation_stays_with_its_game_which_is_no_unfinished_match() {
    let mut game = with_club("--moves C --speed 100");
    game.press("1. Ana");
    game.play("A");
    let mut game = game.reopen("");
    assert_eq!(game.moves(), "C");
    game.press("Menu");
    game.wait_until("it is offered", |game| game.has_control("Library"));
    assert!(!game.has_control("Unfinished"));
    game.press("Library");
    game.wait_for("5 games");
    game.press("1. Ana > Report > Variations");
    assert!(game.has_control("(1. 19)"));
}
