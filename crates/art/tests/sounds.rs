//! Sounds are audible, bounded, free of clicks and varied.

use mancala_art::{SAMPLE_RATE, Sound, synthesize};
use mancala_rules::Look;

const IMPACTS: [Sound; 3] = [Sound::OnWood, Sound::OnSeeds, Sound::Scoop];
const CUES: [Sound; 5] =
    [Sound::Capture, Sound::ExtraMove, Sound::Refused, Sound::RoundOver, Sound::Ending];

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// A sound's typical pitch in hertz, from how fast it changes for its size.
fn brightness(samples: &[f32]) -> f32 {
    let steps: Vec<_> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    (dot(&steps, &steps) / dot(samples, samples)).sqrt() * SAMPLE_RATE as f32
        / std::f32::consts::TAU
}

#[test]
fn every_sound_is_bounded_and_starts_and_ends_in_silence() {
    for sound in IMPACTS.into_iter().chain(CUES) {
        for (look, variant) in
            Look::ALL.into_iter().flat_map(|look| [0, 1, u32::MAX].map(|v| (look, v)))
        {
            let samples = synthesize(sound, look, variant);
            assert!(samples.iter().all(|sample| sample.abs() < 0.8), "{sound:?} {look:?}");
            assert!(samples.iter().any(|sample| sample.abs() > 0.2), "{sound:?} {look:?}");
            assert!(samples[0].abs() < 1e-3);
            assert!(samples.iter().rev().take(20).all(|sample| sample.abs() < 1e-3));
            let seconds = samples.len() as f32 / SAMPLE_RATE as f32;
            assert!(seconds < if IMPACTS.contains(&sound) { 0.4 } else { 3.0 }, "{sound:?}");
        }
    }
}

#[test]
fn variants_of_an_impact_repeat_exactly_but_are_unalike() {
    for (sound, look) in IMPACTS.into_iter().flat_map(|sound| Look::ALL.map(|look| (sound, look))) {
        assert_eq!(synthesize(sound, look, 3), synthesize(sound, look, 3));
        for variant in 0..8 {
            let (a, b) = (synthesize(sound, look, variant), synthesize(sound, look, variant + 1));
            let likeness = dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt();
            assert!(likeness < 0.9, "{sound:?} {look:?} {variant}: {likeness}");
        }
    }
}

#[test]
fn seeds_ring_higher_than_wood_and_glass_higher_than_nuts() {
    let pitch = |sound, look| brightness(&synthesize(sound, look, 0));
    for look in Look::ALL {
        assert!(pitch(Sound::OnSeeds, look) > 1.3 * pitch(Sound::OnWood, look), "{look:?}");
    }
    assert!(pitch(Sound::OnSeeds, Look::Carved) > 1.5 * pitch(Sound::OnSeeds, Look::Folding));
}
