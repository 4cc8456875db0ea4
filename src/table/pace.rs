//! How long each event of a move takes to show.

use mancala_rules::Event;

/// In seconds at normal speed, as are all times here.
const DROP: f32 = 0.2;
/// The computer marks its pit for this long before it lifts.
const MARK: f32 = 0.55;
/// The middle of a move is hurried until its beats fit in this.
const MOVE_BUDGET: f32 = 7.5;
/// A hurried move gathers speed, and sheds it, by this factor an event.
const EASE: f32 = 0.88;
const MOST_HURRY: f32 = 0.02;
/// Each extra move in a row makes the computer this much quicker, up to a limit.
const CHAIN_GAIN: f32 = 1.25;
const MOST_CHAIN_GAIN: f32 = 7.0;

/// A move's place in its turn.
#[derive(Clone, Copy)]
pub struct Chain {
    /// How many moves its player has already made in this turn.
    pub earlier_moves: usize,
    pub by_person: bool,
}

impl Chain {
    /// How much quicker than usual the move is shown.
    pub fn gain(self) -> f32 {
        let gain = CHAIN_GAIN.powf(self.earlier_moves as f32).min(MOST_CHAIN_GAIN);
        if self.by_person { 1.0 } else { gain }
    }
}

pub struct Pace {
    pub mark: f32,
    /// One for each event.
    pub beats: Vec<f32>,
}

impl Pace {
    pub fn new(events: &[Event], chain: Chain) -> Self {
        let (mark, gain) = (if chain.by_person { 0.0 } else { MARK }, chain.gain());
        let beats = within_budget(events).into_iter().map(|beat| beat / gain).collect();
        Self { mark: mark / gain, beats }
    }
}

fn unhurried(event: &Event) -> f32 {
    match event {
        Event::Drop { .. } => DROP,
        Event::Lift { .. } | Event::Relay { .. } => 0.34,
        Event::Capture { .. } => 0.45,
        Event::Stopped(_) => 0.6,
        Event::Sweep { .. } => 0.26,
        Event::RoundOver { .. } => 1.3,
        Event::Refill { .. } => 0.2,
        Event::Burn { .. } => 0.2,
        Event::GrandSlam | Event::NothingOpposite => 0.4,
        Event::ExtraMove | Event::TurnLimit => 0.15,
        Event::MatchOver { .. } => 0.7,
        _ => 0.0,
    }
}

/// Squeezes the middle of a long move, so that its start and its outcome stay easy to follow.
fn within_budget(events: &[Event]) -> Vec<f32> {
    let squeezed = |floor: f32| {
        events.iter().enumerate().map(move |(index, event)| {
            let from_an_end = index.min(events.len() - 1 - index) as f32;
            unhurried(event) * EASE.powf(from_an_end).max(floor)
        })
    };
    let mut floor = 1.0;
    while floor > MOST_HURRY && squeezed(floor).sum::<f32>() > MOVE_BUDGET {
        floor *= 0.95;
    }
    squeezed(floor).collect()
}
