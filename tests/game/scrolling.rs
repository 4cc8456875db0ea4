//! The ways through a long page.

use bevy::{
    input::{ButtonState, mouse::MouseScrollUnit},
    prelude::*,
};

use crate::driver::*;

fn in_the_help() -> Game {
    let mut game = Game::start("--game sungka");
    game.press("Menu > How to play");
    game.frames(2);
    game
}

/// Where a line in the middle of the rules is.
fn place(game: &mut Game) -> f32 {
    game.frames(1);
    game.text_rect("Relays").min.y
}

#[test]
fn the_scrollbar_follows_the_pointer() {
    let mut game = in_the_help();
    let top = place(&mut game);
    let last_tab = game.control("Origins").rect.unwrap();
    let thumb = last_tab.max + Vec2::new(19.0, 30.0);
    game.point(thumb);
    game.mouse(ButtonState::Pressed);
    game.frames(1);
    game.point(thumb + Vec2::Y * 40.0);
    assert!(place(&mut game) < top - 80.0, "the page moves up, and further than the thumb");
    game.point(thumb);
    assert_eq!(place(&mut game), top);
}

#[test]
fn end_and_home_go_to_the_ends() {
    let mut game = in_the_help();
    let top = place(&mut game);
    game.keys("End");
    let bottom = place(&mut game);
    game.keys("PageDown");
    assert!(bottom < top - 300.0 && place(&mut game) == bottom);
    game.keys("Home");
    assert_eq!(place(&mut game), top);
}

#[test]
fn a_touchpad_moves_the_page_as_far_on_a_dense_screen() {
    for density in [1.0, 2.0, 3.0] {
        let mut game = in_the_help();
        game.resize(Vec2::new(1280.0, 720.0), density);
        let top = place(&mut game);
        game.scroll(MouseScrollUnit::Pixel, -50.0 * density);
        assert!((top - place(&mut game) - 50.0).abs() < 1.0, "at {density}");
    }
}

#[test]
fn up_from_the_footer_goes_through_every_entry_from_the_last() {
    let mut game = Game::start("--size 568x320");
    game.press("Options");
    let place = |game: &mut Game| game.controls().iter().position(|it| it.focused).unwrap();
    game.keys("Tab");
    assert!(game.focused().unwrap().label.starts_with("Play"));
    let mut places = vec![place(&mut game)];
    for _ in 0..4 {
        game.keys("Up");
        game.frames(1);
        assert!(game.focused().unwrap().rect.is_some());
        places.push(place(&mut game));
    }
    let last_entry = game.controls().iter().rposition(|it| it.label.starts_with("Capture"));
    assert_eq!(Some(places[1]), last_entry);
    assert!(places.is_sorted_by(|later, earlier| later > earlier), "{places:?}");
}
