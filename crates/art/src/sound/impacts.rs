//! Seeds striking the board and each other: glass clinks, shells rattle, nuts knock, stones clack.

use mancala_rules::Style;

use super::track::{Mode, Track};
use crate::noise::Dice;

/// A board's modes as pitch ratio, decay in seconds and gain. The upper ones carry the knock on
/// small speakers.
const BOARD_MODES: [(f32, f32, f32); 6] = [
    (1.0, 0.022, 0.7),
    (1.72, 0.016, 0.9),
    (2.61, 0.012, 0.8),
    (3.9, 0.008, 0.6),
    (5.7, 0.005, 0.45),
    (8.3, 0.003, 0.3),
];
/// A seed's modes as pitch ratio and gain.
const SEED_MODES: [(f32, f32); 4] = [(1.0, 1.0), (1.47, 0.6), (2.09, 0.35), (2.83, 0.16)];

/// How a style's board and seeds sound.
struct Materials {
    board_pitch: f32,
    /// How long the board rings, as a multiple of a solid plank.
    board_ring: f32,
    seed_pitch: f32,
    seed_decay: f32,
    /// Seconds that a contact lasts. Hard things part sooner, and so sound brighter.
    contact: f32,
    /// How hard a seed shakes the board.
    weight: f32,
    /// How often a dropped seed touches again before it settles.
    bounces: u32,
    /// Seconds until the first of those.
    flight: f32,
}

fn materials(style: Style) -> Materials {
    match style {
        // Glass on a thick plank: a round knock under a clear clink.
        Style::Carved => Materials {
            board_pitch: 310.0,
            board_ring: 1.0,
            seed_pitch: 2750.0,
            seed_decay: 0.014,
            contact: 0.0003,
            weight: 1.0,
            bounces: 2,
            flight: 0.052,
        },
        // Light shells in a hollow hull: a dry rattle over a faint boom.
        Style::Boat => Materials {
            board_pitch: 190.0,
            board_ring: 1.15,
            seed_pitch: 2000.0,
            seed_decay: 0.004,
            contact: 0.0002,
            weight: 0.16,
            bounces: 4,
            flight: 0.03,
        },
        // Waxy nuts in a hinged box: a low, dead knock.
        Style::Folding => Materials {
            board_pitch: 215.0,
            board_ring: 0.6,
            seed_pitch: 1150.0,
            seed_decay: 0.005,
            contact: 0.0006,
            weight: 1.3,
            bounces: 1,
            flight: 0.04,
        },
        // Glass on slate: neither gives, so the stone skips and both ring high.
        Style::Winter => Materials {
            board_pitch: 760.0,
            board_ring: 1.6,
            seed_pitch: 3900.0,
            seed_decay: 0.032,
            contact: 0.00025,
            weight: 0.55,
            bounces: 3,
            flight: 0.066,
        },
        // Pebbles on dense walnut: a hard, short clack.
        Style::Tulip => Materials {
            board_pitch: 345.0,
            board_ring: 0.5,
            seed_pitch: 3480.0,
            seed_decay: 0.006,
            contact: 0.00025,
            weight: 0.88,
            bounces: 1,
            flight: 0.028,
        },
        // Bone balls in a long trough: a hollow tock, and a patter as they roll into line.
        Style::Steppe => Materials {
            board_pitch: 250.0,
            board_ring: 1.3,
            seed_pitch: 1600.0,
            seed_decay: 0.007,
            contact: 0.0004,
            weight: 0.9,
            bounces: 4,
            flight: 0.088,
        },
    }
}

pub fn on_wood(track: &mut Track, style: Style, dice: &mut Dice) {
    let materials = materials(style);
    let (board, seed) = (dice.between(0.88, 1.14), dice.between(0.88, 1.14));
    let (mut time, mut gap, mut force) = (0.0, materials.flight * dice.between(0.8, 1.2), 1.0);
    for _ in 0..=materials.bounces {
        knock(track, &materials, time, board, force, dice);
        clink(track, &materials, time, seed, force * 0.3, dice);
        time += gap;
        gap *= dice.between(0.55, 0.75);
        force *= if force == 1.0 { dice.between(0.2, 0.32) } else { 0.55 };
    }
}

pub fn on_seeds(track: &mut Track, style: Style, dice: &mut Dice) {
    let materials = materials(style);
    knock(track, &materials, 0.001, dice.between(0.88, 1.14), 0.4, dice);
    let (mut time, mut force) = (0.0, 1.0);
    for _ in 0..materials.bounces + 2 {
        // Both the seed that strikes and the one struck ring.
        clink(track, &materials, time, dice.between(0.82, 1.0), force, dice);
        clink(track, &materials, time, dice.between(1.03, 1.25), force * 0.6, dice);
        time += dice.between(0.012, 0.04);
        force *= dice.between(0.35, 0.62);
    }
}

pub fn scoop(track: &mut Track, style: Style, seconds: f32, dice: &mut Dice) {
    let materials = materials(style);
    track.rustle(0.0, seconds, 0.4 * materials.seed_pitch, 0.7, dice);
    let touches = (seconds * (34 + 8 * materials.bounces) as f32) as u32;
    for touch in 0..touches {
        let progress = (touch as f32 + dice.between(0.1, 0.9)) / touches as f32;
        let force = (progress * std::f32::consts::PI).sin() * dice.between(0.3, 0.8);
        let time = progress * seconds;
        // The pitch climbs as the seeds ride up the wall into the hand.
        clink(track, &materials, time, dice.between(0.75, 1.05) + 0.2 * progress, force, dice);
        if touch % 3 == 0 {
            knock(track, &materials, time, dice.between(0.9, 1.2), 0.3 * (1.0 - progress), dice);
        }
    }
}

fn knock(track: &mut Track, of: &Materials, time: f32, tuning: f32, force: f32, dice: &mut Dice) {
    for (ratio, decay, gain) in BOARD_MODES {
        let pitch = of.board_pitch * tuning * ratio * dice.between(0.97, 1.03);
        // Each spot on the board favours different modes.
        let gain = gain * force * of.weight * dice.between(0.55, 1.0);
        track.ring(time, of.contact * 2.0, Mode { pitch, decay: decay * of.board_ring, gain });
    }
    track.rustle(time, 0.006, 0.8 * of.seed_pitch, force * 2.0, dice);
}

fn clink(track: &mut Track, of: &Materials, time: f32, tuning: f32, force: f32, dice: &mut Dice) {
    for (ratio, gain) in SEED_MODES {
        let pitch = of.seed_pitch * tuning * ratio * dice.between(0.97, 1.03);
        let gain = gain * force * dice.between(0.5, 1.0);
        track.ring(time, of.contact, Mode { pitch, decay: of.seed_decay / ratio, gain });
    }
    track.rustle(time, 0.003, of.seed_pitch * 1.5, force, dice);
}
