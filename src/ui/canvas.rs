//! The layers of the screen, and what a system needs to draw one.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_text::Words;

use super::{Element, Layout, Palette, element, ruler::Ruler};
use crate::{language::Language, platform::Awake};

pub(super) fn plugin(app: &mut App) {
    let roots = Layer::ALL.map(|layer| {
        let whole = Node { width: percent(100), height: percent(100), ..default() };
        // With a place between each two for what is leaving.
        app.world_mut().spawn((whole, GlobalZIndex(2 * layer as i32))).id()
    });
    app.insert_resource(Roots(roots));
}

/// From the bottom up, which is also the order of reading and of Tab.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Marks,
    Board,
    Numbers,
    Labels,
    Moments,
    Bars,
    Aside,
    Sheet,
    Page,
    Banner,
}

impl Layer {
    pub(super) const ALL: [Self; 10] = {
        use Layer::*;
        [Marks, Board, Numbers, Labels, Moments, Bars, Aside, Sheet, Page, Banner]
    };
}

/// For each layer, a node that fills the window.
#[derive(Resource)]
pub(super) struct Roots(pub [Entity; Layer::ALL.len()]);

/// All that the look of a widget depends on, besides its own data.
#[derive(Clone, Copy)]
pub struct Theme<'a> {
    pub layout: &'a Layout,
    pub palette: &'a Palette,
    pub ruler: &'a Ruler,
    pub words: Words<'a>,
}

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    commands: Commands<'w, 's>,
    roots: Res<'w, Roots>,
    layout: Res<'w, Layout>,
    palette: Res<'w, Palette>,
    ruler: Res<'w, Ruler>,
    language: Res<'w, Language>,
    awake: ResMut<'w, Awake>,
}

impl Canvas<'_, '_> {
    pub fn theme(&self) -> Theme<'_> {
        let words = self.language.words();
        Theme { layout: &self.layout, palette: &self.palette, ruler: &self.ruler, words }
    }

    /// Says what a layer holds, if its data `has_changed` or the theme has.
    pub fn draw(&mut self, layer: Layer, has_changed: bool, f: impl FnOnce(Theme) -> Vec<Element>) {
        let themes =
            [self.layout.is_changed(), self.palette.is_changed(), self.language.is_changed()];
        if has_changed || themes.contains(&true) {
            let elements = f(self.theme());
            self.commands.queue(element::replace(self.roots.0[layer as usize], elements));
            self.awake.stay();
        }
    }

    /// Adds something that despawns itself.
    pub fn add(&mut self, layer: Layer, element: Element) {
        self.commands.queue(element::append(self.roots.0[layer as usize], element));
    }
}
