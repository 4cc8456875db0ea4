//! Medals, the next level, and a series of rematches.

use std::fs;

use mancala_engine::Level;
use mancala_rules::{Ruleset, Side};
use mancala_text::Catalogue;

use crate::driver::*;

fn kalahs_level(rung: usize) -> Level {
    Level::ladder(&Ruleset::default()).swap_remove(rung)
}

fn title(level: &Level) -> String {
    Catalogue::english().words().level_title(level.id())
}

fn medals(game: &mut Game) -> String {
    let mut labels =
        game.accessibility().into_iter().filter_map(|(_, it)| it.label().map(String::from));
    labels.find(|label| label.starts_with("Medals")).unwrap_or_default()
}

#[test]
fn a_win_earns_a_medal_that_lasts_and_offers_the_next_level() {
    let (first, second) = (kalahs_level(0), kalahs_level(1));
    let mut game = Game::start(&format!("{WIN} --north {}", first.id()));
    game.play("F");
    game.assert_shows(&format!("A medal for beating {}", title(&first)));
    game.press("Rematch");
    game.play("F");
    assert!(!game.shows("A medal"), "it is earned once");
    game.press("Next level");
    game.assert_shows(&title(&second));
    assert_eq!(*game.game().position(), game.game().rules().opening(Side::South));

    let mut game = game.reopen("");
    game.press("Menu > Home");
    game.wait_until("it is shown", |game| medals(game).starts_with("Medals: 1 of"));
    game.assert_shows(&format!("against {}", title(&second)));
}

#[test]
fn a_loss_leads_to_the_review_and_a_run_of_them_to_an_easier_level() {
    let mut game = Game::start(&format!("{GAME_END} --speed 100 --north {}", kalahs_level(2).id()));
    for _ in 0..2 {
        game.play("F");
        game.keys("Tab");
        assert_eq!(game.focused().unwrap().label, "Review");
        assert!(!game.has_control("Easier") && !game.has_control("Next level"));
        game.press("Rematch");
    }
    game.play("F");
    game.assert_shows("Series: You 0, Computer 3");
    game.press("Easier level");
    game.assert_shows(&title(&kalahs_level(1)));
}

#[test]
fn a_rematch_alternates_the_opener_and_keeps_the_score() {
    let mut game = Game::for_two("--seeds 3 --speed 1000");
    let mut wins = [0, 0];
    for opener in [Side::South, Side::North, Side::South] {
        assert_eq!(game.game().start().to_move(), opener);
        while game.turn() != Turn::MatchOver {
            game.play(&game.game().legal_moves()[0].to_string());
        }
        wins[game.game().position().score().leader().unwrap().index()] += 1;
        game.press("Rematch");
        game.assert_shows(&format!("Series {}–{}", wins[0], wins[1]));
    }
}

#[test]
fn a_history_in_format_1_earns_its_medals() {
    let folder = tempfile::TempDir::new().unwrap();
    for entry in fs::read_dir("tests/data/saves/1-history").unwrap().flatten() {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    let mut game = Game::start_in(folder, "");
    game.wait_until("it is shown", |game| medals(game).starts_with("Medals: 1 of"));
}

#[test]
fn a_level_that_could_bank_the_board_gets_a_turn_limit_unless_the_player_objects() {
    for (path, limit) in [("Master", Some(2)), ("Master > None", None), ("Master > Steady", None)] {
        let mut game = Game::start("");
        game.press(&format!("Sungka > Options > {path}"));
        assert_eq!(game.shows("before you move"), limit.is_some());
        game.press("Play");
        assert_eq!(game.game().rules().turn_limit, limit, "{path}");
    }
}
