//! A review shows its mistakes on the board, sets them as exercises, and keeps what is explored.

use mancala_engine::{Effort, Finding, Moves, Question, Value};
use mancala_rules::{Bowl, Match, Pit, Record, Ruleset, Side};

use crate::driver::*;

/// South is to win from here, and the solver settles it at once.
const WON: &str = "--position 1-1-2-2-2-0-0-1-1-4-1-0-11-10-S --speed 100";

/// A finished review of [`BLUNDER`], on the position before its first move.
pub fn reviewed(flags: &str) -> Game {
    let mut game = review(Game::start(&format!("{BLUNDER} --speed 100 {flags}")), "Review");
    game.press("Report > Show");
    game
}

/// A finished review, on its summary.
pub fn review(mut game: Game, path: &str) -> Game {
    game.press(path);
    finish(&mut game);
    game
}

pub fn finish(game: &mut Game) {
    game.wait_until("all is proven", |game| game.control("Graph").name.contains("proven"));
    game.frames(2);
}

/// What the board says each move is worth.
fn values(game: &Game) -> Vec<(Pit, f32)> {
    let value = |mark: &Mark| match *mark {
        Mark::Worth(pit, Finding::Worth(value), _) => Some((pit, Value::seeds(value))),
        _ => None,
    };
    game.marks().iter().filter_map(value).collect()
}

/// A review of South always sowing its last pit, against Perfect.
pub fn careless() -> Game {
    let mut game = Game::start(&format!("{WON} --north perfect --random-seed 1"));
    while game.turn() == Turn::Waiting {
        game.play(&game.game().legal_moves().last().unwrap().to_string());
    }
    review(game, "Review")
}

#[test]
fn it_opens_on_a_summary_and_begins_at_a_mistake_with_both_moves_drawn() {
    let mut game = careless();
    game.assert_shows("Your accuracy: ");
    assert!(!game.shows("best play") && values(&game).is_empty());
    game.press("Begin");
    let before = game.game().clone();
    assert!(!before.moves().is_empty(), "South's first move is the best one");
    assert!(game.has_control("Why pit"));
    let worth = values(&game);
    let best = worth.iter().map(|it| it.1).fold(f32::MIN, f32::max);
    let worth_of = |path: &[_]| worth.iter().find(|it| sowing(&before, it.0) == path).unwrap().1;
    let (mistake, better) = (game.path(Route::Mistake).unwrap(), game.path(Route::Better).unwrap());
    assert!(worth_of(&better) == best && worth_of(&mistake) < best);

    game.press("Forward");
    game.settle();
    assert_eq!(sowing(&before, *game.game().moves().last().unwrap()), mistake);
}

#[test]
fn one_press_plays_out_the_punishment_and_one_the_better_line() {
    let mut game = reviewed("");
    for (button, first, margin) in [("Why pit 4 fails", 'D', -2.0), ("Show me pit 5", 'E', 8.0)] {
        game.press(button);
        game.watch_it_out();
        assert!(game.moves().starts_with(first) && game.moves().contains(char::is_lowercase));
        game.assert_no_drift();
        // Both lines are best play after their first move, so its value holds to their end.
        let line = game.game().clone();
        let question =
            Question::Appraise { game: line.clone(), moves: Moves::All, effort: Effort::Prove };
        let sign = if line.position().to_move() == Side::South { 1.0 } else { -1.0 };
        assert_eq!(sign * answer(question).verdicts[0].value.seeds(), margin);
    }
    game.press("Back > Return");
    assert_eq!(game.moves(), "");
    assert!(game.path(Route::Better).is_some());
}

#[test]
fn every_game_draws_paths_that_the_rules_agree_with() {
    for rules in Ruleset::all_built_in() {
        let mut played = Match::new(rules.clone(), Side::South);
        // Sowing the first pit each time is bound to have lost something once seeds are banked.
        let banked = |game: &Match| Side::BOTH.map(|side| game.position().seeds(Bowl::Store(side)));
        let third = played.position().total_seeds() / 3;
        while played.moves().len() < 8 || banked(&played).iter().sum::<u8>() < third {
            played.play(played.legal_moves()[0]).unwrap();
        }
        let flags =
            format!("--game {} --moves {} --speed 100", rules.short_name(), played.moves_text());
        let mut game = Game::for_two(&flags);
        game.press("Menu > Review > Report");
        game.wait_until(&flags, |game| game.has_control("Show"));
        game.press("Show");
        // A pit under the mouse would show its own path.
        game.point(bevy::math::Vec2::ONE);
        game.wait_until(&flags, |game| game.path(Route::Better).is_some());
        let next = played.moves()[game.game().moves().len()];
        assert_eq!(game.path(Route::Mistake), Some(sowing(game.game(), next)));
        let mut others = game.game().legal_moves().into_iter().filter(|&pit| pit != next);
        assert!(others.any(|pit| game.path(Route::Better) == Some(sowing(game.game(), pit))));
    }
}

