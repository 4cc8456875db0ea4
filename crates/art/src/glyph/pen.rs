//! Draws strokes, moving level and upright ones onto whole pixels as a font's hinting does.

use glam::{FloatExt, UVec2, Vec2};

use super::stroke::{GRID, Stroke};
use crate::Picture;
use crate::math::coverage;

/// A stroke's width on the grid.
const WEIGHT: f32 = 1.9;
/// Shorter straight pieces are parts of curves.
const SHORTEST_STEM: f32 = 1.9;

pub fn draw(strokes: &[Stroke], pixels: u32) -> Picture {
    let scale = pixels as f32 / GRID;
    let width = (WEIGHT * scale).round().max(1.0);
    // A line of odd width is sharp along the middle of a pixel, and an even one along its edge.
    let middle = ((pixels as f32 - width) / 2.0).floor() + width / 2.0;
    let paths: Vec<_> = strokes.iter().map(|stroke| stroke.points()).collect();
    let [columns, rows] = [0, 1].map(|axis| stems(&paths, axis));
    let whole =
        |stem: f32| (middle + ((stem - GRID / 2.0) * scale).round()).clamp(0.0, 2.0 * middle);
    let place = |at: Vec2| Vec2::new(fit(at.x, &columns, whole), fit(at.y, &rows, whole));

    let rgba = [255, 255, 255, 0].repeat(pixels as usize * pixels as usize);
    let mut picture = Picture { width: pixels, height: pixels, rgba };
    for (stroke, path) in strokes.iter().zip(&paths) {
        let radius = if let Stroke::Dot(_, radius) = stroke { radius * scale } else { width / 2.0 };
        for ends in path.windows(2) {
            segment(&mut picture, place(ends[0]), place(ends[1]), radius);
        }
    }
    picture
}

/// Where along an axis straight lines cross it squarely, in order, between the grid's edges.
fn stems(paths: &[Vec<Vec2>], axis: usize) -> Vec<f32> {
    let mut stems: Vec<_> = (paths.iter().flat_map(|path| path.windows(2)))
        .filter(|ends| ends[0].distance(ends[1]) > SHORTEST_STEM)
        .filter(|ends| (ends[0][axis] - ends[1][axis]).abs() < 1e-3)
        .map(|ends| ends[0][axis])
        .chain([0.0, GRID])
        .collect();
    stems.sort_by(f32::total_cmp);
    stems.dedup_by(|a, b| (*a - *b).abs() < 1e-2);
    stems
}

/// A place in pixels. Stems land where `whole` says, and what lies between moves with them.
fn fit(at: f32, stems: &[f32], whole: impl Fn(f32) -> f32) -> f32 {
    let after = stems.partition_point(|&stem| stem < at).clamp(1, stems.len() - 1);
    let (low, high) = (stems[after - 1], stems[after]);
    at.remap(low, high, whole(low), whole(high))
}

fn segment(picture: &mut Picture, from: Vec2, to: Vec2, radius: f32) {
    let first = (from.min(to) - radius - 0.5).as_uvec2();
    let end = (from.max(to) + radius + 1.0).as_uvec2().min(UVec2::splat(picture.width));
    let run = to - from;
    let per_length = run / run.length_squared().max(f32::EPSILON);
    for y in first.y..end.y {
        for x in first.x..end.x {
            let at = UVec2::new(x, y).as_vec2() + 0.5 - from;
            let distance = at.distance(run * at.dot(per_length).clamp(0.0, 1.0));
            let alpha = &mut picture.rgba[(y * picture.width + x) as usize * 4 + 3];
            *alpha = (*alpha).max((coverage(distance - radius, 1.0) * 255.0 + 0.5) as u8);
        }
    }
}
