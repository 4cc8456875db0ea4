//! Finished matches are kept, and each counts once.

use std::fs;

use crate::driver::*;

pub fn open_history(game: &mut Game) -> Vec<String> {
    let path = if game.has_control("Friends") { "History" } else { "Menu > Home > History" };
    game.press(path);
    game.wait_until("it is read", |game| !game.shows("Reading"));
    game.entries()
}

/// What a screen reader says of a level's medal and record.
pub fn tally(game: &mut Game, level: &str) -> String {
    let mut labels =
        game.accessibility().into_iter().filter_map(|(_, it)| it.label().map(String::from));
    labels.find(|label| label.starts_with(level) && label.contains("drawn")).unwrap()
}

#[test]
fn results_add_up_by_game_and_level_and_can_be_reviewed() {
    let mut game = Game::start(&format!("{GAME_END} --north easy --speed 100"));
    game.play("F");
    game.press("Rematch");
    game.play("F");
    let mut game = game.reopen(WIN);
    game.play("F");
    let mut game = game.reopen("");
    assert_eq!(open_history(&mut game).len(), 3);
    assert_eq!(tally(&mut game, "Easy"), "Easy. Won 0, drawn 0, lost 2.");
    assert_eq!(tally(&mut game, "Standard"), "Standard. Won 1, drawn 0, lost 0.");
    for words in ["Won 0 of 2", "Won 1 of 1", "25–23", "21–27", "Kalah · just now · with help"]
    {
        game.assert_shows(words);
    }
    game.press("Lost 21–27 to Easy");
    game.press("Graph");
    game.keys("Right");
    game.settle();
    assert_eq!(game.game().position().to_string(), "21:27");
}

#[test]
fn a_match_counts_once_through_undos_and_resumes_and_its_help_is_marked() {
    let mut game = Game::start("--position 0-0-0-0-2-1-2-2-2-2-2-2-22-11-S --speed 100");
    game.play("EF");
    assert!(open_history(&mut game)[0].starts_with("Drew 24–24"));
    game.keys("Esc Esc u u");
    let mut game = game.reopen("--speed 100");
    game.hint();
    game.play("FEF");
    let entries = open_history(&mut game.reopen("").reopen(""));
    assert_eq!(entries.len(), 1);
    assert!(
        entries[0].starts_with("Won 25–23 against Standard, with hints and undo"),
        "{entries:?}"
    );
}

#[test]
fn a_match_against_a_fixed_depth_has_a_result_and_a_tally() {
    let mut game = Game::start(&format!("{GAME_END} --north depth-3 --speed 100"));
    game.play("F");
    assert!(open_history(&mut game)[0].starts_with("Lost 21–27 to Depth 3"));
    assert_eq!(tally(&mut game, "Depth 3"), "Depth 3. Won 0, drawn 0, lost 1.");
}

#[test]
fn a_restart_after_the_end_is_another_match() {
    let mut game = Game::start(WIN);
    game.play("F");
    game.keys("u");
    game.keys("r");
    game.press("Menu > Restart");
    game.play("F");
    assert_eq!(open_history(&mut game).len(), 2);
}

#[test]
fn a_whole_match_without_help_is_not_marked() {
    let mut game = Game::start("--seeds 3 --north easy --random-seed 1 --speed 1000");
    while game.turn() != Turn::MatchOver {
        let hard = mancala_engine::Level::find(game.game().rules(), "hard").unwrap();
        let best = mancala_engine::choose(game.game(), &hard, 1, &false.into()).unwrap();
        game.play(&best.to_string());
    }
    game.keys("u r");
    assert!(!open_history(&mut game)[0].contains("with"), "seeing the end again is no help");
    assert_eq!(tally(&mut game, "Easy"), "Easy, medal won. Won 1, drawn 0, lost 0.");
}

#[test]
fn demos_and_records_that_were_opened_finished_do_not_count() {
    let mut game = Game::start("--watch --speed 1000");
    game.wait_until("a match ends", |game| game.shows("Matches so far"));
    let record = mancala_rules::Record::new(game.game().clone());
    game.paste(&record.to_string());
    assert!(game.has_control("Begin"));
    assert!(open_history(&mut game.reopen("")).is_empty());
}

#[test]
fn format_1_of_the_history_and_of_progress_opens() {
    let mut game = Game::with_sample("1-history", "--seeds 4");
    assert!(open_history(&mut game)[0].starts_with("Won 25–23 against Standard, with hints"));
    game.press("Back > Learn > Lessons");
    assert!(game.control("1. Sowing").name.ends_with("done"));
}

#[test]
fn a_long_history_has_pages_and_a_damaged_entry_is_set_aside() {
    let mut game = Game::start(WIN);
    game.play("F");
    let folder = game.quit();
    let text = String::from_utf8(files(folder.path()).pop_last().unwrap().1).unwrap();
    let id_line = text.lines().find(|line| line.trim().starts_with("id:")).unwrap();
    for id in 1..=45_u64 {
        let copy = if id == 45 { "(".into() } else { text.replace(id_line, &format!("id: {id},")) };
        fs::write(folder.path().join(format!("played-{id:016x}.ron")), copy).unwrap();
    }
    let mut game = Game::start_in(folder, "");
    game.wait_until("it says so", |game| game.shows("set aside"));
    game.press("OK");
    assert_eq!(open_history(&mut game).len(), 20);
    assert_eq!(tally(&mut game, "Standard"), "Standard. Won 45, drawn 0, lost 0.");
    game.press("Next > Next");
    game.assert_shows("Page 3 of 3");
    game.press("Back");
    assert!(game.has_control("Settings"));
    assert!(game.quit().path().join("played-000000000000002d.set-aside-1.ron").exists());
}

#[test]
fn leaving_a_review_from_the_history_returns_there() {
    let mut game = Game::start(WIN);
    game.play("F");
    open_history(&mut game);
    game.press("Won > Leave");
    assert_eq!(game.entries().len(), 1);
    game.keys("Esc Esc");
    assert!(game.has_control("Rematch"));
}