#[test]
fn next_mistake_sets_each_of_the_players_own_as_an_exercise() {
    let mut game = careless();
    game.press("Begin > Try again");
    let mut tried = Vec::new();
    loop {
        game.assert_shows("Find a better move");
        assert!(game.path(Route::Mistake).is_some() && game.path(Route::Better).is_none());
        assert!(values(&game).is_empty() && game.game().position().to_move() == Side::South);
        assert!(!tried.contains(&game.moves()));
        tried.push(game.moves());
        let best = game.hint();
        game.play(&best.to_string());
        game.assert_shows("is best");
        if !game.has_control("Next mistake") {
            break;
        }
        game.press("Next mistake");
        game.frames(1);
    }
    game.assert_shows(&format!(" of {}", tried.len()));
    assert!(tried.len() > 1);
}

#[test]
fn each_side_has_an_accuracy_and_the_report_says_how_it_is_found() {
    let mut game = careless();
    game.assert_shows("Perfect 100%");
    assert!(!game.shows("You 100%"));
    game.press("Report");
    game.assert_shows("Accuracy");
    game.assert_shows("100");
}

#[test]
fn a_phone_shows_progress_until_every_move_has_a_value_and_begin_waits_for_that() {
    let mut game = Game::start("--game oware --moves AaBbCcDdEeFf --size 360x640");
    game.press("Menu > Review");
    game.assert_shows("Going over the match");
    game.assert_shows("Looking at the moves");
    game.press("Begin");
    game.wait_until("it has begun", |game| {
        assert!(!game.shows("%"));
        !game.has_control("Begin")
    });
    assert!(!game.shows("Looking at the moves"));
}

#[test]
fn a_summary_names_a_turning_point_only_where_the_match_was_still_close() {
    let won = Game::start("--north rookie --moves CFdAfEbFDeFEfDdcCFBfFEFDFAFEFDecCdfEe");
    let mut game = review(won, "Review");
    game.assert_shows("You made 10 moves in a row.\nThe match turned at move 6.");
    game.press("Begin");
    assert!(game.shows("Their pit 3 was the turning point") && !game.has_control("Try again"));

    // By move 11, South is losing by 10 whatever it does.
    let lost = Game::start("--north casual --moves FdAbeAdEcAbBfFaAbCedfAcFBfefbEdCaF");
    let mut game = review(lost, "Review");
    game.assert_shows("Your best move was pit 6, at move 7.");
    assert!(!game.shows("turned at move 11"));
}

#[test]
fn next_tells_each_moment_once_and_then_leads_back_to_the_ending() {
    let mut game = careless();
    let mut told = Vec::new();
    game.keys("Tab Enter");
    loop {
        assert!(game.has_control("Show me pit") && !told.contains(&game.moves()));
        told.push(game.moves());
        if game.has_control("Finish") {
            break;
        }
        game.press("Next");
    }
    assert!((2..=5).contains(&told.len()), "{told:?}");
    game.press("Finish");
    assert!(game.has_control("Rematch"));
}

#[test]
fn explored_lines_are_kept_listed_exported_and_read_back() {
    let mut game = reviewed("");
    game.play("EF");
    game.press("Return");
    game.play("A");
    game.press("Moves");
    game.press_named("Variation at move 1: 5 6");
    assert_eq!(game.moves(), "EF");
    game.press("Back > Forward");
    assert_eq!(game.moves(), "EF", "Forward follows the variation");

    game.press("Report > Copy record");
    game.frames(1);
    let text = game.output().clipboard.clone();
    let record = Record::parse(&text).unwrap();
    let lines: Vec<_> = record.variations().collect();
    assert_eq!(lines, [(0, &[pit('E'), pit('F')][..]), (0, &[pit('A')])]);

    let mut game = Game::start("");
    game.paste(&text);
    game.press("Report > Variations > (1. 1)");
    assert_eq!(game.moves(), "A");
}

