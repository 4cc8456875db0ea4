//! Puzzles as discs: numbered until they are solved, and gold for a first try.

use bevy::prelude::*;
use mancala_art::{Emblem, Glyph};

use crate::ui::{
    Build, Control, Draw, Element,
    draw::{
        Frame,
        button::pressable,
        emblem,
        widgets::{round, row, sized, text},
    },
    theme::{TARGET, strong},
};

const GAP: f32 = 6.0;

#[derive(PartialEq)]
pub struct Grid(pub Vec<Disc>);

#[derive(PartialEq)]
pub struct Disc {
    pub control: Control,
    pub number: usize,
    /// Once it is solved, whether that was at the first try.
    pub first_try: Option<bool>,
}

impl Draw for Grid {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        let palette = theme.palette;
        // Each of these divides a full page into whole rows.
        let fits = |columns: &f32| columns * (TARGET + GAP) <= width + GAP;
        let columns = [10.0, 6.0].into_iter().find(fits).unwrap_or(5.0);
        let size = ((width + GAP) / columns - GAP).floor().min(TARGET + GAP);
        let gap = ((width - columns * size) / (columns - 1.0)).floor();
        let discs = self.0.iter().map(|disc| {
            let inside = match disc.first_try {
                Some(true) => emblem(Emblem::Gold(Glyph::Star), size - 2.0, false, theme),
                Some(false) => emblem(Emblem::Wooden(Glyph::Done), size - 2.0, false, theme),
                None => text(disc.number.to_string(), strong(15.0), palette.quiet),
            };
            let node = round(Node { border: UiRect::all(px(1)), ..sized(Vec2::splat(size)) });
            pressable(node, &disc.control, [palette.button_off, palette.button_lit])
                .with(BorderColor::all(palette.line))
                .child(inside)
        });
        Node { width: px(width), flex_wrap: FlexWrap::Wrap, column_gap: px(gap), ..row(GAP) }
            .children(discs)
    }
}
