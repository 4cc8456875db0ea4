//! The game's font. On the desktop, the system's fonts draw the letters that it lacks.

use std::mem;

use bevy::{prelude::*, text::FontCx, ui::UiSystems};
use parley::fontique::SourceCache;

use crate::platform;

pub(super) fn plugin(app: &mut App) {
    // Under the default handle, so that no text needs to name its font.
    let font = Font::from_bytes(platform::font());
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts.insert(AssetId::default(), font).expect("the default id is always valid");

    app.init_resource::<OpenFiles>().add_systems(
        PostUpdate,
        (swap_open_files.before(UiSystems::Content), swap_open_files.after(UiSystems::PostLayout)),
    );
}

/// Bevy closes a system font that no text has asked for in two frames. Opened again, it counts as
/// another font, whose glyph atlases are added to the old ones for good. So Bevy is given these
/// files only while it lays text out.
#[derive(Resource, Default)]
struct OpenFiles(SourceCache);

fn swap_open_files(mut fonts: ResMut<FontCx>, mut files: ResMut<OpenFiles>) {
    mem::swap(&mut fonts.source_cache, &mut files.0);
}
