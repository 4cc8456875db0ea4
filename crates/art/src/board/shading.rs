//! Lights one pixel of a board, and casts the board's shadow on the table.

use glam::{FloatExt, Vec2, Vec3, Vec4};
use mancala_rules::Look;

use super::relief::{BOWL_DEPTH, Relief, Surface};
use crate::colour::over;
use crate::light::{LAMP, SHADOWWARD, glint};
use crate::math::{coverage, ramp};
use crate::noise::{clouds, noise};

const LAMPLIGHT: Vec3 = Vec3::new(1.02, 0.98, 0.92);
const SKYLIGHT: Vec3 = Vec3::new(0.27, 0.265, 0.28);
/// Lamplight that the lit wall of a bowl throws back on the other, reddened by the wood.
const BOUNCE: Vec3 = Vec3::new(0.2, 0.125, 0.075);
const SHEEN: Vec3 = Vec3::new(1.0, 0.82, 0.62);
const BRASS: Vec3 = Vec3::new(0.72, 0.47, 0.14);

pub struct Shader {
    pub relief: Relief,
}

impl Shader {
    pub fn new(relief: Relief) -> Self {
        Self { relief }
    }

    /// The colour at `on_screen`, given the surface at the pixel's corners in reading order.
    pub fn pixel(&self, on_screen: Vec2, corners: [&Surface; 4]) -> Vec4 {
        let Relief { plan, pixel, outline, ref wood, .. } = self.relief;
        let mean = |of: fn(&Surface) -> f32| corners.map(of).iter().sum::<f32>() / 4.0;
        let change = |of: fn(&Surface) -> f32| {
            let [top_left, top_right, left, right] = corners.map(of);
            Vec2::new(top_right - top_left + right - left, top_left - left + top_right - right)
                / 2.0
        };
        let inset = mean(|corner| corner.inset);
        if inset < -2.0 * pixel {
            return self.drop_shadow(on_screen, inset);
        }
        let at = plan.to_lying(on_screen);
        let height = mean(|corner| corner.height);
        let normal = (-change(|corner| corner.height)).extend(pixel).normalize();
        let ring_span = change(|corner| corner.ring).length();
        let grain = wood.grain(at, height, mean(|corner| corner.ring), ring_span, pixel);

        let (sunk, lit) = self.in_bowl(at, height);
        let open = 1.0 - 0.8 * mean(|corner| corner.crevice).clamp(0.0, 1.15);
        let facing = normal.dot(LAMP);
        let light = LAMPLIGHT * (facing.max(0.0) * lit * (1.0 - 0.36 * sunk))
            + SKYLIGHT * ((0.5 + 0.5 * normal.z) * (1.0 - 0.45 * sunk))
            + BOUNCE * (sunk * (1.0 - 0.6 * facing));
        // The lamp is near, so its pool fades towards the far corner and the ends.
        let from_pool = on_screen / plan.to_screen(outline.half_size).abs() + SHADOWWARD * 0.35;
        let pool = 1.08 - 0.13 * from_pool.length_squared();
        let sheen = (0.15 * glint(normal, 48.0) + 0.15 * glint(normal, 260.0)) * grain.gloss;
        let mut colour = grain.colour * light + SHEEN * (sheen * lit * open);

        let inlay = coverage(mean(|corner| corner.inlay), pixel);
        if inlay > 0.0 {
            let set_in = match plan.look {
                Look::Folding => brass(at, normal),
                Look::Carved | Look::Boat => pearl(at, normal),
            };
            colour = colour.lerp(set_in, inlay);
        }
        let colour = (colour * open * pool).extend(coverage(-inset, pixel));
        if colour.w < 1.0 { over(colour, self.drop_shadow(on_screen, inset)) } else { colour }
    }

    /// How far down a bowl a point is, and how much of the lamp it sees past the rim, from 0 to 1.
    fn in_bowl(&self, at: Vec2, height: f32) -> (f32, f32) {
        if height >= 0.0 {
            return (0.0, 1.0);
        }
        let bowl = self.relief.nearest_bowl(at);
        let inside = ramp(0.02, -0.02, bowl.distance(at));
        let towards_lamp = self.relief.plan.to_lying(LAMP.truncate()) / LAMP.z;
        let past_rim = bowl.distance(at - towards_lamp * height);
        let penumbra = 0.02 - 0.55 * height;
        let lit = ramp(penumbra, -penumbra, past_rim + 0.025);
        (inside * ramp(0.06, -BOWL_DEPTH * 0.7, height), 1.0.lerp(lit, inside))
    }

    fn drop_shadow(&self, on_screen: Vec2, inset: f32) -> Vec4 {
        let Relief { plan, outline, .. } = self.relief;
        let cast = outline.inset(plan.to_lying(on_screen - SHADOWWARD * 0.13));
        let soft = 0.72 * ramp(-0.3, 0.16, cast);
        let contact = 0.55 * ramp(-0.07, 0.02, inset);
        Vec4::new(0.0, 0.0, 0.0, soft + contact - soft * contact)
    }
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
