//! Lessons and puzzles, played on the real board.

use mancala_coach::Lesson;
use mancala_engine::Level;
use mancala_rules::{Ruleset, Side};
use mancala_text::Catalogue;

use crate::driver::*;

/// Follows the hints until the exercise is solved.
pub fn solve(game: &mut Game) {
    game.settle();
    while game.turn() != Turn::Solved {
        assert_eq!(game.turn(), Turn::Waiting, "after {}", game.moves());
        let letter = game.hint();
        game.play(&letter.to_string());
    }
}

#[test]
fn the_first_start_offers_a_lesson_in_which_a_wrong_move_is_shown_explained_and_taken_back() {
    let mut game = Game::start("--speed 30");
    assert!(game.has_control("Play"));
    game.press("Learn > Lessons > 1.");
    game.settle();
    game.assert_shows("Lesson 1 of");
    game.assert_shows("Pick pit 1");

    game.play("D");
    game.frames(300);
    assert_eq!((game.turn(), game.moves().as_str()), (Turn::Wrong, "D"));
    game.assert_no_drift();
    game.assert_shows("start with pit 1");
    game.click_pit('A');
    game.settle();
    assert_eq!(game.moves(), "", "the press that takes it back does not sow");

    solve(&mut game);
    game.assert_shows("Lesson done");
    game.press("Leave > Play");
    assert!(game.has_control("Undo") && game.moves().is_empty());
}

#[test]
fn every_lesson_plays_to_its_end_and_is_remembered() {
    for rules in Ruleset::all_built_in() {
        let lessons = Lesson::all().filter(|lesson| lesson.rules().name == rules.name).count();
        let mut game = Game::start(&format!("--game {} --speed 1000", rules.short_name()));
        game.press("Menu > Home > Learn > Lessons > 1.");
        for number in 1..=lessons {
            solve(&mut game);
            game.assert_shows(&format!("Lesson {number} of {lessons}"));
            game.press(if number < lessons { "Next lesson" } else { "Play a match" });
        }
        assert_eq!(*game.game().position(), rules.opening(Side::South));
        let weakest = Level::ladder(&rules).remove(0);
        game.assert_shows(&Catalogue::english().words().level_title(weakest.id()));
        assert!(!game.has_control("Leave"));
        let mut game = game.reopen("");
        game.press("Menu > Home > Learn > Lessons");
        let ticks = game.controls().iter().filter(|it| it.name.ends_with(", done")).count();
        assert_eq!(ticks, lessons);
    }
}

#[test]
fn a_lesson_can_be_taken_by_keyboard_alone() {
    let mut game = Game::start("--speed 30 --seeds 4");
    game.keys("Esc");
    for way in ["Home", "Learn"] {
        game.tab_to(way);
        game.keys("Enter");
        game.look();
    }
    game.tab_to("Lessons");
    game.keys("Enter");
    game.look();
    game.keys("Enter");
    game.settle();
    assert_eq!(game.focused_pit(), Some('A'));
    game.keys("4");
    game.settle();
    assert_eq!(game.focused().unwrap().label, "Try again");
    game.keys("Enter");
    for key in ["1", "6"] {
        game.settle();
        game.keys(key);
    }
    game.settle();
    assert_eq!(game.focused().unwrap().label, "Next lesson");
    game.keys("Enter");
    game.settle();
    game.assert_shows("Lesson 2 of");
    assert!(game.focused_pit().is_some());
}

#[test]
fn an_exercise_leaves_the_match_as_it_was() {
    let mut game = Game::for_two("--moves CF --speed 100");
    game.press("Menu > Home > Learn > Today");
    solve(&mut game);
    game.press("Leave");
    game.back_to_the_table();
    assert_eq!(game.moves(), "CF");
    game.assert_no_drift();
    game.press("Menu > Home > Learn > Lessons > 2.");
    assert_eq!(game.reopen("").moves(), "CF");
}

#[test]
fn a_lesson_points_at_what_it_talks_about() {
    let mut game = Game::start("--speed 30");
    game.press("Learn > Lessons > 1.");
    game.settle();
    game.assert_shows("Pick pit 1");
    assert!(game.has_mark(Sign::Pointer, 'A') && !game.has_mark(Sign::Pointer, 'F'));
    game.play("A");
    game.point(bevy::math::Vec2::ONE);
    game.frames(1);
    game.assert_shows("Sow pit 6");
    assert!(game.has_mark(Sign::Pointer, 'F'));
}

#[test]
fn redo_does_not_bring_back_a_wrong_move() {
    for take_back in ["Space", "u"] {
        let mut game = Game::start("--speed 30");
        game.press("Learn > Lessons > 1.");
        game.settle();
        game.play("D");
        game.keys(&format!("{take_back} r"));
        assert_eq!(game.moves(), "");
    }
}

#[test]
fn a_lesson_leads_on_only_once_it_is_solved_and_the_last_to_one_that_was_left_out() {
    let mut game = Game::start("--game bestemshe --speed 1000");
    game.press("Menu > Home > Learn > Lessons > 3.");
    game.settle();
    assert!(!game.has_control("Next") && !game.has_control("Play"));
    solve(&mut game);
    game.press("Next lesson");
    game.assert_shows("Lesson 1 of 3");
}

#[test]
fn the_arrows_go_round_the_games_and_keep_the_focus() {
    let mut game = Game::start("--seeds 4");
    game.press("Menu > Home > Learn > Lessons");
    game.tab_to("Sungka");
    for rules in Ruleset::all_built_in().skip(1).chain([Ruleset::default()]) {
        game.keys("Enter");
        game.look();
        let lessons = Lesson::all().filter(|it| *it.rules() == rules).count();
        game.assert_shows(&rules.name);
        game.assert_shows(&format!("0 of {lessons} done"));
    }
    game.press("Bestemshe > 1.");
    assert_eq!(game.game().rules().name, "Bestemshe");
}

#[test]
fn a_new_player_is_offered_the_first_lesson_until_they_move_or_learn() {
    let mut game = Game::start("--speed 1000");
    game.press("Play");
    game.wait_until("it is offered", |game| game.has_control("Teach me"));
    game.press("Teach me");
    game.assert_shows("Lesson 1 of");
    game.press("Leave");
    assert!(game.has_control("Teach me"));
    game.play("A");
    assert!(!game.has_control("Teach me"));
    game.keys("u");
    assert!(game.moves().is_empty() && !game.has_control("Teach me"));

    let mut game = Game::start("--game oware --speed 1000");
    game.wait_until("it is offered", |game| game.has_control("Teach me"));
    game.press("Teach me");
    assert_eq!(game.game().rules().name, "Oware");
    solve(&mut game);
    game.press("Leave");
    assert!(game.has_control("Hint") && !game.has_control("Teach me"));
}

#[test]
fn learn_leads_with_the_first_lesson_that_is_not_done_and_then_with_a_puzzle() {
    let mut game = Game::start("--game bestemshe --speed 1000");
    game.press("Menu > Home");
    for done in 0..3 {
        game.press("Learn");
        game.assert_shows(&format!("{done} of 3 done"));
        game.press("Start the lesson");
        game.assert_shows(&format!("Lesson {} of 3", done + 1));
        solve(&mut game);
        game.press("Leave");
    }
    game.press("Learn > A puzzle for you");
    game.assert_shows("Easy puzzle");
}
