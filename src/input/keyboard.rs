//! Keys, as intents.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
    text::EditableText,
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
    editors: Query<&EditableText>,
    mut held: Local<Held>,
    mut intents: MessageWriter<Intent>,
) {
    // Enter, Escape and the arrows then choose among an input method's candidates.
    let is_composing = editors.iter().any(EditableText::is_composing);
    for input in keys.read() {
        let down = input.state.is_pressed();
        match input.key_code {
            KeyCode::ShiftLeft | KeyCode::ShiftRight => held.shift = down,
            KeyCode::ControlLeft | KeyCode::ControlRight => held.control = down,
            KeyCode::SuperLeft | KeyCode::SuperRight => held.control = down,
            KeyCode::AltLeft => held.alt = down,
            _ if down && !held.alt && !is_composing => {
                // Bevy names its key codes as the web does.
                let code = format!("{:?}", input.key_code);
                let intent = intent_of(&input.logical_key, &code, held.shift, held.control);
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

/// `code` names the key's place, as in `KeyH` or `Digit1`.
pub(super) fn intent_of(key: &Key, code: &str, shift: bool, control: bool) -> Option<Intent> {
    if let Some(intent) = named_intent(key, shift) {
        return (!control).then_some(intent);
    }
    Some(match (letter_of(key, code, shift || control)?, control) {
        (digit @ '1'..='9', false) => Intent::Pit(digit as u8 - b'1'),
        (letter, false) => Intent::Shortcut(Shortcut::Letter(letter)),
        (letter, true) if shift => Intent::Shortcut(Shortcut::ControlShift(letter)),
        (letter, true) => Intent::Shortcut(Shortcut::Control(letter)),
    })
}

/// What the key types, in lower case, or else what a US keyboard has in its place.
fn letter_of(key: &Key, code: &str, is_modified: bool) -> Option<char> {
    let text = if let Key::Character(text) = key { text.as_str() } else { "" };
    let label = match (code.strip_prefix("Digit"), code.strip_prefix("Key")) {
        // AZERTY's digits need Shift, and on other layouts Shift and a digit is `?`.
        (Some(digit), _) if !is_modified => digit,
        // A layout such as the Russian one has no Latin letters at all.
        (_, Some(letter)) if !text.is_ascii() => letter,
        _ => text,
    };
    label.to_lowercase().parse().ok()
}

fn named_intent(key: &Key, shift: bool) -> Option<Intent> {
    // A browser keeps Tab and the function keys.
    let own_window = !platform::IN_BROWSER;
    Some(match key {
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
