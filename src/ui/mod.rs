//! Controls and pages, with no knowledge of any feature.
//!
//! The layers above describe what is on screen as the plain data of [`view`]. [`draw`] turns that
//! into [`Element`]s, whose entities last. Input, AccessKit and the page's twin read the entities.

mod accessibility;
mod action;
mod atlases;
#[cfg(target_arch = "wasm32")]
mod browser_fonts;
mod canvas;
mod control;
mod controls;
pub mod draw;
mod easing;
#[cfg(not(target_arch = "wasm32"))]
mod editor;
mod element;
mod field;
mod figure;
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
pub mod view;

pub use accessibility::Accessible;
pub use action::{Action, ActionEvent};
use bevy::prelude::*;
pub use canvas::{Canvas, Layer, Theme};
pub use control::{Control, Kind};
pub use controls::{Controls, Panel};
pub use easing::{Entrance, Leaving, Opacity};
pub use element::{Build, Element};
pub use field::{PasteIntoField, Typed};
pub use figure::{Draw, Figure};
pub use focus::{Focus, Pointing, ResetFocus};
pub use layout::{Layout, Shape, divide_window};
pub use menus::{AddScreen, Back, Home, Menus, Open, Screen};
pub use navigator::Navigator;
pub use notices::Notices;
pub use page::{Block, Page, PageSize, Paging};
use publish::Spoken;
pub use publish::{Draft, News};
pub use scrolling::InSight;
pub use theme::Palette;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((action::plugin, notices::plugin, menus::plugin, publish::plugin))
        .add_plugins((theme::plugin, fonts::plugin, atlases::plugin, ruler::plugin, layout::plugin))
        .add_plugins((accessibility::plugin, canvas::plugin, draw::plugin))
        .add_plugins((controls::plugin, focus::plugin, scrolling::plugin, easing::plugin));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(editor::plugin);
    #[cfg(target_arch = "wasm32")]
    app.add_plugins((twin::plugin, browser_fonts::plugin));
}
