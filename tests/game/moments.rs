//! The moments worth cheering.

use bevy::prelude::*;
use mancala_art::Sound;
use mancala_rules::{Bowl, Side};

use crate::driver::*;

fn nodes(game: &mut Game) -> usize {
    game.app.world_mut().query::<&Node>().iter(game.app.world()).len()
}

fn come_to_rest(game: &mut Game) {
    game.wait_until("it rests", |game| !game.is_busy() && game.is_resting());
}

/// The most nodes that a move adds at once to those that it leaves.
fn size_of_the_show(game: &mut Game, letter: char) -> usize {
    game.click_pit(letter);
    let mut most = 0;
    game.wait_until("it rests", |game| {
        // The plates make way for the ending, and are no part of the show.
        let is_ending = game.game().position().is_over() && game.is_busy();
        most = if is_ending { 0 } else { most.max(nodes(game)) };
        !game.is_busy() && game.is_resting()
    });
    most - nodes(game)
}

#[test]
fn an_extra_move_is_said_in_the_store_and_delays_nothing() {
    let mut game = Game::for_two("--position 1-1-1-1-2-1-4-4-4-4-4-4-9-8-S");
    game.play("F");
    let store = game.bowl_rect(Bowl::Store(Side::South));
    assert!(store.contains(game.text_rect("Extra move!").center()));
    game.play("E");
    assert!(game.shows("Extra move ×2") && !game.shows("Extra move!"));
    come_to_rest(&mut game);
    assert!(!game.shows("Extra move ×"));
}

#[test]
fn a_capture_shows_its_count_and_is_as_big_as_that() {
    let mut large = Game::for_two(CAPTURE);
    large.click_pit('B');
    large.wait_for("+8");
    large.keys("u");
    assert!(!large.shows("+8"), "an undo takes it away");
    let mut small = Game::for_two("--position 5-1-0-4-0-6-2-5-0-1-1-9-9-5-S");
    assert!(size_of_the_show(&mut large, 'B') > size_of_the_show(&mut small, 'B') + 8);
}

#[test]
fn only_the_seed_that_passes_half_is_marked() {
    for (stores, is_marked) in [("23-11", false), ("24-10", true), ("25-9", false)] {
        let mut game = Game::for_two(&format!("--position 1-0-0-0-0-1-2-2-2-2-2-2-{stores}-S"));
        game.play("F");
        assert_eq!(game.shows("More than half"), is_marked, "{stores}");
        assert_eq!(game.output().sounds.contains(&Sound::Settled), is_marked);
    }
}

#[test]
fn a_win_is_celebrated_and_a_loss_is_not() {
    let mut won = Game::start(WIN);
    assert!(size_of_the_show(&mut won, 'F') > 50);
    assert!(won.output().sounds.contains(&Sound::Win));
    let mut lost = Game::start(&format!("{GAME_END} --speed 100"));
    assert!(size_of_the_show(&mut lost, 'F') < 10);
    assert_eq!(lost.output().sounds.last(), Some(&Sound::Loss));
}

#[test]
fn with_reduced_motion_the_words_stay_still_and_nothing_flies() {
    let mut game = Game::for_two(CAPTURE);
    game.press("Menu > Settings > Reduced motion > Back > Resume");
    game.click_pit('B');
    game.wait_for("+8");
    let at = game.text_rect("+8");
    game.frames(20);
    assert_eq!(game.text_rect("+8"), at);
    let mut game = game.reopen(WIN);
    assert!(size_of_the_show(&mut game, 'F') < 10);
}

#[test]
fn a_seed_that_lands_nudges_its_neighbours_and_they_settle_back() {
    let mut game = Game::for_two("");
    let lying = |game: &mut Game| {
        let mut seeds = game.seeds();
        seeds.retain(|seed| seed.bowl == Some(pit('B').into()));
        seeds
    };
    let (before, mut has_moved) = (lying(&mut game), false);
    game.click_pit('A');
    game.wait_until("it rests", |game| {
        let now = lying(game);
        has_moved |= before.iter().any(|seed| !now.contains(seed));
        !game.is_busy() && game.is_resting()
    });
    let after = lying(&mut game);
    assert!(has_moved && before.iter().all(|seed| after.contains(seed)));
}
