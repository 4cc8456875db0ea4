//! The instruments that play the cues. Each style has a struck one, and its key tunes the rest.

use mancala_rules::Style;

use super::cues::Note;
use super::track::{Mode, Track};
use crate::noise::Dice;

/// A pitch ratio, a share of the note's length, and a gain.
type Partial = (f32, f32, f32);

/// A bell's hum, a beating pair, and overtones with a major third: the usual minor one is mournful.
const BELL: &[Partial] = &[
    (0.5, 1.1, 0.5),
    (1.0, 1.0, 1.0),
    (1.005, 0.9, 0.3),
    (1.5, 0.6, 0.22),
    (2.0, 0.55, 0.4),
    (2.5, 0.35, 0.16),
    (4.07, 0.15, 0.1),
];
/// A felt mallet wakes few overtones.
const FELT: &[Partial] = &[(1.0, 1.0, 1.0), (2.0, 0.55, 0.18), (3.0, 0.3, 0.04)];
/// A tiny chime, whose near partials beat fast enough to glitter.
const CHIME: &[Partial] = &[(1.0, 1.0, 1.0), (1.006, 1.0, 0.5), (2.76, 0.4, 0.14)];

/// In hertz.
fn keynote(style: Style) -> f32 {
    match style {
        Style::Carved => 523.25,
        Style::Boat => 440.0,
        Style::Folding => 392.0,
        Style::Winter => 587.33,
        Style::Tulip => 493.88,
        Style::Steppe => 415.3,
    }
}

fn pitch(style: Style, semitones: i8) -> f32 {
    keynote(style) * (f32::from(semitones) / 12.0).exp2()
}

/// Plays the style's own instrument.
pub fn strike(track: &mut Track, notes: &[Note], style: Style, dice: &mut Dice) {
    let partials: &[Partial] = match style {
        // A kalimba's tine.
        Style::Carved => &[(1.0, 1.0, 1.0), (2.0, 0.45, 0.1), (6.1, 0.09, 0.16)],
        // A small bossed gong, whose near partials beat.
        Style::Boat => &[(1.0, 1.1, 1.0), (1.007, 0.9, 0.25), (2.98, 0.3, 0.2)],
        // A marimba's bar.
        Style::Folding => &[(1.0, 0.85, 1.0), (4.0, 0.22, 0.3), (9.9, 0.06, 0.08)],
        // A glockenspiel's bar.
        Style::Winter => &[(1.0, 1.15, 1.0), (2.76, 0.45, 0.2), (5.4, 0.2, 0.09)],
        // A kanun's course of strings, bright and not quite in unison.
        Style::Tulip => &[
            (1.0, 1.0, 1.0),
            (1.003, 0.8, 0.2),
            (2.0, 0.6, 0.4),
            (3.0, 0.4, 0.26),
            (4.01, 0.25, 0.15),
            (5.02, 0.15, 0.08),
        ],
        // A dombra's gut string, plucked near its middle and soon still.
        Style::Steppe => &[(1.0, 0.8, 1.0), (2.0, 0.45, 0.22), (3.0, 0.3, 0.34), (5.0, 0.12, 0.12)],
    };
    ring(track, notes, style, partials, 0.003, dice);
    for &(time, _, force, _) in notes {
        track.rustle(time, 0.012, 900.0, force * 0.7, dice);
    }
}

pub fn toll(track: &mut Track, notes: &[Note], style: Style, dice: &mut Dice) {
    ring(track, notes, style, BELL, 0.004, dice);
}

pub fn stroke(track: &mut Track, notes: &[Note], style: Style, dice: &mut Dice) {
    ring(track, notes, style, FELT, 0.02, dice);
}

pub fn shimmer(track: &mut Track, notes: &[Note], style: Style, dice: &mut Dice) {
    ring(track, notes, style, CHIME, 0.004, dice);
}

/// Plays horns, an octave below the struck instrument.
pub fn blow(track: &mut Track, notes: &[Note], style: Style, dice: &mut Dice) {
    for &(time, semitones, force, seconds) in notes {
        // Players who are exactly in tune sound like one organ.
        let pitch = pitch(style, semitones - 12) * dice.between(0.998, 1.002);
        track.blow(time + dice.between(0.0, 0.008), seconds, pitch, force);
    }
}

fn ring(
    track: &mut Track,
    notes: &[Note],
    style: Style,
    partials: &[Partial],
    attack: f32,
    dice: &mut Dice,
) {
    for &(time, semitones, force, seconds) in notes {
        let (time, force) = (time + dice.between(0.0, 0.005), force * dice.between(0.88, 1.0));
        for &(ratio, share, gain) in partials {
            let pitch = pitch(style, semitones) * ratio;
            track.ring(time, attack, Mode { pitch, decay: seconds * share, gain: gain * force });
        }
    }
}
