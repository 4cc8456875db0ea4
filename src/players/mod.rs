//! Who picks a move: a person, by pointer, keys or gamepad, or the computer.

mod computer;
mod gamepad;
mod intent;
mod keyboard;
mod pointer;

use bevy::prelude::*;

pub use computer::{Choosing, Opinions};
pub use intent::Intent;
#[cfg(target_arch = "wasm32")]
pub use keyboard::intent_of;
pub use pointer::Pointing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((computer::plugin, pointer::plugin, intent::plugin));
}
