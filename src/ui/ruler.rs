//! Measures text before it is spawned, with the layout engine and the fonts that will draw it.

use std::sync::{Arc, Mutex};

use bevy::{prelude::*, text::FontCx};
use mancala_text::shorten;
use parley::{
    FontContext, FontFamily, FontWeight, LayoutContext, LineHeight, StyleProperty,
    fontique::{Blob, FontInfoOverride},
};

use super::theme::Lettering;
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    // A copy of Bevy's own, so that both fall back on the same fonts of the system's.
    let mut fonts = app.world().resource::<FontCx>().context.clone();
    let name = FontInfoOverride { family_name: Some(FAMILY), ..default() };
    fonts.collection.register_fonts(Blob::new(Arc::new(platform::font())), Some(name));
    app.insert_resource(Ruler(Mutex::new((fonts, LayoutContext::new()))));
}

const FAMILY: &str = "ui";
/// Text that does not fit at this size is cut short.
const SMALLEST: f32 = 10.0;

#[derive(Resource)]
pub struct Ruler(Mutex<(FontContext, LayoutContext<()>)>);

impl Ruler {
    /// How wide the text is when nothing wraps it.
    pub fn width(&self, text: &str, lettering: Lettering) -> f32 {
        self.size(text, lettering, None).x
    }

    /// The room that the text takes up when it wraps between words at a width.
    pub fn size(&self, text: &str, lettering: Lettering, wrap_at: Option<f32>) -> Vec2 {
        let (fonts, layouts) = &mut *self.0.lock().expect("measuring does not panic");
        let mut builder = layouts.ranged_builder(fonts, text, 1.0, true);
        builder.push_default(StyleProperty::FontFamily(FontFamily::named(FAMILY)));
        builder.push_default(StyleProperty::FontSize(lettering.size));
        builder.push_default(StyleProperty::FontWeight(FontWeight::new(lettering.weight.into())));
        builder.push_default(StyleProperty::LineHeight(LineHeight::FontSizeRelative(
            lettering.leading,
        )));
        let mut layout = builder.build(text);
        layout.break_all_lines(wrap_at);
        // Two lines of 12 pixels can add up to a hair over 24.
        Vec2::new(layout.width().ceil(), (layout.height() - 0.01).ceil())
    }

    /// The text, shrunk until it fits the room, and at the smallest size cut short.
    pub fn fit(&self, text: &str, usual: Lettering, room: Vec2) -> (String, Lettering) {
        // Rounding to the screen's pixels can take one away.
        let room = room - Vec2::X;
        let fits =
            |text: &str, lettering| self.size(text, lettering, Some(room.x)).cmple(room).all();
        let mut lettering = usual;
        while !fits(text, lettering) {
            if lettering.size <= SMALLEST {
                let lengths: Vec<_> = (1..text.chars().count()).collect();
                let most = lengths.partition_point(|&chars| fits(&shorten(text, chars), lettering));
                return (shorten(text, most.max(1)), lettering);
            }
            lettering.size -= 1.0;
        }
        (text.into(), lettering)
    }
}
