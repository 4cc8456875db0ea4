//! A page cannot read the browser's fonts, but can have the browser paint with them. The site's font
//! keeps a square for each letter that it lacks, and here the browser's pictures take their place.

use std::ops::Range;

use bevy::{
    asset::AssetEventSystems,
    prelude::*,
    text::{ComputedTextBlock, GlyphAtlasInfo, PositionedGlyph, TextBrush, TextLayoutInfo},
    ui::widget::text_system,
};
use mancala_art::Picture;
use parley::Line;

use super::{draw::to_image, signs::signs};
use crate::platform::web::host;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fill_gaps.after(text_system).before(AssetEventSystems));
}

/// How far a picture reaches over and under the baseline, in ems.
const ASCENT: f32 = 1.2;
const DESCENT: f32 = 0.5;

/// Keeps a text's pictures for as long as it is drawn with them.
#[derive(Component)]
struct Pictures(Vec<Handle<Image>>);

/// A word, whose letters may join, or a single other sign, such as an emoji.
struct Gap {
    bytes: Range<usize>,
    /// In physical pixels.
    room: Rect,
    is_word: bool,
}

fn fill_gaps(
    mut commands: Commands,
    mut texts: Query<
        (Entity, &Text, &TextFont, &ComputedTextBlock, &mut TextLayoutInfo),
        Changed<TextLayoutInfo>,
    >,
    mut images: ResMut<Assets<Image>>,
) {
    for (entity, text, font, block, mut drawn) in &mut texts {
        let mut pictures = Pictures(Vec::new());
        for (line_index, line) in block.buffer().lines().enumerate() {
            let Some(size) = line.runs().next().map(|run| run.font_size()) else { continue };
            for gap in gaps(text, &line, size) {
                let (room, is_alpha_mask) = (gap.room, gap.is_word);
                let image = images.add(to_image(paint(text, &gap, size, font.weight.0)));
                let rect = Rect::from_corners(Vec2::ZERO, room.size());
                drawn
                    .glyphs
                    .retain(|it| it.line_index != line_index || !room.contains(it.position));
                drawn.glyphs.push(PositionedGlyph {
                    position: room.center(),
                    atlas_info: GlyphAtlasInfo {
                        texture: image.id(),
                        rect,
                        offset: Vec2::ZERO,
                        is_alpha_mask,
                    },
                    section_index: 0,
                    line_index,
                });
                pictures.0.push(image);
            }
        }
        if !pictures.0.is_empty() {
            commands.entity(entity).try_insert(pictures);
        }
    }
}

/// What a line of the text has that the font lacks.
fn gaps(text: &str, line: &Line<TextBrush>, size: f32) -> Vec<Gap> {
    let (mut x, baseline) = (line.metrics().offset, line.metrics().baseline);
    let (top, bottom) = (baseline - (size * ASCENT).round(), baseline + (size * DESCENT).round());
    let (mut rooms, mut lacking) = (Vec::new(), Vec::new());
    for run in line.runs() {
        for cluster in run.visual_clusters() {
            let (at, right) = (cluster.text_range().start, x + cluster.advance());
            rooms.push((at, Rect::new(x.round(), top, right.round(), bottom)));
            lacking.extend(cluster.glyphs().any(|glyph| glyph.id == 0).then_some(at));
            x = right;
        }
    }
    let mut gaps: Vec<Gap> = Vec::new();
    if lacking.is_empty() {
        return gaps;
    }
    for bytes in signs(text).into_iter().filter(|sign| lacking.iter().any(|at| sign.contains(at))) {
        let is_word = text[bytes.clone()].starts_with(char::is_alphabetic);
        let parts = rooms.iter().filter(|(at, _)| bytes.contains(at));
        let room = parts.fold(Rect::EMPTY, |room, (_, part)| room.union(*part));
        match gaps.last_mut() {
            Some(word) if is_word && word.is_word && word.bytes.end == bytes.start => {
                (word.bytes.end, word.room) = (bytes.end, word.room.union(room));
            }
            _ if room.is_empty() => {}
            _ => gaps.push(Gap { bytes, room, is_word }),
        }
    }
    gaps
}

fn paint(text: &str, gap: &Gap, size: f32, weight: u16) -> Picture {
    let UVec2 { x: width, y: height } = gap.room.size().round().as_uvec2();
    let (text, baseline) = (&text[gap.bytes.clone()], (size * ASCENT).round());
    let mut rgba = host::paint_text(text, size, weight, width, height, baseline);
    if gap.is_word {
        // Clear pixels come back black, and would darken the edges of the letters.
        rgba.chunks_exact_mut(4).for_each(|pixel| pixel[..3].fill(u8::MAX));
    }
    Picture { width, height, rgba }
}
