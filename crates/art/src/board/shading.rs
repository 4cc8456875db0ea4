//! Lights one pixel of a board, and casts the board's shadow on the table.

use glam::{FloatExt, Vec2, Vec3, Vec4};
use mancala_rules::Style;

use super::patch::Patch;
use super::relief::{BOWL_DEPTH, Relief, Surface};
use super::tulips;
use super::wood::Grain;
use crate::colour::over;
use crate::light::{LAMP, SHADOWWARD, glint};
use crate::math::{coverage, ramp};
use crate::noise::{clouds, noise};

const LAMPLIGHT: Vec3 = Vec3::new(1.2, 1.15, 1.08);
const SKYLIGHT: Vec3 = Vec3::new(0.19, 0.18, 0.19);
/// Lamplight that the lit wall of a bowl throws back on the other, reddened by the wood.
const BOUNCE: Vec3 = Vec3::new(0.11, 0.06, 0.035);
const SHEEN: Vec3 = Vec3::new(1.0, 0.7, 0.44);
const WHITE_SHELL: Vec3 = Vec3::new(0.95, 1.3, 1.7);
const MADDER: Vec3 = Vec3::new(0.2, 0.014, 0.012);
/// What is left of a pale wood's colour in hollows that are stained to set off pale seeds.
const STAIN: Vec3 = Vec3::new(0.3, 0.15, 0.12);
const BRASS: Vec3 = Vec3::new(0.7, 0.42, 0.11);

/// The wood's own colour in a patch, before it is lit.
pub fn grain(relief: &Relief, patch: &Patch) -> Grain {
    if !patch.touches_wood() {
        return Grain::default();
    }
    let (at, Surface { height, ring, .. }) = (relief.plan.to_lying(patch.on_screen), patch.mean);
    relief.wood.grain(at, height, ring, patch.ring_span, relief.pixel)
}

/// The colour of a patch under the lamp.
pub fn shade(relief: &Relief, patch: &Patch, grain: &Grain) -> Vec4 {
    let Relief { plan, outline, .. } = *relief;
    let Patch { on_screen, side, normal, .. } = *patch;
    let Surface { height, crevice, inlay, inset, .. } = patch.mean;
    if !patch.touches_wood() {
        return drop_shadow(relief, on_screen, inset);
    }
    let at = plan.to_lying(on_screen);
    let (sunk, lit) = in_bowl(relief, at, height);
    let open = 1.0 - 0.8 * crevice.clamp(0.0, 1.15);
    let facing = normal.dot(LAMP);
    let light = LAMPLIGHT * (facing.max(0.0) * lit * (1.0 - (0.78 - 0.36 * facing) * sunk))
        + SKYLIGHT * ((0.5 + 0.5 * normal.z) * (1.0 - 0.7 * sunk))
        + BOUNCE * (sunk * (1.0 - 0.6 * facing));
    // The lamp is near, so its pool fades towards the far corner and the ends.
    let from_pool = on_screen / plan.to_screen(outline.half_size).abs() + SHADOWWARD * 0.35;
    let pool = 1.14 - 0.21 * from_pool.length_squared();
    // Half of the sheen comes from under the oil, and takes the wood's colour.
    let (broad, sharp) = (glint(normal, 50.0), glint(normal, 260.0));
    let oil = (grain.colour * 0.55 + SHEEN * 0.11) * broad + SHEEN * 0.16 * sharp;
    let sheen = oil * grain.gloss * (1.0 - 0.55 * sunk);
    // Fibres that a slope lays open to the lamp glow, which picks out rims and carving.
    let flare = 0.55 * ramp(LAMP.z, 1.0, facing) * lit * (1.0 - sunk);
    let mut colour = grain.colour * (light + flare) + sheen * (lit * open);
    if plan.style == Style::Steppe && height < 0.0 {
        let inside = coverage(relief.nearest_bowl(at).distance(at) - 0.004, side.max(0.012));
        colour *= Vec3::ONE.lerp(STAIN, inside);
    }

    let inlay = coverage(inlay, side);
    if inlay > 0.0 {
        let set_in = match plan.style {
            Style::Folding => brass(at, normal),
            Style::Carved | Style::Boat => pearl(at, normal),
            Style::Winter => pearl(at, normal) * WHITE_SHELL,
            Style::Tulip => pearl(at, normal) * tulips::tint(relief, at),
            Style::Steppe => MADDER * light * grain.gloss + sheen * 0.2,
        };
        colour = colour.lerp(set_in, inlay);
    }
    let colour = (colour * open * pool).extend(coverage(-inset, side));
    if colour.w < 1.0 { over(colour, drop_shadow(relief, on_screen, inset)) } else { colour }
}

/// How far down a bowl a point is, and how much of the lamp it sees past the rim, from 0 to 1.
fn in_bowl(relief: &Relief, at: Vec2, height: f32) -> (f32, f32) {
    if height >= 0.0 {
        return (0.0, 1.0);
    }
    let bowl = relief.nearest_bowl(at);
    let inside = ramp(0.02, -0.02, bowl.distance(at));
    let towards_lamp = relief.plan.to_lying(LAMP.truncate()) / LAMP.z;
    let past_rim = bowl.distance(at - towards_lamp * height);
    let penumbra = 0.02 - 0.62 * height;
    let lit = ramp(penumbra, -penumbra, past_rim + 0.03);
    (inside * ramp(0.03, -BOWL_DEPTH * 0.5, height), 1.0.lerp(lit, inside))
}

fn drop_shadow(relief: &Relief, on_screen: Vec2, inset: f32) -> Vec4 {
    let Relief { plan, outline, .. } = *relief;
    let cast = outline.inset(plan.to_lying(on_screen - SHADOWWARD * 0.13));
    let soft = 0.88 * ramp(-0.3, 0.12, cast);
    let contact = 0.55 * ramp(-0.07, 0.02, inset);
    Vec4::new(0.0, 0.0, 0.0, soft + contact - soft * contact)
}

fn brass(at: Vec2, normal: Vec3) -> Vec3 {
    let tarnish = 0.85 + 0.25 * clouds(at * 11.0) + 0.06 * noise(at.x * 9.0, at.y * 160.0);
    let mirrored = 0.1 + 0.55 * normal.dot(LAMP).max(0.0) + 1.2 * glint(normal, 24.0);
    BRASS * tarnish * mirrored + SHEEN * 0.5 * glint(normal, 150.0)
}

fn pearl(at: Vec2, normal: Vec3) -> Vec3 {
    let play = clouds(at * Vec2::new(14.0, 26.0));
    let tint = Vec3::new(0.62, 0.5, 0.42) + Vec3::new(-0.16, 0.1, 0.14) * play;
    tint * (0.3 + 0.75 * normal.dot(LAMP).max(0.0)) + 0.6 * glint(normal, 120.0)
}
