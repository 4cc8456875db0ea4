//! Keyboard, gamepad and touch each reach everything.

use std::collections::BTreeSet;

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};

use crate::driver::*;

const GAPS: &str = "--position 2-0-4-0-3-1-4-4-4-4-4-4-7-7-S";

#[test]
fn tab_and_the_arrows_go_through_the_playable_pits() {
    let mut game = Game::for_two(GAPS);
    let mut visit = |keys: &str| -> String {
        keys.split(' ')
            .map(|key| {
                game.keys(key);
                game.focused_pit().unwrap_or('?')
            })
            .collect()
    };
    assert_eq!(visit("Tab Tab Tab Tab Shift+Tab"), "ACEFE");
    assert_eq!(visit("Right Right Left Left Down Up"), "FAFE?F");
}

#[test]
fn the_arrows_follow_the_row_as_it_is_drawn() {
    let mut game = Game::for_two("--first north");
    game.keys("Left Left");
    assert_eq!(game.focused_pit(), Some('b'));
    let mut game = Game::for_two("--size 390x844");
    game.keys("Down Down");
    assert_eq!(game.focused_pit(), Some('B'));
}

#[test]
fn enter_space_and_digits_sow_and_the_focus_survives_the_animation() {
    let mut game = Game::for_two("");
    game.keys("Enter");
    assert_eq!(game.moves(), "", "the first press only shows the focus");
    game.keys("Right Right Enter");
    game.wait_until("the move ends", |game| {
        assert!(game.focused_pit().is_some());
        !game.is_busy()
    });
    assert_eq!(game.focused_pit(), Some('B'), "the nearest pit that still has seeds");
    game.keys("Space");
    game.settle();
    game.keys("4");
    assert_eq!(game.moves(), "CBd");
}

/// Every control that the arrows can get to from where the focus is.
fn reach_by_arrows(game: &mut Game) -> BTreeSet<usize> {
    let mut reached = BTreeSet::new();
    for key in ["Up"; 60].into_iter().chain(["Down"; 60]) {
        let sweep = ["Left"; 12].into_iter().chain(["Right"; 12]);
        let mut press = |game: &mut Game, key| {
            game.keys(key);
            reached.insert(game.controls().iter().position(|control| control.focused).unwrap())
        };
        if press(game, key) {
            sweep.for_each(|key| _ = press(game, key));
        }
    }
    reached
}

#[test]
fn arrows_and_tab_reach_every_control_of_every_menu() {
    for size in ["1280x720", "320x568"] {
        for path in [
            "Menu",
            "Menu > Home",
            "Menu > New match",
            "Menu > Settings",
            "Menu > Share",
            "Menu > How to play",
        ] {
            let mut game = Game::start(&format!("--game sungka --size {size}"));
            game.press(path);
            let count = game.controls().len();
            assert_eq!(reach_by_arrows(&mut game).len(), count, "{path} at {size}");
            let mut by_tab = BTreeSet::new();
            for _ in 0..count {
                game.keys("Tab");
                game.frames(1);
                assert!(game.focused().unwrap().rect.is_some(), "the focus is scrolled into sight");
                by_tab.extend(game.controls().iter().position(|control| control.focused));
            }
            assert_eq!(by_tab.len(), count, "{path} at {size}");
        }
    }
}

#[test]
fn a_gamepad_starts_a_match_plays_undoes_and_opens_the_menu() {
    use GamepadButton::*;
    let mut game = Game::start("--speed 30");
    let pad = game.connect_gamepad();
    game.pad(pad, South);
    game.pad(pad, DPadRight);
    for tilt in [0.9, 1.0, 0.0] {
        game.tilt(pad, tilt);
    }
    game.pad(pad, South);
    game.settle();
    assert_eq!(game.moves(), "C");
    game.pad(pad, West);
    assert_eq!(game.moves(), "");
    game.pad(pad, North);
    assert_eq!(game.moves(), "C");
    game.pad(pad, Start);
    game.pad(pad, DPadUp);
    game.pad(pad, South);
    game.assert_shows("High contrast");
    game.pad(pad, East);
    assert_eq!(game.focused().unwrap().label, "Settings");
}

#[test]
fn long_pages_scroll_by_finger_wheel_and_key_without_pressing_anything() {
    let mut game = Game::start("--size 320x568");
    game.press("Options");
    let start = game.control("Sungka").rect.unwrap().center();
    let top = |game: &mut Game| game.text_rect("Starts").min.y;
    let before = top(&mut game);
    game.touch(TouchPhase::Started, start);
    game.touch(TouchPhase::Moved, start - Vec2::Y * 30.0);
    game.touch(TouchPhase::Ended, start - Vec2::Y * 30.0);
    assert_eq!(top(&mut game), before - 30.0);
    assert!(game.control("Kalah").on);
    game.wheel(5.0);
    assert_eq!(top(&mut game), before);
    game.keys("PageDown");
    assert!(top(&mut game) < before - 30.0);
}

#[test]
fn nothing_behind_a_menu_can_be_played() {
    let mut game = Game::for_two("--moves C");
    game.press("Menu > Settings");
    game.keys("1 u");
    game.click_pit('A');
    assert_eq!(game.moves(), "C");
}

#[test]
fn shortcuts_go_by_the_letter_and_on_a_layout_without_it_by_the_place() {
    let mut game = Game::for_two("--moves AaB");
    let tap = |game: &mut Game, text: &str, code| {
        game.key_event(Key::Character(text.into()), code, ButtonState::Pressed, false);
        game.frames(1);
        game.moves()
    };
    assert_eq!(tap(&mut game, "г", KeyCode::KeyU), "Aa", "Russian");
    assert_eq!(tap(&mut game, "К", KeyCode::KeyR), "AaB", "Russian, with Caps Lock");
    assert_eq!(tap(&mut game, "g", KeyCode::KeyU), "AaB", "Dvorak");
    assert_eq!(tap(&mut game, "u", KeyCode::KeyF), "Aa", "Dvorak");
    game.key_event(Key::Control, KeyCode::ControlLeft, ButtonState::Pressed, false);
    assert_eq!(tap(&mut game, "я", KeyCode::KeyZ), "A");
}

#[test]
fn controls_keep_their_entities_through_a_move_a_choice_and_a_resize() {
    let entities =
        |game: &mut Game| BTreeSet::from_iter(game.controls().iter().map(|it| it.entity));
    let mut game = Game::for_two("--moves C");
    let at_table = entities(&mut game);
    game.play("F");
    game.resize(Vec2::new(900.0, 700.0), 2.0);
    assert!(entities(&mut game).intersection(&at_table).count() > 12);
    game.press("Menu > Settings");
    let in_settings = entities(&mut game);
    game.press("High contrast");
    assert_eq!(entities(&mut game), in_settings);
}

#[test]
fn the_focus_follows_a_button_into_another_row() {
    let mut game = Game::start("--watch --size 360x640");
    game.tab_to("Show thinking");
    game.resize(Vec2::new(1280.0, 720.0), 1.0);
    assert_eq!(game.focused().unwrap().label, "Show thinking");
}
