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
fn names_sit_by_their_own_stores_and_a_lone_person_is_nearest() {
    for (flags, person, near, level) in [
        ("--seeds 4", Side::South, 'A', "Standard"),
        ("--south easy --north human --first north", Side::North, 'a', "Easy"),
    ] {
        at_every_size(&mut Game::start(flags), |game, window| {
            let upright = window.height() > window.width();
            let [mine, theirs] =
                [person, !person].map(|side| game.bowl_rect(Bowl::Store(side)).center());
            // The list of moves has both names too, further off.
            let mut nearest = |name: &str, store: Vec2| {
                let texts = game.texts().into_iter();
                let named = texts.filter(|(text, _)| text.split_whitespace().any(|it| it == name));
                named.map(|(_, rect)| rect.center()).min_by_key(|at| at.distance(store) as u32)
            };
            let (you, computer) = (nearest("You", mine).unwrap(), nearest(level, theirs).unwrap());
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
