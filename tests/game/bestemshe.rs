//! Toguz kumalak's small board.

use std::fs;

use mancala_rules::Ruleset;

use crate::driver::*;

fn assert_is_bestemshe(game: &Game) {
    assert_eq!(game.game().rules(), &Ruleset::built_in("bestemshe").unwrap());
}

#[test]
fn it_is_offered_under_toguz_kumalak_and_has_no_card() {
    let mut game = Game::start("");
    assert!(!game.has_control("Bestemshe") && !game.has_control("Small board"));
    game.press("Toguz kumalak > Options");
    assert!(game.control("Large board").on);
    game.press("Small board");
    assert!(game.control("Toguz kumalak").on && !game.control("Large board").on);
    game.press("Play");
    assert_is_bestemshe(&game);
    game.play("C");
    game.settle();
    assert_eq!(game.moves().len(), 2);
    game.assert_no_drift();
    game.press("Menu > New match");
    assert!(game.control("Small board").on && !game.has_control("Bestemshe"));
}

#[test]
fn what_was_made_from_its_rules_file_opens_as_the_built_in_game() {
    const SAVE: &str = "match-000000000000002a.ron";
    let folder = tempfile::TempDir::new().unwrap();
    fs::copy(format!("tests/data/saves/1-bestemshe/{SAVE}"), folder.path().join(SAVE)).unwrap();
    let mut saved = Game::start_in(folder, "");
    saved.assert_shows("Ana");
    let mut linked = Game::start("");
    linked.paste(include_str!("../../crates/rules/tests/samples/bestemshe-link.txt"));
    for game in [saved, linked] {
        assert_is_bestemshe(&game);
        assert_eq!(game.moves(), "CcE");
    }
    assert_is_bestemshe(&Game::start("--game assets/games/bestemshe.ron"));
}
