//! The analysis board.

use mancala_engine::{Finding, Value};
use mancala_rules::{Bowl, Record, Ruleset, Side};

use crate::{driver::*, exercises::solve, mistakes::reviewed};

fn setting_up(game: &str) -> Game {
    let mut table = Game::start("--speed 100");
    table.press(&format!("{} > Learn > Analyse", way_to(game)));
    table
}

fn press_pits(game: &mut Game, letters: &str) {
    letters.chars().for_each(|letter| game.click_pit(letter));
}

#[test]
fn a_position_is_set_up_valued_shared_and_played() {
    let mut game = setting_up("Kalah");
    game.press("Board > Clear");
    press_pits(&mut game, "EEFaac");
    game.click_at(game.bowl_rect(Bowl::Store(Side::North)).center());
    game.press("Remove");
    press_pits(&mut game, "aB");
    game.frames(1);
    let position = "0-0-0-0-2-1-1-0-1-0-0-0-0-1-S";
    assert_eq!(game.game().position().to_string(), position);
    game.assert_no_drift();

    // F first lets every seed reach the store: 3 against 3. E first gives one away.
    let worth = |letter, margin, is_best| {
        Mark::Worth(pit(letter), Finding::Worth(Value::Proven(margin)), is_best)
    };
    game.wait_until("it is proven", |game| game.marks().contains(&worth('F', 0, true)));
    assert!(game.has_mark(Sign::Worth, 'E'));

    game.press("Done > Share");
    game.frames(1);
    let link = game.output().clipboard.clone();
    assert_eq!(Record::from_link(&link).unwrap().game().position().to_string(), position);

    game.press("Play > Perfect");
    game.assert_shows("Perfect");
    game.play("F");
    assert_eq!(game.reopen("").game().start().to_string(), position);
}

#[test]
fn an_impossible_position_says_why_and_cannot_be_played() {
    let mut game = setting_up("Kalah");
    game.press("Board > Clear");
    press_pits(&mut game, "AB");
    game.frames(1);
    game.assert_shows("North's row is empty");
    assert_eq!(game.seeds().len(), 2);
    assert!(!game.control("Done").enabled && !game.has_any_mark(Sign::Worth));
    game.click_pit('c');
    assert!(game.control("Done").enabled);

    for _ in 0..250 {
        game.click_pit('A');
    }
    game.assert_shows("no more than 250 seeds");
    assert_eq!(game.seeds().len(), 250);
}

#[test]
fn in_every_game_either_side_sows_and_each_move_has_a_value() {
    for rules in Ruleset::all_built_in() {
        let mut game = setting_up(&rules.name);
        game.press("Board > North > Done");
        for _ in 0..3 {
            let legal = game.game().legal_moves();
            game.wait_until("all have one", |game| {
                legal.iter().all(|it| game.has_mark(Sign::Worth, it.letter()))
            });
            game.play(&legal[1].to_string());
        }
        let moves = game.moves();
        assert!(moves.starts_with('b'));
        game.press("Back > Back");
        game.keys("r");
        assert_eq!(game.moves(), moves[..2]);
        game.press("Leave");
        assert!(game.has_control("Friends"));
    }
}

#[test]
fn a_pit_can_be_burnt_and_opened_again_by_keyboard() {
    let mut game = setting_up("Sungka");
    game.tab_to("Remove");
    game.keys("Enter 7 7 7 7 7 7 7 7");
    assert!(game.game().position().is_burnt(pit('G')));
    game.tab_to("Add");
    game.keys("Enter 7 7 9");
    assert_eq!(game.game().position().row(Side::South), [7, 7, 7, 7, 7, 7, 1]);
    game.tab_to("South's head");
    game.keys("Enter");
    assert_eq!(game.game().position().score().of(Side::South), 1);
}

#[test]
fn the_match_on_the_table_can_be_analysed_and_comes_back_as_it_was() {
    let mut game = Game::start("--moves C --speed 100");
    game.press("Menu > Analyse");
    game.play("Fb");
    game.press("Set up");
    press_pits(&mut game, "AA");
    game.press("Done > Leave");
    assert_eq!(game.moves(), "C");
    game.frames(1);
    game.assert_no_drift();
}

#[test]
fn done_keeps_a_position_that_was_set_up_and_cancel_goes_back() {
    let mut game = setting_up("Kalah");
    press_pits(&mut game, "AA");
    game.press("Done");
    game.assert_shows("Analysis");
    assert_eq!(game.game().position().row(Side::South), [6, 4, 4, 4, 4, 4]);

    game.play("Ba");
    game.press("Back > Set up > Board > Clear > Cancel");
    assert_eq!(game.moves(), "B");
    game.keys("r");
    assert_eq!(game.moves(), "Ba");
    game.assert_no_drift();

    game.press("Menu > Home > Learn > Analyse > Cancel");
    assert!(game.has_control("Friends"));
}

#[test]
fn done_leads_back_to_the_review_or_the_retry_that_was_analysed() {
    let mut game = reviewed("");
    game.play("EF");
    game.press("Menu > Analyse > Back > Set up > Done > Menu > Analyse > Leave");
    game.assert_shows("Exploring");
    assert_eq!(game.moves(), "EF");

    game.press("Return > Try again > Menu > Analyse > Leave");
    game.assert_shows("Find a better move");
    game.press("Review > Leave");
    assert_eq!(game.game(), Game::start(BLUNDER).game());
}

#[test]
fn done_leads_back_to_the_lesson_that_was_analysed() {
    let mut game = Game::start("--speed 100");
    game.press("Learn > Lessons > 1.");
    game.settle();
    game.play("C");
    game.watch_it_out();
    game.press("Menu > Analyse > Leave");
    game.settle();
    game.assert_shows("Not quite");
    game.press("Try again");
    solve(&mut game);
    game.press("Leave");
    assert!(game.has_control("Friends"));
}
