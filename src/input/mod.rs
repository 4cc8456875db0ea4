//! Pointer, keys and gamepad become presses of controls.

mod aim;
mod gamepad;
mod intent;
mod keyboard;
mod pointer;
mod repeat;
mod shortcuts;
#[cfg(target_arch = "wasm32")]
mod twin;

pub use aim::Aim;
use bevy::prelude::*;
use intent::Intent;
use repeat::{LastPress, Source};
pub use shortcuts::{AddShortcuts, Reach, Shortcut};

use crate::frame::Step;

pub(super) fn plugin(app: &mut App) {
    let devices = (keyboard::read_keys, gamepad::read_buttons, gamepad::read_stick).chain();
    #[cfg(target_arch = "wasm32")]
    let devices = (devices, twin::read_page).chain();
    app.add_plugins((shortcuts::plugin, pointer::plugin, repeat::plugin, aim::plugin))
        .add_message::<Intent>()
        .add_systems(Update, (devices, intent::follow).chain().in_set(Step::Input));
}
