//! The carved band that runs round each board: a braid, a rope, chip-cut teeth, drifts or waves.

use std::f32::consts::TAU;

use glam::Vec2;
use mancala_rules::Style;

use super::relief::{Relief, Surface};
use crate::math::{arch, ramp, wrap};

const ROOMY_BAND: (f32, f32) = (0.195, 0.08);
const SNUG_BAND: (f32, f32) = (0.142, 0.066);

/// Takes the place along the band in repeats, and across it from -1 to 1. Gives the height left
/// standing, from 0 at the bottom of the channel to 1.
type Pattern = fn(f32, f32) -> f32;

/// The band's distance from the edge, and half its width.
pub fn band(relief: &Relief) -> (f32, f32) {
    if relief.plan.snug { SNUG_BAND } else { ROOMY_BAND }
}

pub fn carve(relief: &Relief, at: Vec2, surface: &mut Surface) {
    let (inset, half_width) = band(relief);
    let across = (surface.inset - inset) / half_width;
    if across.abs() > 2.6 {
        return;
    }
    // The pitch is in half widths.
    let (pattern, pitch, depth): (Pattern, f32, f32) = match relief.plan.style {
        Style::Carved => (braid, 4.6, 0.024),
        Style::Boat => (rope, 1.35, 0.042),
        Style::Folding => (teeth, 2.5, 0.022),
        Style::Winter => (drifts, 2.6, 0.026),
        Style::Steppe if !relief.plan.snug => (waves, 3.2, 0.02),
        // One has no room for a band, and the other's is inlaid.
        Style::Steppe | Style::Tulip => return,
    };
    let wall = (relief.pixel / half_width).max(0.09);
    let channel = ramp(1.0 + wall, 1.0 - wall, across.abs());
    if channel > 0.0 {
        let along = relief.outline.repeats(at, inset, pitch * half_width);
        let cut = channel * (1.0 - pattern(along, across));
        surface.height -= depth * cut;
        surface.crevice = cut * cut.abs();
    }
    if relief.plan.style == Style::Boat && !relief.plan.snug {
        surface.incise(surface.inset - 0.325, 0.014, relief.pixel);
    }
}

/// Two ribbons that pass over and under each other around a row of beads.
fn braid(along: f32, across: f32) -> f32 {
    let (swing, rise) = (along * TAU).sin_cos();
    let ribbon = |side: f32| {
        let off = (across - side * 0.6 * swing) / (0.35 * (1.0 + 0.67 * rise * rise).sqrt());
        arch(off) * (0.82 + 0.26 * side * rise)
    };
    let from_bead = Vec2::new(wrap(along * 2.0 + 0.5) * 2.3, across).length();
    ribbon(1.0).max(ribbon(-1.0)).max(0.7 * arch(from_bead / 0.22))
}

/// A laid rope, its strands slanting in an S.
fn rope(along: f32, across: f32) -> f32 {
    let strand = wrap(along + across * (0.55 + 0.22 * across * across)) * 2.0;
    arch(across / 0.9) * (0.55 + 0.6 * arch(strand))
}

/// A standing zigzag, with a three-sided chip cut out of each triangle beside it.
fn teeth(along: f32, across: f32) -> f32 {
    let zigzag = wrap(along).abs() * 4.0 - 1.0;
    let from_ridge = (across - zigzag).abs() * 0.53 - 0.11;
    let from_wall = 1.0 - across.abs();
    1.0 - (from_ridge.min(from_wall) * 2.3).max(0.0)
}

/// A row of rounded drifts, each with a smaller one inside it.
fn drifts(along: f32, across: f32) -> f32 {
    let from_foot = Vec2::new(wrap(along) * 2.6, (across - 0.95) * 0.75).length();
    arch((from_foot - 1.08) / 0.27).max(0.9 * arch(from_foot / 0.62))
}

/// A winding stem, with a bud in each bend.
fn waves(along: f32, across: f32) -> f32 {
    let (swing, rise) = (along * TAU).sin_cos();
    let stem = arch((across - 0.55 * swing) / (0.3 * (1.0 + 1.2 * rise * rise).sqrt()));
    let bud = Vec2::new(wrap(along * 2.0 + 0.5) * 1.6, across + 0.45 * swing.signum());
    stem.max(0.9 * arch(bud.length() / 0.34))
}
