//! Builds widgets from the view. Each layer is built again when its part of the view changes.

mod aside;
mod banner;
mod blocks;
mod board;
mod diagram;
mod graph;
mod hud;
mod marks;
mod page;
mod widgets;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use banner::Banner;
pub use page::{Panel, Scroller};
pub use widgets::{Behind, Widget};

use super::Palette;
use crate::board::Layout;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        marks::plugin,
        board::plugin,
        hud::plugin,
        aside::plugin,
        page::plugin,
        diagram::plugin,
        banner::plugin,
        widgets::plugin,
    ));
}

/// The layers of the screen, from the bottom up. Each has one root that fills the window.
#[derive(Component, Clone, Copy, PartialEq)]
enum Layer {
    Header,
    Marks,
    Board,
    Seats,
    Labels,
    Aside,
    Toolbar,
    Page,
    Banner,
}

/// What a system needs to draw a layer.
#[derive(SystemParam)]
struct Canvas<'w, 's> {
    commands: Commands<'w, 's>,
    roots: Query<'w, 's, (Entity, &'static Layer)>,
    layout: Res<'w, Layout>,
    palette: Res<'w, Palette>,
}

impl Canvas<'_, '_> {
    /// Whether everything must be drawn again, whatever else has changed.
    fn is_restyled(&self) -> bool {
        self.layout.is_changed() || self.palette.is_changed()
    }

    /// Replaces what a layer holds.
    fn redraw(&mut self, layer: Layer, fill: impl FnOnce(&mut ChildSpawnerCommands, Style)) {
        let root = self.roots.iter().find(|(_, other)| **other == layer).map(|(root, _)| root);
        let root = root.unwrap_or_else(|| {
            let whole = Node { width: percent(100), height: percent(100), ..default() };
            self.commands.spawn((layer, whole, GlobalZIndex(layer as i32))).id()
        });
        let style = Style { layout: &self.layout, palette: &self.palette };
        self.commands.entity(root).despawn_children().with_children(|parent| fill(parent, style));
    }
}

#[derive(Clone, Copy)]
struct Style<'a> {
    layout: &'a Layout,
    palette: &'a Palette,
}

/// A node's rectangle in physical pixels.
pub fn rect_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size)
}
