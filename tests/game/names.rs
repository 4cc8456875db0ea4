//! Names in any script: typing them, and drawing them with the system's fonts.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
    text::{ComputedTextBlock, FontAtlasSet},
};

use crate::{
    driver::*,
    fit::{assert_text_fits, at_every_size},
};

/// The game's font has none of these, and DejaVu Sans, which comes with fontconfig, has all.
const BORROWED: &str = "ნინო 😀";

fn naming(name: &str) -> Game {
    let mut game = Game::start("--size 320x568");
    game.press("Friends > Here > Player 1");
    game.paste(name);
    game
}

#[test]
fn letters_that_the_font_lacks_are_drawn_with_the_systems() {
    let mut game = naming(BORROWED);
    game.press("Play");
    let world = game.app.world_mut();
    let mut texts = world.query::<(&Text, &ComputedTextBlock)>();
    let (_, name) = texts.iter(world).find(|(text, _)| text.0.starts_with(BORROWED)).unwrap();
    let mut glyphs = Vec::new();
    for run in name.buffer().lines().flat_map(|line| line.runs()) {
        glyphs.extend(run.clusters().flat_map(|it| it.glyphs()).map(|glyph| glyph.id));
    }
    assert!(glyphs.len() >= 6 && !glyphs.contains(&0), "0 is a box: {glyphs:?}");
}

#[test]
fn drawing_them_again_takes_no_more_memory() {
    let mut game = naming(BORROWED);
    let mut atlases_after_a_visit = || {
        game.press("Back");
        game.look();
        game.press("Here");
        game.look();
        game.app.world().resource::<FontAtlasSet>().len()
    };
    assert_eq!(atlases_after_a_visit(), atlases_after_a_visit());
}

#[test]
fn they_are_measured_as_they_are_drawn() {
    let name = "李小龙😀🐉ნინო";
    let mut game = naming(name);
    game.press("Play");
    game.assert_shows(name);
    at_every_size(&mut game, assert_text_fits);
}

#[test]
fn a_sign_of_several_characters_is_erased_or_cut_off_whole() {
    let mut game = naming("Bo❤️🇵🇭");
    for left in ["Bo❤️", "Bo", "B"] {
        game.keys("Backspace");
        assert!(game.texts().iter().any(|(text, _)| text == left), "{left}");
    }
    let nineteen = "abcdefghijklmnopqrs";
    let mut game = naming(&format!("{nineteen}🇵🇭"));
    assert!(game.texts().iter().any(|(text, _)| text == nineteen));
}

fn shows_exactly(game: &mut Game, words: &str) -> bool {
    game.frames(2);
    game.texts().iter().any(|(text, _)| text == words)
}

#[test]
fn a_field_has_a_cursor_and_a_selection_and_keeps_the_games_keys_for_itself() {
    let mut game = naming("Ana");
    game.keys("Home Right n n Space 1");
    assert!(shows_exactly(&mut game, "Ann 1na"));
    game.key_event(Key::Shift, KeyCode::ShiftLeft, ButtonState::Pressed, false);
    game.keys("End");
    game.key_event(Key::Shift, KeyCode::ShiftLeft, ButtonState::Released, false);
    game.keys("Backspace Enter Enter Enter");
    game.assert_shows("Ann 1's turn");
}

#[test]
fn a_word_that_is_being_composed_is_not_kept_and_its_keys_close_nothing() {
    let mut game = naming("Li");
    let window = game.window;
    game.send(Ime::Preedit { window, value: "long".into(), cursor: Some((4, 4)) });
    game.frames(2);
    game.keys("Esc Enter");
    game.type_text("龙");
    assert!(shows_exactly(&mut game, "Li龙"));
    game.wait_until("it rests with the cursor in the field", |game| game.is_resting());
    game.press("Play");
    game.assert_shows("Li龙's turn");
}
