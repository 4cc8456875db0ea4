//! Where things are, at every size.

use bevy::prelude::*;
use mancala_rules::{Bowl, Side};

use crate::{driver::*, fit::at_every_size};

#[test]
fn every_count_is_by_its_bowl() {
    for flags in ["--seeds 6 --moves A", "--game sungka --moves A", "--game oware --moves A"] {
        at_every_size(&mut Game::for_two(flags), |game, _| game.assert_counts_are_shown());
    }
}

#[test]
fn the_caption_is_shown_at_every_size() {
    let mut game = Game::start("--seeds 4");
    game.press("Menu > Home > Learn > Lessons > 3.");
    at_every_size(&mut game, |game, _| game.assert_shows("Lesson 3 of"));
}

#[test]
fn each_plate_stands_on_its_own_side_and_a_lone_person_is_nearest() {
    for (flags, person, near, level) in [
        ("--seeds 4", Side::South, 'A', "Standard"),
        ("--south easy --north human --first north", Side::North, 'a', "Easy"),
    ] {
        at_every_size(&mut Game::start(flags), |game, window| {
            let upright = window.height() > window.width();
            let [mine, theirs] =
                [person, !person].map(|side| game.bowl_rect(Bowl::Store(side)).center());
            let (first, middle) = (game.centre(near), mine.midpoint(theirs));
            let (you, computer) = (game.text_rect("Your turn"), game.text_rect(level));
            assert!(you.min.y > mine.y && computer.max.y < theirs.y, "{window:?}");
            // The arrow stands outside the player's row, between its first two pits.
            let arrow = game.text_rect("→").center();
            if upright {
                assert!(first.x < middle.x && mine.y > theirs.y);
                assert!(arrow.x < first.x && arrow.y > first.y);
            } else {
                assert!(first.y > middle.y && mine.x > theirs.x);
                assert!(arrow.y > first.y && arrow.x > first.x);
            }
        });
    }
}

#[test]
fn the_movers_pits_are_numbered() {
    let mut game = Game::for_two("--speed 30");
    let by_the_third_pit = |game: &mut Game, letter| {
        let three = game.texts().into_iter().find(|(text, _)| text == "3").unwrap();
        let (number, pit) = (three.1.center(), game.centre(letter));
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

#[test]
fn pits_beside_long_stores_are_full_sized_targets_on_the_smallest_phone() {
    for name in ["toguz", "bestemshe"] {
        for size in ["320x568", "568x320"] {
            let mut game = Game::for_two(&format!("--game {name} --size {size}"));
            let pits: Vec<_> = game.controls().into_iter().filter(|it| it.pit.is_some()).collect();
            assert!(pits.len() >= 5);
            for pit in pits {
                assert!(pit.rect.unwrap().size().min_element() >= 44.0, "{name} {size}: {pit:?}");
            }
        }
    }
}

#[test]
fn the_counts_of_the_players_own_side_stand_out_on_a_phone() {
    // The counts on a light fill: those on the left, and all. A store's is across from its row.
    let lit_on_the_left = |game: &mut Game| {
        let world = game.app.world_mut();
        let mut pills = world.query::<(&BackgroundColor, &Children, &UiGlobalTransform)>();
        let is_count = |child| world.get::<Text>(child).is_some_and(|it| it.parse::<u8>().is_ok());
        let lit = pills.iter(world).filter(|(fill, children, _)| {
            fill.0.luminance() > 0.4 && children.iter().any(is_count)
        });
        let on_the_left: Vec<_> = lit.map(|(.., place)| place.translation.x < 195.0).collect();
        (on_the_left.iter().filter(|&&it| it).count(), on_the_left.len())
    };
    let mut two = Game::for_two("--size 390x844");
    assert_eq!(lit_on_the_left(&mut two), (6, 7));
    two.play("A");
    assert_eq!(lit_on_the_left(&mut two), (1, 7));
    let mut alone = Game::start("--south easy --north human --first north --size 390x844");
    assert_eq!(lit_on_the_left(&mut alone), (6, 7));
    assert_eq!(lit_on_the_left(&mut Game::start("--watch --size 390x844")), (0, 0));
}

#[test]
fn a_notice_covers_no_title_and_no_name() {
    for (flags, path, words) in [
        ("--seeds 4", "Hint", ["Your turn", "Standard"]),
        ("--seeds 4", "Menu > Settings", ["Settings", "Speed"]),
        ("", "Kalah", ["Mancala", "Rookie"]),
    ] {
        let mut game = Game::start(flags);
        game.press(path);
        game.paste("[Result \"no such thing");
        at_every_size(&mut game, |game, window| {
            let banner = game.text_rect("was not opened").union(game.control("OK").rect.unwrap());
            for (text, rect) in game.texts().iter().filter(|it| words.contains(&it.0.as_str())) {
                assert!(banner.intersect(*rect).is_empty(), "{text:?} in {window:?}");
            }
        });
    }
}

#[test]
fn pages_ease_in_and_out_unless_motion_is_reduced() {
    let mut game = Game::for_two("");
    let frames_to_rest = |game: &mut Game, path| {
        game.wait_until("it rests", |game| game.is_resting());
        game.press(path);
        game.wait_until("it rests", |game| game.is_resting())
    };
    let eased = ["Menu", "Resume"].map(|path| frames_to_rest(&mut game, path));
    game.press("Menu > Settings > Reduced motion > Back > Resume");
    let sudden = ["Menu", "Resume"].map(|path| frames_to_rest(&mut game, path));
    assert!(eased[0] > sudden[0] + 8 && eased[1] > sudden[1] + 3, "{eased:?} {sudden:?}");
}

#[test]
fn home_and_the_table_last_through_a_tiny_or_minimised_window() {
    for flags in ["", "--seeds 4"] {
        let mut game = Game::start(flags);
        for size in [0.0, 320.0, 350.0] {
            game.resize(Vec2::splat(size), 1.0);
        }
        crate::fit::assert_text_fits(&mut game, Rect::new(0.0, 0.0, 350.0, 350.0));
    }
}
