//! Watching a record or a finished match again.

use crate::driver::*;

fn watch_it_again(game: &mut Game) {
    game.keys("Esc");
    game.press("Watch again");
}

fn wait_for_the_end(game: &mut Game) {
    game.wait_until("it has ended", |game| game.turn() == Turn::Still);
    game.frames(1);
}

#[test]
fn a_finished_match_is_sown_again_move_by_move_and_nothing_is_saved() {
    let mut game = Game::start(&format!("{BLUNDER} --speed 100"));
    let (played, folder) = (game.game().clone(), game.folder().to_owned());
    game.wait_until_saved(&folder, "DeCd");
    game.look();
    let (saved, lines) = (files(&folder), game.trace().len());
    watch_it_again(&mut game);
    for _ in 0..2 {
        wait_for_the_end(&mut game);
        assert_eq!(game.game(), &played);
        game.assert_shows("Standard wins");
        game.assert_no_drift();
        assert_eq!(files(&folder), saved);
        game.press("Watch again");
        assert_ne!(game.game(), &played);
    }
    let sown = game.trace().split_off(lines);
    for (moves, position) in played.positions().iter().enumerate() {
        assert!(sown[moves].ends_with(&position.to_string()), "{}", sown[moves]);
    }
    game.press("Leave");
    assert_eq!((game.game(), game.turn()), (&played, Turn::MatchOver));
}

#[test]
fn a_record_has_its_names_and_commentary_and_can_be_paused_and_stepped() {
    let mut game = Game::start("--speed 4");
    let mut record =
        mancala_rules::Record::new(Game::for_two(&format!("{CAPTURE} --moves Ba")).game().clone());
    record.set_name(mancala_rules::Side::South, "Ana");
    game.paste(&record.to_string());
    watch_it_again(&mut game);
    game.keys("s");
    game.wait_for("Ana captures 8 seeds!");
    game.frames(200);
    game.click_pit('a');
    assert_eq!(game.moves(), "B");
    game.keys("u");
    assert!(game.moves().is_empty() && !game.shows("captures"));
    game.press("Play");
    wait_for_the_end(&mut game);
    game.assert_shows("The record ends here.");
    game.press("Leave");
    assert_eq!((game.moves().as_str(), game.turn()), ("Ba", Turn::Waiting));
}

#[test]
fn a_review_is_watched_whole_and_waits_where_it_was() {
    let mut game = Game::start(&format!("{BLUNDER} --speed 100"));
    let played = game.moves();
    game.press("Review");
    watch_it_again(&mut game);
    wait_for_the_end(&mut game);
    assert_eq!(game.moves(), played);
    game.press("Leave");
    assert!(game.moves().len() < played.len());
    game.press("Leave");
    assert_eq!(game.turn(), Turn::MatchOver);
}

#[test]
fn rounds_and_secret_choices_play_through() {
    let mut game =
        Game::start("--watch --game sungka --together --rounds 2 --random-seed 1 --speed 1000");
    game.wait_until("it is over", |game| game.game().position().is_over());
    let played = game.game().clone();
    game.paste(&mancala_rules::Record::new(played.clone()).to_string());
    watch_it_again(&mut game);
    wait_for_the_end(&mut game);
    assert_eq!(game.game(), &played);
}

#[test]
fn a_match_under_way_is_not_offered() {
    let mut game = Game::for_two("--moves CF");
    game.press("Menu");
    assert!(!game.has_control("Watch again"));
}

#[test]
fn analysing_the_playback_of_an_unfinished_match_counts_as_help_with_it() {
    let mut game = Game::start("--speed 4");
    game.paste("[Event \"?\"]\n1. A c");
    watch_it_again(&mut game);
    game.press("Menu > Analyse > Leave > Leave");
    let folder = game.folder().to_owned();
    game.wait_until_saved(&folder, "hints: true");
}

#[test]
fn no_second_analysis_is_offered_while_one_waits() {
    let mut game = Game::start(BLUNDER);
    game.press("Menu > Analyse");
    watch_it_again(&mut game);
    game.press("Menu");
    assert!(game.has_control("Settings") && !game.has_control("Analyse"));
}
