//! Playing, watching, lessons, puzzles and reviews. Each folder is one mode, and each file is
//! something that several of them share.

pub mod demo;
mod exercise;
mod exercise_list;
mod hint;
pub mod lesson;
mod offer;
pub mod play;
mod players;
pub mod puzzle;
pub mod review;
mod shelf;
mod toolbar;

use bevy::prelude::*;
#[cfg(not(target_arch = "wasm32"))]
pub use exercise::Outcome;
pub use offer::{Occasion, Offer};
pub use players::{Players, seat_choice};
#[cfg(target_arch = "wasm32")]
pub use shelf::{Shelf, StepOut};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((play::plugin, demo::plugin, lesson::plugin, puzzle::plugin, review::plugin))
        .add_plugins((
            shelf::plugin,
            offer::plugin,
            players::plugin,
            hint::plugin,
            exercise::plugin,
        ));
}
