//! Keys, as intents.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};

use super::{Intent, Shortcut};
use crate::platform;

/// Page Up and Page Down leave some of the last screen in sight.
const PAGE: f32 = 0.85;

/// The modifier keys that are down. They are followed event by event, because a whole
/// shortcut can be pressed and released within one frame.
#[derive(Default)]
pub struct Held {
    shift: bool,
    /// Control, or Command on a Mac.
    control: bool,
    alt: bool,
}

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Held>,
    mut intents: MessageWriter<Intent>,
) {
    for input in keys.read() {
        let down = input.state.is_pressed();
        if down && !held.alt {
            intents.write_batch(typing(input, held.control));
        }
        match input.key_code {
            KeyCode::ShiftLeft | KeyCode::ShiftRight => held.shift = down,
            KeyCode::ControlLeft | KeyCode::ControlRight => held.control = down,
            KeyCode::SuperLeft | KeyCode::SuperRight => held.control = down,
            KeyCode::AltLeft => held.alt = down,
            _ if down && !held.alt => {
                let digit = digit_key(input.key_code).filter(|_| !held.control);
                let intent = match intent_of(&input.logical_key, held.shift, held.control) {
                    // On some layouts `?` is Shift and a digit.
                    Some(Intent::Shortcut(_)) | None if digit.is_some() && !held.shift => digit,
                    intent => intent,
                };
                // A held key may keep moving, but never presses twice.
                intents.write_batch(intent.filter(|intent| !input.repeat || intent.repeats()));
            }
            _ => {}
        }
    }
    // Keys released while another window has the focus are never reported.
    if focus_lost.read().count() > 0 {
        *held = default();
    }
}

/// What a key does to a field.
fn typing(input: &KeyboardInput, control: bool) -> Vec<Intent> {
    match &input.text {
        _ if input.logical_key == Key::Backspace => vec![Intent::Erase],
        Some(text) if !control => {
            text.chars().filter(|it| !it.is_control()).map(Intent::Type).collect()
        }
        _ => Vec::new(),
    }
}

/// The number row works on layouts such as AZERTY too, where its digits need Shift.
fn digit_key(code: KeyCode) -> Option<Intent> {
    use KeyCode::*;
    let row = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    (0..).zip(row).find(|&(_, key)| key == code).map(|(index, _)| Intent::Pit(index))
}

pub(super) fn intent_of(key: &Key, shift: bool, control: bool) -> Option<Intent> {
    // A browser keeps Tab and the function keys.
    let own_window = !platform::IN_BROWSER;
    Some(match key {
        Key::Character(text) => match (text.to_lowercase().parse().ok()?, control) {
            (digit @ '1'..='9', false) => Intent::Pit(digit as u8 - b'1'),
            (letter, false) => Intent::Shortcut(Shortcut::Letter(letter)),
            (letter, true) if shift => Intent::Shortcut(Shortcut::ControlShift(letter)),
            (letter, true) => Intent::Shortcut(Shortcut::Control(letter)),
        },
        _ if control => return None,
        Key::Tab if own_window => Intent::Tab { backwards: shift },
        Key::F1 if own_window => Intent::Shortcut(Shortcut::F1),
        Key::F11 if own_window => Intent::Shortcut(Shortcut::F11),
        Key::ArrowLeft => Intent::Move(Vec2::NEG_X),
        Key::ArrowRight => Intent::Move(Vec2::X),
        Key::ArrowUp => Intent::Move(Vec2::NEG_Y),
        Key::ArrowDown => Intent::Move(Vec2::Y),
        Key::PageUp => Intent::Scroll(-PAGE),
        Key::PageDown => Intent::Scroll(PAGE),
        Key::Home => Intent::Scroll(f32::NEG_INFINITY),
        Key::End => Intent::Scroll(f32::INFINITY),
        Key::Enter => Intent::Press,
        Key::Space => Intent::SkipOrPress,
        Key::Escape => Intent::ToggleMenu,
        _ => return None,
    })
}
