//! Gamepad buttons and the left stick, as intents.

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};

use super::{Intent, Shortcut};
use crate::platform;

/// The stick steps once as it passes the first, and again only after falling below the second.
const PUSHED: f32 = 0.6;
const RELEASED: f32 = 0.35;

pub(super) fn read_buttons(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    window: Single<&Window>,
    mut intents: MessageWriter<Intent>,
) {
    // Unlike keys, a gamepad is heard by every window.
    let is_meant = || platform::has_focus(&window);
    for press in buttons.read().filter(|change| change.state.is_pressed() && is_meant()) {
        intents.write(match press.button {
            GamepadButton::DPadLeft => Intent::Move(Vec2::NEG_X),
            GamepadButton::DPadRight => Intent::Move(Vec2::X),
            GamepadButton::DPadUp => Intent::Move(Vec2::NEG_Y),
            GamepadButton::DPadDown => Intent::Move(Vec2::Y),
            GamepadButton::LeftTrigger => Intent::Tab { backwards: true },
            GamepadButton::RightTrigger => Intent::Tab { backwards: false },
            GamepadButton::South => Intent::Press,
            GamepadButton::East => Intent::Back,
            GamepadButton::Start => Intent::ToggleMenu,
            other => Intent::Shortcut(Shortcut::Pad(other)),
        });
    }
}

pub(super) fn read_stick(
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    mut pushed: Local<bool>,
    mut intents: MessageWriter<Intent>,
) {
    let tilt: Vec2 = gamepads.iter().map(Gamepad::left_stick).sum();
    if tilt.length() < RELEASED {
        *pushed = false;
    } else if tilt.length() > PUSHED && !*pushed {
        *pushed = true;
        let sideways = tilt.x.abs() > tilt.y.abs();
        let step = if sideways { Vec2::X * tilt.x.signum() } else { Vec2::Y * -tilt.y.signum() };
        intents.write_batch(platform::has_focus(&window).then_some(Intent::Move(step)));
    }
}
