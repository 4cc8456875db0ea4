//! Starts each size of text on a glyph atlas to suit it.
//!
//! Bevy's own take a megabyte each, which it clears, and copies to the GPU whole after every new
//! letter. It still adds one of those when a small one is full.

use std::hash::BuildHasher;

use bevy::{
    platform::hash::FixedHasher,
    prelude::*,
    text::{ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontHinting},
    ui::{UiSystems, widget::text_system},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, start_small.after(UiSystems::Layout).before(text_system));
}

/// A square this many ems wide holds about a hundred letters.
const SIDE_IN_EMS: f32 = 8.0;
const BEVYS_SIDE: u32 = 512;

fn start_small(
    texts: Query<(&ComputedTextBlock, &TextFont, &FontHinting), Changed<ComputedTextBlock>>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    for (block, &TextFont { font_smoothing, .. }, &hinting) in texts {
        for run in block.buffer().lines().flat_map(|line| line.runs()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing,
            };
            let side = ((run.font_size() * SIDE_IN_EMS) as u32).clamp(64, BEVYS_SIDE);
            let small = || vec![FontAtlas::new(&mut images, UVec2::splat(side), font_smoothing)];
            atlases.entry(key).or_insert_with(small);
        }
    }
}
