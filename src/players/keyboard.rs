//! Keys, as intents.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};

use super::Intent;
use crate::{
    action::Action,
    learn::LearnAction,
    platform,
    play::{DemoAction, PlayAction},
    settings::SettingChange,
    share::ShareAction,
    ui::{Menu, MenuAction, Topic},
};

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
        match input.key_code {
            KeyCode::ShiftLeft | KeyCode::ShiftRight => held.shift = down,
            KeyCode::ControlLeft | KeyCode::ControlRight => held.control = down,
            KeyCode::SuperLeft | KeyCode::SuperRight => held.control = down,
            KeyCode::AltLeft => held.alt = down,
            _ if down && !held.alt => {
                let intent = intent_of(&input.logical_key, held.shift, held.control)
                    .or_else(|| digit_key(input.key_code).filter(|_| !held.control));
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

/// The number row works on layouts such as AZERTY too, where its digits need Shift.
fn digit_key(code: KeyCode) -> Option<Intent> {
    use KeyCode::*;
    let row = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    (0..).zip(row).find(|&(_, key)| key == code).map(|(index, _)| Intent::Pit(index))
}

pub fn intent_of(key: &Key, shift: bool, control: bool) -> Option<Intent> {
    let help = Intent::Do(Action::Menu(MenuAction::Open(Menu::Help(Topic::Rules))));
    // A browser keeps Tab, its function keys and its shortcuts.
    let own_window = !platform::IN_BROWSER;
    Some(match key {
        Key::Character(text) => match (text.to_lowercase().parse().ok()?, control) {
            ('u', false) => Intent::Do(Action::Play(PlayAction::Undo)),
            ('z', true) if !shift => Intent::Do(Action::Play(PlayAction::Undo)),
            ('r', false) | ('z' | 'y', true) => Intent::Do(Action::Play(PlayAction::Redo)),
            ('p', false) => Intent::Do(Action::Demo(DemoAction::TogglePause)),
            ('s', false) => Intent::Do(Action::Demo(DemoAction::Step)),
            ('n', false) => Intent::Do(Action::Menu(MenuAction::Open(Menu::Setup))),
            ('h', false) => Intent::Do(Action::Learn(LearnAction::Hint)),
            ('?', false) => help,
            ('v', true) if own_window => Intent::Do(Action::Share(ShareAction::Paste)),
            ('o', true) if own_window => Intent::Do(Action::Share(ShareAction::OpenFile)),
            ('s', true) if own_window => Intent::Do(Action::Share(ShareAction::SaveRecord)),
            (digit @ '1'..='9', false) => Intent::Pit(digit as u8 - b'1'),
            _ => return None,
        },
        _ if control => return None,
        Key::Tab if own_window => Intent::Tab { backwards: shift },
        Key::F1 if own_window => help,
        Key::F11 if own_window => Intent::Do(Action::Setting(SettingChange::FullScreen)),
        Key::ArrowLeft => Intent::Move(Vec2::NEG_X),
        Key::ArrowRight => Intent::Move(Vec2::X),
        Key::ArrowUp => Intent::Move(Vec2::NEG_Y),
        Key::ArrowDown => Intent::Move(Vec2::Y),
        Key::PageUp => Intent::Scroll(-1.0),
        Key::PageDown => Intent::Scroll(1.0),
        Key::Enter => Intent::Press,
        Key::Space => Intent::SkipOrPress,
        Key::Escape => Intent::Back,
        _ => return None,
    })
}
