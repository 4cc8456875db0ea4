//! Controls and pages, with no knowledge of any feature.
//!
//! The layers above describe what is on screen as the plain data of [`view`]. The widgets in
//! [`draw`], AccessKit and the browser's accessible twin are all made from that one description.

pub mod accessibility;
mod action;
#[cfg(target_arch = "wasm32")]
mod browser_fonts;
mod control;
pub mod draw;
mod focus;
mod fonts;
mod layout;
mod menus;
mod navigator;
mod notices;
mod page;
mod publish;
mod ruler;
mod scrolling;
mod signs;
pub mod theme;
#[cfg(target_arch = "wasm32")]
mod twin;
mod typing;
pub mod view;

pub use action::Action;
use bevy::prelude::*;
pub use control::{Control, Kind};
pub use focus::{Focus, Pointing};
pub use layout::{Layout, Shape, divide_window};
pub use menus::{AddScreen, Back, Home, Menus, Open, Screen};
pub use navigator::Navigator;
pub use notices::Notices;
pub use page::{Block, Medal, Page, PageSize, Paging, TreeColumn};
pub use publish::{Draft, News, View};
pub use theme::Palette;
pub use typing::{Edit, Typed};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((action::plugin, notices::plugin, menus::plugin, publish::plugin))
        .add_plugins((focus::plugin, theme::plugin, fonts::plugin, ruler::plugin, layout::plugin))
        .add_plugins((accessibility::plugin, draw::plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins((twin::plugin, browser_fonts::plugin));
}
