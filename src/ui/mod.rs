//! Everything on screen but the board itself.
//!
//! `describe` turns the game's state into the plain data of `view`. The widgets in `draw`,
//! AccessKit and the browser's accessible twin are all made from that one description.

mod accessibility;
mod describe;
mod draw;
mod focus;
mod help;
mod menu;
mod navigator;
mod setup;
mod theme;
pub mod view;

use bevy::prelude::*;

pub use focus::Focus;
pub use help::Topic;
pub use menu::{Menu, MenuAction, Offer, Question};
pub use navigator::Navigator;
pub use setup::SetupAction;
pub use theme::Palette;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        theme::plugin,
        menu::plugin,
        setup::plugin,
        help::plugin,
        describe::plugin,
        focus::plugin,
        draw::plugin,
        accessibility::plugin,
    ));
}
