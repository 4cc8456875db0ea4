//! Puzzles: browsing them, wrong answers, and the daily one.

use std::{
    fs,
    time::{SystemTime, UNIX_EPOCH},
};

use mancala_coach::{Exercise, Grade, Puzzle, Theme};
use mancala_rules::Ruleset;
use mancala_text::Catalogue;

use crate::{driver::*, exercises::solve};

fn first_of(rules: &Ruleset, grade: Grade) -> Puzzle {
    Puzzle::all().find(|it| it.rules() == rules && it.grade() == grade).unwrap()
}

fn on_the_table(game: &Game) -> Puzzle {
    Puzzle::all()
        .find(|it| it.start().start() == game.game().start() && it.rules() == game.game().rules())
        .unwrap()
}

fn press_the_first_listed(game: &mut Game) {
    let is_listed = |label: &String| label.contains("puzzle") && label.ends_with(char::is_numeric);
    let labels = game.controls().into_iter().map(|control| control.label);
    let first = labels.filter(|label| !label.contains('\n')).find(is_listed).unwrap();
    game.press(&first);
}

/// With no hint. The computer may defend otherwise than the solution does, so this asks it again.
fn solve_unaided(game: &mut Game) {
    game.settle();
    let exercise = Exercise::Puzzle(on_the_table(game));
    while game.turn() != Turn::Solved {
        game.play(&exercise.suggestion(game.game()).unwrap().to_string());
    }
}

#[test]
fn a_puzzle_of_each_game_is_solved_marked_and_opened_again() {
    for rules in Ruleset::all_built_in() {
        let mut game = Game::start(&format!("--game {} --speed 1000", rules.short_name()));
        game.press("Menu > Home > Learn > Puzzles > Grade > Medium > Medium puzzle 1");
        solve(&mut game);
        let puzzle = first_of(&rules, Grade::Medium);
        game.assert_shows(&Catalogue::english().about(&rules).puzzle_idea(puzzle).unwrap());
        assert!(game.shows("Solved") && !game.shows("first try"));
        game.press("Leave > Medium puzzle 2");
        solve_unaided(&mut game);
        game.assert_shows("Solved at the first try");

        let mut game = game.reopen("");
        game.press("Menu > Home > Learn > Puzzles > Grade > Medium");
        game.assert_shows("2 of");
        assert!(game.has_control("Medium puzzle 2, solved at the first try"));
        game.press("Medium puzzle 1, solved with help");
        assert_eq!(*game.game(), puzzle.start());
    }
}

#[test]
fn a_hint_or_a_wrong_try_is_remembered_after_a_reload_and_in_another_window() {
    let hint: fn(&mut Game) = |game| _ = game.hint();
    let wrong_try: fn(&mut Game) = |game| {
        let right = on_the_table(game).solution()[0];
        let wrong = game.game().legal_moves().into_iter().find(|&it| it != right);
        game.play(&wrong.unwrap().to_string());
    };
    for (help, reloads) in [(hint, true), (wrong_try, true), (hint, false)] {
        let mut game = Game::start("--speed 1000");
        let mut other = game.second_window("--speed 1000");
        other.press("Learn > Today");
        other.settle();
        help(&mut other);
        drop(other);
        if reloads {
            game = game.reopen("--speed 1000");
        }
        game.press("Learn > Today");
        solve_unaided(&mut game);
        assert!(!reloads || !game.shows("first try"));
        let saved = files(game.quit().path()).into_values().map(String::from_utf8);
        let solved = saved.flatten().filter(|text| text.contains("first_try"));
        assert_eq!(Vec::from_iter(solved.map(|it| it.contains("first_try: true"))), [false; 2]);
    }
}

#[test]
fn a_theme_lists_just_its_puzzles() {
    let mut game = Game::start("");
    game.press("Learn > Puzzles > Grade > Sacrifice");
    let of_kalah = Puzzle::all().filter(|it| it.rules().name == "Kalah");
    let sacrifices: Vec<_> =
        of_kalah.filter(|it| it.themes().contains(&Theme::Sacrifice)).collect();
    game.assert_shows(&format!("0 of {} solved", sacrifices.len()));
    press_the_first_listed(&mut game);
    assert_eq!(on_the_table(&game), sacrifices[0]);
}

