//! Every sound in the game, built from decaying resonances.

mod cues;
mod impacts;
mod track;

use mancala_rules::Look;

use crate::noise::Dice;
use track::Track;

/// Samples in a second.
pub const SAMPLE_RATE: u32 = 44_100;

/// Something that can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A seed drops into an empty bowl.
    OnWood,
    /// A seed drops on others.
    OnSeeds,
    /// A hand lifts the seeds out of a bowl.
    Scoop,
    /// Seeds are captured.
    Capture,
    /// The mover goes again.
    ExtraMove,
    /// That pit cannot be played.
    Refused,
    /// A round ends.
    RoundOver,
    /// The match ends.
    Ending,
}

/// Makes mono samples that start and end in silence and peak below 0.8. Each `variant` is another
/// performance: impacts differ in pitch and timbre, and cues in touch and timing.
pub fn synthesize(sound: Sound, look: Look, variant: u32) -> Vec<f32> {
    let dice = &mut Dice::new(variant.wrapping_mul(31).wrapping_add(sound as u32));
    let mut track = Track::default();
    match sound {
        Sound::OnWood => impacts::on_wood(&mut track, look, dice),
        Sound::OnSeeds => impacts::on_seeds(&mut track, look, dice),
        Sound::Scoop => impacts::scoop(&mut track, look, dice),
        Sound::Capture => cues::play(&mut track, &cues::CAPTURE, look, dice),
        Sound::ExtraMove => cues::play(&mut track, &cues::EXTRA_MOVE, look, dice),
        Sound::Refused => cues::play(&mut track, &cues::REFUSED, look, dice),
        Sound::RoundOver => cues::play(&mut track, &cues::ROUND_OVER, look, dice),
        Sound::Ending => cues::play(&mut track, &cues::ENDING, look, dice),
    }
    // A held note sounds louder than a click with the same peak.
    let peak = match sound {
        Sound::OnWood | Sound::OnSeeds => 0.55,
        Sound::Scoop | Sound::Capture | Sound::RoundOver | Sound::Ending => 0.36,
        Sound::ExtraMove | Sound::Refused => 0.26,
    };
    track.finish(peak * dice.between(0.85, 1.0))
}
