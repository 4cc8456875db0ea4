//! Every screen at every size.

use bevy::prelude::*;
use mancala_rules::{Bowl, Side};

use crate::driver::*;

const SIZES: [(f32, f32, f32); 7] = [
    (320.0, 568.0, 2.0),
    (568.0, 320.0, 2.0),
    (390.0, 844.0, 3.0),
    (700.0, 700.0, 1.0),
    (1280.0, 720.0, 1.25),
    (2560.0, 1440.0, 1.0),
    (3840.0, 2160.0, 1.0),
];

fn at_every_size(game: &mut Game, mut check: impl FnMut(&mut Game, Rect)) {
    for (width, height, scale_factor) in SIZES {
        game.resize(Vec2::new(width, height), scale_factor);
        check(game, Rect::new(0.0, 0.0, width, height));
    }
}

fn assert_fits(game: &mut Game, window: Rect) {
    for (text, rect) in game.texts() {
        assert!(
            rect.min.x >= 0.0 && rect.max.x <= window.max.x,
            "{text:?} sticks out of {window:?}"
        );
    }
    game.keys("Tab");
    for _ in 0..game.controls().len() {
        game.keys("Tab");
        game.frames(1);
        let control = game.focused().unwrap();
        let rect = control.rect.unwrap();
        assert!(rect.size().min_element() >= 43.5, "{control:?} is small in {window:?}");
        assert!(window.union(rect) == window, "{control:?} sticks out of {window:?}");
    }
}

fn assert_table_fits(game: &mut Game, window: Rect) {
    game.assert_no_drift();
    let texts = game.texts();
    for (index, (text, rect)) in texts.iter().enumerate() {
        for (other, other_rect) in &texts[..index] {
            let overlap = rect.intersect(*other_rect).size().min_element();
            assert!(overlap < 3.0, "{text:?} covers {other:?} in {window:?}");
        }
    }
    assert_fits(game, window);
    game.click_at(Vec2::ONE);
}

#[test]
fn the_table_fits_with_large_targets_and_no_text_on_other_text() {
    for flags in ["--seeds 6 --moves A", "--game sungka --moves A", "--game oware --moves A"] {
        at_every_size(&mut Game::for_two(flags), |game, window| {
            game.assert_counts_are_shown();
            assert_table_fits(game, window);
        });
    }
}

#[test]
fn so_does_a_lesson_a_puzzle_a_review_and_the_demo() {
    for (flags, path, last_to_show) in [
        ("--seeds 4", "Menu > Lessons > 3.", "Three of your pits"),
        ("--game avalanche", "Menu > Puzzles > Hard", "Bank"),
        (BLUNDER, "Review > →", "??"),
        ("--watch --speed 50", "Step", "· depth"),
    ] {
        let mut game = Game::start(flags);
        game.press(path);
        game.wait_until(last_to_show, |game| game.shows(last_to_show) && game.is_resting());
        at_every_size(&mut game, assert_table_fits);
    }
}

#[test]
fn every_menu_fits() {
    for page in [
        "Resume > Menu",
        "New match",
        "Scoreboard",
        "How to play",
        "How to play > Controls",
        "Share",
        "Settings",
        "Lessons",
        "Puzzles",
        "History",
        "Review > Report",
        "Review > Report > All moves",
    ] {
        let mut game = Game::start("--game sungka --moves A");
        game.press(&format!("Menu > {page}"));
        at_every_size(&mut game, assert_fits);
    }
}

#[test]
fn the_summaries_fit() {
    for (flags, letter) in [(ROUND_END, "G"), (GAME_END, "F")] {
        let mut game = Game::start(&format!("{flags} --speed 50"));
        game.play(letter);
        at_every_size(&mut game, assert_fits);
    }
}

#[test]
fn names_sit_by_their_own_stores_and_a_lone_person_is_nearest() {
    for (flags, person, near) in [
        ("--seeds 4", Side::South, 'A'),
        ("--south easy --north human --first north", Side::North, 'a'),
    ] {
        at_every_size(&mut Game::start(flags), |game, window| {
            let upright = window.height() > window.width();
            let [mine, theirs] =
                [person, !person].map(|side| game.bowl_rect(Bowl::Store(side)).center());
            let you = game
                .texts()
                .into_iter()
                .find(|(text, _)| text == "You" || text.starts_with("You "));
            let (you, computer) = (you.unwrap().1.center(), game.text_rect("Computer").center());
            assert!(you.distance(mine) < you.distance(theirs) / 2.0, "{window:?}");
            assert!(computer.distance(theirs) < computer.distance(mine) / 2.0, "{window:?}");

            let (first, middle) = (game.centre(near), mine.midpoint(theirs));
            if upright {
                assert!(first.x < middle.x && mine.y > theirs.y);
                assert!(
                    game.text_rect("↓").max.x < first.x && game.text_rect("↑").min.x > middle.x
                );
            } else {
                assert!(first.y > middle.y && mine.x > theirs.x);
                assert!(
                    game.text_rect("→").min.y > first.y && game.text_rect("←").max.y < middle.y
                );
            }
        });
    }
}

#[test]
fn the_movers_pits_are_numbered() {
    let mut game = Game::for_two("--speed 30");
    let by_the_third_pit = |game: &mut Game, letter| {
        let (number, pit) = (game.text_rect("3").center(), game.centre(letter));
        (number.x - pit.x).abs() < 2.0 && (number.y - pit.y).abs() < 200.0
    };
    assert!(by_the_third_pit(&mut game, 'C'));
    game.play("F");
    assert!(by_the_third_pit(&mut game, 'c'));
}

#[test]
fn a_move_plays_on_through_a_resize() {
    let mut game = Game::for_two("--game sungka");
    game.click_pit('B');
    game.frames(60);
    game.resize(Vec2::new(390.0, 844.0), 2.0);
    game.assert_shows("in hand");
    game.settle();
    game.frames(20);
    game.assert_no_drift();
}
