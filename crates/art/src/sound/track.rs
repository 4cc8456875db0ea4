//! A mono buffer into which resonances are struck.

use std::f32::consts::TAU;

use glam::Vec2;

use super::SAMPLE_RATE;
use crate::math::ramp;
use crate::noise::Dice;

const RATE: f32 = SAMPLE_RATE as f32;
/// A resonance is dropped after this many decay times, 56 dB down.
const DECAYS_HEARD: f32 = 6.5;
/// Higher partials would be shrill, or alias when the sound is played faster.
const HIGHEST_PITCH: f32 = 14_000.0;
const FADE_OUT: f32 = 0.01;

/// One way in which a struck thing vibrates.
#[derive(Clone, Copy)]
pub struct Mode {
    /// In hertz.
    pub pitch: f32,
    /// Seconds in which it falls to 1/e.
    pub decay: f32,
    pub gain: f32,
}

#[derive(Default)]
pub struct Track(Vec<f32>);

impl Track {
    /// Sets a mode ringing at `time`. A softer striker takes a longer `attack`. Both are seconds.
    pub fn ring(&mut self, time: f32, attack: f32, mode: Mode) {
        if mode.pitch > HIGHEST_PITCH {
            return;
        }
        // A decaying sine is a point spiralling inwards: one complex product a sample.
        let step = Vec2::from_angle(TAU * mode.pitch / RATE) * (-1.0 / (mode.decay * RATE)).exp();
        let mut point = Vec2::X * mode.gain;
        let rise = attack * RATE;
        for (age, sample) in self.span(time, mode.decay * DECAYS_HEARD).iter_mut().enumerate() {
            *sample += point.y * (age as f32 / rise).min(1.0);
            point = step.rotate(point);
        }
    }

    /// Adds a swell of noise around `pitch`: the sound of surfaces meeting or rubbing.
    pub fn rustle(&mut self, time: f32, seconds: f32, pitch: f32, gain: f32, dice: &mut Dice) {
        let follow = 1.0 - (-TAU * pitch / RATE).exp();
        let (mut once, mut twice, mut rumble) = (0.0, 0.0, 0.0);
        for (age, sample) in self.span(time, seconds).iter_mut().enumerate() {
            once += follow * (dice.between(-1.0, 1.0) - once);
            twice += follow * (once - twice);
            rumble += follow * 0.5 * (twice - rumble);
            let progress = age as f32 / (seconds * RATE);
            *sample +=
                (twice - rumble) * gain * ramp(0.0, 0.2, progress) * ramp(1.0, 0.2, progress);
        }
    }

    /// Scales the sound to `peak` and fades its tail to nothing.
    pub fn finish(mut self, peak: f32) -> Vec<f32> {
        let loudest = self.0.iter().fold(f32::EPSILON, |loudest, sample| sample.abs().max(loudest));
        for (left, sample) in self.0.iter_mut().rev().enumerate() {
            *sample *= peak / loudest * (left as f32 / (FADE_OUT * RATE)).min(1.0);
        }
        self.0
    }

    fn span(&mut self, time: f32, seconds: f32) -> &mut [f32] {
        let (start, end) = ((time * RATE) as usize, ((time + seconds) * RATE) as usize);
        self.0.resize(end.max(self.0.len()), 0.0);
        &mut self.0[start..end]
    }
}