#[track_caller]
fn assert_variations(game: &mut Game, lines: &[&str]) {
    if !game.control("Moves").on {
        game.press("Moves");
    }
    let names = game.controls().into_iter().map(|control| control.name);
    let listed = names.filter_map(|it| Some(it.strip_prefix("Variation at move ")?.to_owned()));
    assert_eq!(Vec::from_iter(listed), lines);
}

#[test]
fn variations_stay_with_an_unfinished_match_but_out_of_its_link() {
    let mut game = Game::for_two(&format!("{WON} --moves De"));
    game.press("Menu > Review > Report > All moves > 1. South");
    game.play("b");
    game.press("Leave > Menu > Review > Report > All moves > 1. North");
    game.play("E");
    assert_variations(&mut game, &["1: 2", "2: 5"]);

    let mut game = game.reopen("");
    game.press("Menu > Share > Copy link");
    game.frames(1);
    assert_eq!(Record::from_link(&game.output().clipboard).unwrap().variations().count(), 0);
    game.press("Back > Review");
    assert_variations(&mut game, &["1: 2", "2: 5"]);
}

#[test]
fn variations_stay_with_a_result_in_the_history() {
    let opened = |game: Game| {
        let mut game = game.reopen("--moves C --speed 100");
        game.press("Menu > Home > History");
        game.wait_for("Won");
        game.press("Won > Report > All moves > 1.");
        game
    };
    let mut game = Game::start("--position 0-0-0-0-2-1-2-2-2-2-2-2-22-11-S --speed 100");
    game.play("FEF");
    let mut game = opened(game);
    game.press("Back");
    game.play("E");
    assert_variations(&mut opened(game), &["1: 5"]);
}

#[test]
fn variations_stay_with_a_finished_record_through_other_matches_and_a_backup() {
    let record = Record::new(Game::start(BLUNDER).game().clone()).to_string();
    let mut game = Game::start("--speed 100");
    game.paste(&record);
    finish(&mut game);
    game.press("Report > All moves > 1. South > Back");
    game.play("E");
    game.press("Leave");

    let mut game = game.reopen("--game oware --moves A").reopen("");
    game.press("Menu > Home > History");
    game.wait_for("is kept here");
    game.press("Back > Settings > Saves > Back up…");
    game.wait_until("it is backed up", |game| !game.output().saved_files.is_empty());
    let mut elsewhere = Game::start("");
    elsewhere.paste(&game.output().saved_files[0].1.clone());
    elsewhere.wait_for("backup is restored");
    for game in [game, elsewhere] {
        let mut game = game.reopen("--speed 100");
        game.paste(&record);
        game.press("Report > All moves > 1. South");
        assert_variations(&mut game, &["1: 5"]);
    }
}

#[test]
fn after_a_win_it_finds_no_fault_with_the_first_move_nor_offers_the_computers_to_try() {
    let mut played = Match::from_position(
        Ruleset::built_in("kalah").unwrap(),
        "1-1-2-2-2-0-0-1-1-4-1-0-11-10-S",
    )
    .unwrap();
    // South throws the win away, North hands it back, and from there both play their best.
    for is_careless in [true, true].into_iter().chain(std::iter::repeat(false)) {
        let question =
            Question::Appraise { game: played.clone(), moves: Moves::All, effort: Effort::Prove };
        let verdicts = answer(question).verdicts;
        let chosen = match (is_careless, played.moves().is_empty()) {
            (true, true) => pit('D'),
            (true, false) => verdicts.last().unwrap().pit,
            (false, _) => verdicts[0].pit,
        };
        played.play(chosen).unwrap();
        if played.position().is_over() {
            break;
        }
    }
    assert!(played.position().score().margin(Side::South) > 0);
    let mut game = review(Game::start(&format!("{WON} --moves {}", played.moves_text())), "Review");
    game.press("Begin");
    assert!(!game.moves().is_empty());
    game.press("Report > All moves > 1. You");
    assert!(game.has_control("Why pit") && !game.has_control("Try again"));
}
