//! The table: where things are, the seed entities, and how a move plays out on them.

mod art;
mod hand;
mod layout;
mod marks;
mod motion;
mod pace;
mod playback;
mod script;
mod table;

use bevy::prelude::*;

#[cfg(target_arch = "wasm32")]
pub use art::BoardPainted;
pub use art::to_image;
pub use hand::Hand;
pub use layout::{Layout, Shape};
pub use marks::{Mark, Marks};
#[cfg(not(target_arch = "wasm32"))]
pub use motion::Flight;
pub use playback::{AnimateMove, Playback};
pub use table::{Place, Seed, Shown, SnapTable, TableAtRest};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        table::plugin,
        playback::plugin,
        hand::plugin,
        motion::plugin,
        marks::plugin,
        art::plugin,
    ));
}
