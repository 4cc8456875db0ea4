//! A review's graph: who led after each move, as an area about the middle line.

use glam::{UVec2, Vec2};
use mancala_paths::Path;

use crate::Picture;
use crate::colour::{encode, over, rgb};

/// A lead of this many seeds or more can fill the height.
const LEAST_REACH: f32 = 6.0;
/// The share of the height that the greatest lead takes.
const TALLEST: f32 = 0.42;
/// The distance between the stripes over what is not yet valued, in line widths.
const STRIPE_PITCH: f32 = 7.0;

/// Where [`paint_graph`] puts a value, in shares of its size from the top left corner. A value
/// that is missing lies on the middle line.
pub fn graph_point(values: &[Option<f32>], index: usize) -> Vec2 {
    let reach = values.iter().flatten().fold(LEAST_REACH, |most, value| most.max(value.abs()));
    let value = values.get(index).copied().flatten().unwrap_or(0.0);
    // A root, so that the small leads that decide a match show beside a rout.
    let rise = (value.abs() / reach).sqrt().copysign(value) * TALLEST;
    Vec2::new(index as f32 / (values.len().max(2) - 1) as f32, 0.5 - rise)
}

/// Paints leads in seeds, from edge to edge on a clear ground: green above the middle and red
/// below, under a light line. Where values are still missing there are faint stripes.
pub fn paint_graph(values: &[Option<f32>], size_px: UVec2, line_px: f32) -> Picture {
    let (size, line_px) = (size_px.max(UVec2::ONE), line_px.max(1.0));
    let middle = size.y as f32 / 2.0;
    let points: Vec<_> = (0..values.len())
        .map(|index| values[index].map(|_| graph_point(values, index) * size.as_vec2()))
        .collect();
    let (mut line, mut area) = (Path::default(), Path::default());
    let mut is_valued = vec![false; size.x as usize];
    for run in points.split(Option::is_none) {
        let run: Vec<_> = run.iter().flatten().copied().collect();
        let (Some(&first), Some(&last)) = (run.first(), run.last()) else { continue };
        // A value that stands alone shows as a dot.
        line.add_lines(&if run.len() == 1 {
            vec![last, last + Vec2::X * 0.1]
        } else {
            run.clone()
        });
        area.add_polygon(&[&run[..], &[last.with_y(middle), first.with_y(middle)]].concat());
        is_valued[first.x as usize..last.x as usize].fill(true);
    }
    let (line, area) = (line.stroke(line_px, size), area.fill(size));

    let [light, ahead, behind] = [0xF6EFE1, 0x429468, 0x6E463E].map(rgb);
    let pitch = (line_px * STRIPE_PITCH) as u32;
    let share = |coverage: u8| f32::from(coverage) / 255.0;
    let mut rgba = Vec::with_capacity(line.len() * 4);
    for (index, (&line, &area)) in (0..).zip(line.iter().zip(&area)) {
        let (x, y) = (index % size.x, index / size.x);
        let below = y as f32 + 0.5 - middle;
        let is_axis = (-line_px / 4.0..line_px / 4.0 + 0.5).contains(&below);
        let is_stripe = !is_valued[x as usize] && (x + y) % pitch < pitch / 2;
        let ground = if is_axis {
            0.1
        } else if is_stripe {
            0.01
        } else {
            0.0
        };
        let mut colour = light.extend(ground);
        if area > 0 || line > 0 {
            let fill = if below < 0.0 { ahead } else { behind };
            colour = over(light.extend(share(line).max(ground)), fill.extend(share(area)));
        }
        rgba.extend(encode(colour));
    }
    Picture { width: size.x, height: size.y, rgba }
}