#[test]
fn skipping_goes_through_all_of_the_chosen_theme_before_any_comes_again() {
    let mut game = Game::start("--game oware");
    let of_oware: Vec<_> = Puzzle::all().filter(|it| it.rules().name == "Oware").collect();
    let count = |theme: &Theme| of_oware.iter().filter(|it| it.themes().contains(theme)).count();
    let theme = Theme::ALL.into_iter().filter(|it| count(it) > 2).min_by_key(count).unwrap();
    let title = Catalogue::english().words().theme_title(theme);
    game.press(&format!("Menu > Home > Learn > Puzzles > Grade > {title}"));
    press_the_first_listed(&mut game);
    let mut seen = Vec::new();
    for _ in 0..count(&theme) {
        let puzzle = on_the_table(&game);
        assert!(puzzle.themes().contains(&theme) && !seen.contains(&puzzle));
        seen.push(puzzle);
        game.press("Skip");
    }
    assert_eq!(on_the_table(&game), seen[0]);
}

#[test]
fn every_wrong_first_move_is_refuted_on_the_board_and_then_taken_back() {
    let mut refuted = 0;
    for rules in Ruleset::all_built_in() {
        let puzzle = first_of(&rules, Grade::Hard);
        let mut game = Game::start(&format!("--game {} --speed 1000", rules.short_name()));
        game.press("Menu > Home > Learn > Puzzles > Grade > Hard > Hard puzzle 1");
        game.settle();
        for wrong in
            puzzle.start().legal_moves().into_iter().filter(|&it| it != puzzle.solution()[0])
        {
            let (exercise, mut expected) = (Exercise::Puzzle(puzzle), puzzle.start());
            expected.play(wrong).unwrap();
            let answer = exercise.question(&expected).map(answer);
            for pit in exercise.refutation(&expected, answer.as_ref()) {
                expected.play(pit).unwrap();
                refuted += 1;
            }
            game.play(&wrong.to_string());
            game.watch_it_out();
            game.assert_shows("Not quite");
            assert_eq!(*game.game(), expected);
            game.assert_no_drift();
            game.press("Try again");
            game.settle();
            assert_eq!((game.game(), game.turn()), (&puzzle.start(), Turn::Waiting));
        }
        solve_unaided(&mut game);
        assert!(!game.shows("first try"));
    }
    assert!(refuted > 0);
}

#[test]
fn the_next_puzzle_is_harder_after_first_try_solves_and_not_after_hinted_ones() {
    for (solve, grade) in [(solve_unaided as fn(&mut Game), Grade::Medium), (solve, Grade::Easy)] {
        let mut game = Game::start("--speed 1000");
        game.press("Sungka > Learn > Puzzles > A puzzle for you");
        for _ in 0..3 {
            assert_eq!(on_the_table(&game).grade(), Grade::Easy);
            solve(&mut game);
            game.press("Next");
        }
        assert_eq!(on_the_table(&game).grade(), grade);
    }
}

#[test]
fn each_game_has_a_dated_daily_puzzle_with_a_streak_and_a_result_to_share() {
    let today =
        || (SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() / 86_400) as u32;
    for rules in Ruleset::all_built_in() {
        let (day, folder) = (today(), tempfile::TempDir::new().unwrap());
        for earlier in [day - 1, day - 2, day - 4] {
            let name = format!("solved-daily-{}-{earlier}.ron", rules.short_name());
            fs::write(folder.path().join(name), "(version: 1, solved_at: 1)").unwrap();
        }
        let mut game = Game::start_in(folder, "--speed 1000");
        game.press(&format!("{} > Learn > Today", way_to(&rules.name)));
        // Midnight has just passed.
        if today() != day {
            continue;
        }
        let (puzzle, date) = (on_the_table(&game), Catalogue::english().words().date(day));
        assert_eq!(Some(puzzle), Puzzle::daily_of(&rules, day));
        game.assert_shows(&format!("{date} · Streak: 2 days"));
        solve(&mut game);
        game.press("Share");
        game.frames(1);
        let result = format!(
            "Mancala: the daily {} puzzle, {date}. Solved with help ✓ Streak: 3 days.",
            rules.name
        );
        assert_eq!(game.output().clipboard, result);
    }
}
