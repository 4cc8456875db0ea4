//! Every sound in the game, built from decaying resonances.

mod cues;
mod impacts;
mod instrument;
mod track;

use mancala_rules::Style;

use crate::noise::Dice;
use track::{Level, Track};

/// Samples in a second.
pub const SAMPLE_RATE: u32 = 44_100;
/// The place in a chain at which the pitch stops climbing, before it turns shrill.
const TOP_STEP: u8 = 7;
/// The count at which a capture stops growing.
const RICHEST_CAPTURE: u8 = 10;

/// Something that can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A seed drops into an empty bowl.
    OnWood,
    /// A seed drops on others.
    OnSeeds,
    /// A hand lifts the seeds out of a bowl.
    Scoop,
    /// Seeds are captured. The step is how many.
    Capture,
    /// The mover goes again. The step is the place in the chain, from 0.
    ExtraMove,
    /// That pit cannot be played.
    Refused,
    /// A round ends.
    RoundOver,
    /// The match ends with nobody to cheer or console: a draw, or two computers.
    Ending,
    /// Seeds are lifted again in a relay: a light scoop and a note. The step is the place in the
    /// chain, from 0.
    Relay,
    /// A seed puts the match beyond doubt.
    Settled,
    /// The player wins.
    Win,
    /// The player loses.
    Loss,
    /// A medal is earned.
    Medal,
    /// A friend far away has moved, and waits.
    YourTurn,
}

impl Sound {
    /// Every sound.
    pub const ALL: [Self; 14] = [
        Self::OnWood,
        Self::OnSeeds,
        Self::Scoop,
        Self::Capture,
        Self::ExtraMove,
        Self::Refused,
        Self::RoundOver,
        Self::Ending,
        Self::Relay,
        Self::Settled,
        Self::Win,
        Self::Loss,
        Self::Medal,
        Self::YourTurn,
    ];

    /// The one step that stands for all that sound like `step`, as a key for a cache.
    pub fn steps(self, step: u8) -> u8 {
        match self {
            Self::ExtraMove | Self::Relay => step.min(TOP_STEP),
            Self::Capture if step < 4 => step.max(1),
            // Among larger captures, one more seed is too small a change to hear.
            Self::Capture => step.min(RICHEST_CAPTURE) / 2 * 2,
            _ => 0,
        }
    }

    /// Low enough that the sounds of a hurried relay add up to less than full scale. A held note
    /// sounds louder than a click with the same peak.
    fn level(self, style: Style, step: u8, touch: f32) -> Level {
        let peak = match self {
            // A chord's peak depends on how its notes line up, so it would grow unevenly.
            Self::Capture => return Level::Energy(touch * (5.0 + 10.0 * f32::from(step))),
            // Slate rings long, and at the pitch to which the ear is keenest.
            Self::OnWood | Self::OnSeeds if style == Style::Winter => 0.25,
            Self::Scoop if style == Style::Winter => 0.15,
            Self::OnWood | Self::OnSeeds => 0.36,
            Self::Win => 0.42,
            Self::RoundOver | Self::Ending | Self::YourTurn => 0.26,
            Self::Scoop | Self::Settled | Self::Loss | Self::Refused => 0.21,
            Self::ExtraMove | Self::Relay | Self::Medal => 0.18,
        };
        Level::Peak(peak * touch)
    }
}

/// Makes mono samples that start and end in silence and peak below 0.5. Each `variant` is another
/// performance: impacts differ in pitch and timbre, and cues in touch and timing. Only
/// [`Sound::ExtraMove`], [`Sound::Relay`] and [`Sound::Capture`] heed `step`.
pub fn synthesize(sound: Sound, style: Style, variant: u32, step: u8) -> Vec<f32> {
    let step = sound.steps(step);
    let dice = &mut Dice::new(variant.wrapping_mul(31).wrapping_add(sound as u32));
    let level = sound.level(style, step, dice.between(0.88, 1.0));
    let mut finished = Track::default();
    let track = &mut finished;
    match sound {
        Sound::OnWood => impacts::on_wood(track, style, dice),
        Sound::OnSeeds => impacts::on_seeds(track, style, dice),
        Sound::Scoop => impacts::scoop(track, style, 0.24, dice),
        Sound::Relay => {
            impacts::scoop(track, style, 0.13, dice);
            instrument::strike(track, &[cues::relay(step)], style, dice);
        }
        Sound::Capture => instrument::strike(track, &cues::capture(step), style, dice),
        Sound::ExtraMove => instrument::strike(track, &cues::extra_move(step), style, dice),
        Sound::Refused => instrument::strike(track, cues::REFUSED, style, dice),
        Sound::RoundOver => instrument::strike(track, cues::ROUND_OVER, style, dice),
        Sound::Ending => instrument::strike(track, cues::ENDING, style, dice),
        Sound::YourTurn => instrument::strike(track, cues::YOUR_TURN, style, dice),
        Sound::Settled => instrument::toll(track, cues::SETTLED, style, dice),
        Sound::Win => {
            instrument::blow(track, cues::FANFARE, style, dice);
            instrument::strike(track, cues::FLOURISH, style, dice);
        }
        Sound::Loss => instrument::stroke(track, cues::LOSS, style, dice),
        Sound::Medal => instrument::shimmer(track, cues::MEDAL, style, dice),
    }
    finished.finish(level)
}
