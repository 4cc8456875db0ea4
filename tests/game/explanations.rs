//! What the demo shows of its thinking.

use bevy::app::AppExit;
use mancala_engine::{BranchValue, Finding, Level, Pass, Question, Tree};
use mancala_rules::{Match, Ruleset};

use crate::driver::*;

/// Starts a demo that shows its thinking from the first move.
pub fn thinking(flags: &str) -> Game {
    let mut game = Game::start("--watch");
    game.press("Show thinking");
    game.reopen(&format!("--watch {flags}"))
}

fn passes(game: &Match, level: &str, random_seed: u64) -> Vec<Pass> {
    let level = Level::find(game.rules(), level).unwrap();
    answer(Question::Explain { game: game.clone(), level, random_seed }).passes
}

fn is_on_the_board(game: &Game, pass: &Pass) -> bool {
    let is_marked =
        |&(pit, finding)| game.marks().contains(&Mark::Worth(pit, finding, pit == pass.line[0]));
    pass.candidates.iter().all(is_marked)
        && game.path(Route::Expected) == Some(sowing(game.game(), pass.line[0]))
}

#[test]
fn before_a_move_each_pass_of_its_search_is_shown_in_turn() {
    for rules in Ruleset::all_built_in() {
        let mut game =
            thinking(&format!("--game {} --south depth-4 --random-seed 5", rules.short_name()));
        let (start, passes) = (game.game().clone(), passes(game.game(), "depth-4", 5));
        assert_eq!(passes.len(), 4);
        for pass in &passes {
            let status = format!("depth {} it has seen {} positions", pass.depth, pass.nodes);
            let is_shown = |game: &mut Game| {
                game.texts().iter().any(|(text, _)| text.replace(',', "").contains(&status))
            };
            game.wait_until(&status, |game| is_shown(game) || !game.moves().is_empty());
            assert!(
                game.moves().is_empty() && is_on_the_board(&game, pass),
                "{}: {status}",
                rules.name
            );
        }
        let (line, mut next) = (&passes[3].line, start);
        next.play(line[0]).unwrap();
        assert_eq!(game.path(Route::Following), Some(sowing(&next, line[1])));
        // A pit that is sown twice keeps its first number.
        let number = if line[1] == line[0] { 1 } else { 2 };
        assert!(game.marks().contains(&Mark::Order(line[1], number)), "{}: {line:?}", rules.name);
        let bounds = passes[3].candidates.iter().filter(|it| matches!(it.1, Finding::NoBetter(_)));
        let drawn = game.texts().into_iter().filter(|(text, _)| text.starts_with('≤'));
        assert_eq!(drawn.count(), bounds.count(), "a bound is not drawn as a value");
        game.wait_until("it moves", |game| !game.moves().is_empty());
        assert_eq!(game.game(), &next);
        assert!(!game.has_any_mark(Sign::Worth));
    }
}

#[test]
fn the_moves_are_the_same_with_the_explanation_on_or_off() {
    for flags in [
        "--south rookie --north hard",
        "--game sungka --rounds 1 --south keen",
        "--game oware --north keen",
    ] {
        let flags = format!("--watch --matches 1 --speed 1000 --random-seed 3 {flags}");
        let traces = [false, true].map(|is_hidden| {
            let mut game = Game::start("--watch");
            if !is_hidden {
                game.press("Show thinking");
            }
            let (mut game, mut has_shown) = (game.reopen(&flags), false);
            game.keys("s");
            game.wait_until("it rests", |game| !game.moves().is_empty() && game.is_resting());
            game.wait_until("it has thought", |game| is_hidden || game.shows("positions"));
            game.press("Play");
            game.wait_until("it quits", |game| {
                has_shown |= game.has_control("Search tree");
                game.app.should_exit() == Some(AppExit::Success)
            });
            assert_eq!(has_shown, !is_hidden);
            game.trace()
        });
        assert_eq!(traces[0], traces[1]);
    }
}

#[test]
fn until_it_is_asked_for_there_is_only_the_show() {
    let mut game = Game::start("--watch --speed 5");
    game.wait_until("both have moved", |game| {
        assert!(!game.has_any_mark(Sign::Worth) && game.path(Route::Expected).is_none());
        assert!(!game.shows("positions") && game.controls().iter().all(|it| it.label != "Step"));
        game.moves().len() > 3
    });
    game.press("Show thinking");
    game.wait_for("positions");
    game.press("Hide thinking");
    assert!(!game.shows("positions") && !game.has_control("Search tree"));
}

#[test]
fn the_tree_is_the_engines_and_any_branch_can_be_followed() {
    let mut game = thinking("--moves CF");
    game.press("Search tree > 3 moves");
    let tree = Tree::new(game.game(), 3);
    game.assert_shows(&format!("{} moves tried, {} cut", tree.nodes(), tree.cut()));
    let label = |branch: &mancala_engine::Branch| {
        let signed = |seeds: i32| format!("{seeds:+}").replace('-', "−").replace("+0", "0");
        let outcome = match branch.outcome {
            BranchValue::Exactly(seeds) => signed(seeds),
            BranchValue::AtMost(seeds) => format!("≤ {}", signed(seeds)),
            BranchValue::AtLeast(seeds) => format!("≥ {}", signed(seeds)),
            BranchValue::Cut => "cut".into(),
        };
        let cut = match branch.branches.iter().filter(|it| it.outcome == BranchValue::Cut).count() {
            0 => String::new(),
            cut => format!(" · {cut} cut"),
        };
        format!(
            "{outcome}{}\nPit {}{cut}",
            if branch.is_best { " ★" } else { "" },
            branch.pit.number()
        )
    };
    for first in tree.branches() {
        game.press_named(&format!("Move 1, Standard, Pit {}", first.pit.number()));
        let second = first.branches.iter().find(|it| it.is_best).unwrap();
        let expected: Vec<_> = tree
            .branches()
            .iter()
            .chain(&first.branches)
            .chain(&second.branches)
            .map(label)
            .collect();
        assert_eq!(game.entries(), expected);
    }
    assert!(
        tree.cut() > 0
            && game.controls().iter().any(|it| it.label.starts_with("cut") && !it.enabled)
    );
}

#[test]
fn it_steps_back_and_a_match_that_ends_twice_is_counted_once() {
    let mut game = thinking(&format!("{GAME_END} --speed 100"));
    for _ in 0..2 {
        game.keys("s");
        game.wait_until("it has ended", |game| game.turn() == Turn::MatchOver);
        game.frames(1);
        game.assert_shows("Keen 0–1 Standard");
        game.keys("u");
        game.frames(30);
        assert_eq!(game.moves(), "");
        game.assert_no_drift();
    }
}

#[test]
fn each_side_can_be_given_a_depth() {
    let mut game = thinking("--speed 4");
    game.press("Players");
    game.press_named("South looks 2 moves ahead");
    game.press_named("North looks 6 moves ahead");
    game.press("Done");
    game.assert_shows("Depth 6");
    game.wait_until("North has looked that far", |game| {
        assert!(!(game.shows("Depth 2 is thinking") && game.shows("At depth 3")));
        game.shows("Depth 6 is thinking") && game.shows("At depth 6")
    });
}
