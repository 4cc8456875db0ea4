//! What a table is told to show.

use mancala_art::Sound;
use mancala_rules::{Bowl, Event, Pit, Side};

/// One thing to do. A `slot` is a seed's place in its pile or hand, and `seconds` is how long it takes.
#[expect(missing_docs, reason = "each variant says what its fields are")]
#[derive(Clone, Copy, Debug)]
pub enum Cue<Seed> {
    /// The table shows this event, of this side's hand, from now on.
    Show(Side, Event),
    /// A side's hand goes from over one bowl to over another.
    MoveHand { side: Side, from: Bowl, to: Bowl, seconds: f32 },
    /// A seed rises into a side's hand.
    Lift { seed: Seed, side: Side, slot: u8, seconds: f32 },
    /// A seed sets off for a bowl, where it is not counted yet.
    Throw { seed: Seed, bowl: Bowl, slot: u8, seconds: f32 },
    /// A seed that was thrown arrives.
    Land { seed: Seed, bowl: Bowl, slot: u8 },
    /// A seed jumps where it lies.
    Hop { seed: Seed, seconds: f32 },
    /// A sound and its step.
    Play(Sound, u8),
    /// Something worth cheering happens.
    Mark(Moment),
    /// The last cue.
    Done,
}

/// Something worth cheering.
#[expect(missing_docs, reason = "each variant says what its fields are")]
#[derive(Clone, Copy, Debug)]
pub enum Moment {
    /// The same player moves again.
    ExtraMove { by: Side, in_a_row: u8 },
    /// The sowing is taken up again, after this many earlier relays.
    Relay { from: Pit, earlier: u8 },
    /// Captured seeds leave a pit.
    Taken { from: Pit, seeds: u8 },
    /// All that a move has captured reaches the store.
    Capture { by: Side, seeds: u8 },
    /// Two choices that were hidden are shown.
    Together([Pit; 2]),
    /// Both hands drop into this bowl in one beat.
    Meet(Bowl),
    /// One of two hands is out of play.
    HandStopped { by: Side, over: Bowl },
    /// This pit becomes a tuzdik.
    Tuzdik(Pit),
    /// A seed leaves this tuzdik for its owner's store.
    Tribute(Pit),
    /// The seed in this slot of a store makes more than half of them all.
    Settled { by: Side, slot: u8 },
    /// A lesson or a puzzle.
    Solved,
    /// A person has won the match.
    Won,
}
