//! Short pentatonic phrases on a struck instrument, which mark what a move achieved.

use mancala_rules::Look;

use super::track::{Mode, Track};
use crate::noise::Dice;

pub struct Phrase {
    /// Each note's time in seconds, semitones above the keynote, and force.
    notes: &'static [(f32, i8, f32)],
    /// Seconds in which a note falls to 1/e.
    sustain: f32,
}

/// A quick run up onto a fifth.
pub const CAPTURE: Phrase = Phrase {
    notes: &[(0.0, 0, 0.7), (0.065, 4, 0.7), (0.13, 7, 0.8), (0.21, 12, 1.0), (0.21, -5, 0.5)],
    sustain: 0.13,
};
/// Two notes that rise like a question.
pub const EXTRA_MOVE: Phrase = Phrase { notes: &[(0.0, 7, 0.75), (0.11, 14, 1.0)], sustain: 0.12 };
/// Two low, damped notes that fall.
pub const REFUSED: Phrase = Phrase { notes: &[(0.0, -8, 1.0), (0.1, -10, 0.85)], sustain: 0.035 };
/// A half close: more is to come.
pub const ROUND_OVER: Phrase = Phrase {
    notes: &[(0.0, 9, 0.8), (0.14, 4, 0.7), (0.28, 2, 0.7), (0.48, 7, 0.9), (0.49, -5, 0.7)],
    sustain: 0.19,
};
/// A full close, calm enough to suit the loser too.
pub const ENDING: Phrase = Phrase {
    notes: &[
        (0.0, -5, 0.7),
        (0.13, 0, 0.7),
        (0.26, 4, 0.75),
        (0.39, 9, 0.85),
        (0.58, 7, 0.75),
        (0.82, -12, 0.7),
        (0.84, 4, 0.55),
        (0.87, 12, 0.9),
    ],
    sustain: 0.27,
};

/// An instrument's keynote in hertz, and its partials as pitch ratio, share of sustain and gain.
fn instrument(look: Look) -> (f32, [(f32, f32, f32); 3]) {
    match look {
        // A kalimba's tine.
        Look::Carved | Look::Winter => {
            (523.25, [(1.0, 1.0, 1.0), (2.0, 0.45, 0.1), (6.1, 0.09, 0.16)])
        }
        // A small bossed gong, whose near partials beat.
        Look::Boat => (440.0, [(1.0, 1.1, 1.0), (1.007, 0.9, 0.25), (2.98, 0.3, 0.2)]),
        // A marimba's bar.
        Look::Folding => (392.0, [(1.0, 0.85, 1.0), (4.0, 0.22, 0.3), (9.9, 0.06, 0.08)]),
    }
}

pub fn play(track: &mut Track, phrase: &Phrase, look: Look, dice: &mut Dice) {
    let (keynote, partials) = instrument(look);
    for &(time, semitones, force) in phrase.notes {
        let time = time + dice.between(0.0, 0.008);
        let force = force * dice.between(0.85, 1.0);
        let note = keynote * (f32::from(semitones) / 12.0).exp2();
        for (ratio, share, gain) in partials {
            let mode =
                Mode { pitch: note * ratio, decay: phrase.sustain * share, gain: gain * force };
            track.ring(time, 0.003, mode);
        }
        track.rustle(time, 0.012, 900.0, force * 0.8, dice);
    }
}
