//! A mono buffer into which resonances are struck.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4};

use super::SAMPLE_RATE;
use crate::math::ramp;
use crate::noise::Dice;

const RATE: f32 = SAMPLE_RATE as f32;
/// A resonance is dropped after this many decay times, 56 dB down.
const DECAYS_HEARD: f32 = 6.5;
/// Higher partials would be shrill, or alias when the sound is played faster.
const HIGHEST_PITCH: f32 = 14_000.0;
/// Anything lower is an offset or a thump that only uses up headroom.
const LOWEST_PITCH: f32 = 30.0;
/// Short enough to leave an impact sharp.
const FADE_IN: f32 = 0.0003;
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

/// How loud a finished sound is.
#[derive(Clone, Copy)]
pub enum Level {
    Peak(f32),
    /// The sum of the squares of the samples.
    Energy(f32),
}

#[derive(Default)]
pub struct Track(Vec<f32>);

impl Track {
    /// Sets a mode ringing at `time`. A softer striker takes a longer `attack`. Both are seconds.
    pub fn ring(&mut self, time: f32, attack: f32, mode: Mode) {
        if mode.pitch > HIGHEST_PITCH {
            return;
        }
        // A decaying sine is a point spiralling inwards. Four points make four samples at once.
        let turn = |samples: f32| {
            let seconds = samples / RATE;
            Vec2::from_angle(TAU * mode.pitch * seconds) * (-seconds / mode.decay).exp()
        };
        let mut age = Vec4::new(0.0, 1.0, 2.0, 3.0);
        let (mut x, mut y) = (age.map(|age| turn(age).x), age.map(|age| turn(age).y));
        let (step, rise) = (turn(4.0), (attack * RATE).recip());
        for four in self.span(time, mode.decay * DECAYS_HEARD).as_chunks_mut().0 {
            *four = (Vec4::from(*four) + y * mode.gain * (age * rise).min(Vec4::ONE)).into();
            (x, y, age) = (x * step.x - y * step.y, x * step.y + y * step.x, age + 4.0);
        }
    }

    /// Holds a horn's note for `seconds`. As in brass, the louder it is the brighter.
    pub fn blow(&mut self, time: f32, seconds: f32, pitch: f32, gain: f32) {
        let release = 0.05 + 0.6 * seconds;
        let step = Vec2::from_angle(TAU * pitch / RATE);
        let mut point = Vec2::X;
        for (age, sample) in self.span(time, seconds + release).iter_mut().enumerate() {
            let age = age as f32 / RATE;
            let tongued = 0.8 + 0.2 * ramp(0.14, 0.03, age);
            let breath = ramp(0.0, 0.025, age) * tongued * ramp(seconds + release, seconds, age);
            // The sum of all harmonics, each `bright` times as strong as the last.
            let bright = 0.15 + 0.5 * breath;
            let wave = point.y / (1.0 - 2.0 * bright * point.x + bright * bright);
            *sample += 0.6 * gain * breath * wave;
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

    /// Centres the sound on zero, scales it to `level` and fades both ends.
    pub fn finish(mut self, level: Level) -> Vec<f32> {
        let mut offset = 0.0;
        for (age, sample) in self.0.iter_mut().enumerate() {
            *sample = *sample * (age as f32 / (FADE_IN * RATE)).min(1.0) - offset;
            offset += *sample * (TAU * LOWEST_PITCH / RATE);
        }
        let gain = match level {
            Level::Peak(peak) => {
                peak / self.0.iter().fold(f32::EPSILON, |most, x| x.abs().max(most))
            }
            Level::Energy(energy) => (energy / self.0.iter().map(|x| x * x).sum::<f32>()).sqrt(),
        };
        for (left, sample) in self.0.iter_mut().rev().enumerate() {
            *sample *= gain * (left as f32 / (FADE_OUT * RATE)).min(1.0);
        }
        self.0
    }

    fn span(&mut self, time: f32, seconds: f32) -> &mut [f32] {
        let (start, end) = ((time * RATE) as usize, ((time + seconds) * RATE) as usize);
        self.0.resize(end.max(self.0.len()), 0.0);
        &mut self.0[start..end]
    }
}
