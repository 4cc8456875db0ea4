//! How long each event of a move takes to show.

use std::mem::discriminant;

use mancala_rules::{Event, Side};

/// In seconds at normal speed, as are all times here.
const DROP: f32 = 0.2;
/// Two hands take longer to follow than one.
const DROP_TOGETHER: f32 = 0.27;
/// The computer marks its pit for this long before it lifts.
const MARK: f32 = 0.55;
/// Two choices that were hidden are both shown for this long.
const REVEAL: f32 = 0.9;
/// The middle of a move is hurried until its beats fit in this.
const MOVE_BUDGET: f32 = 7.5;
/// A hurried move gathers speed, and sheds it, by this factor a step.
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
    /// A person's moves are never hurried.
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
    /// One for each step.
    pub beats: Vec<f32>,
}

impl Pace {
    pub fn new(steps: &[Step], chain: Chain, is_reveal: bool) -> Self {
        let gain = chain.gain();
        let mark = match chain.by_person {
            _ if is_reveal => REVEAL,
            true => 0.0,
            false => MARK / gain,
        };
        let beats = within_budget(steps).into_iter().map(|beat| beat / gain).collect();
        Self { mark, beats }
    }
}

/// What happens at one moment: an event, or one of the same kind from each of two hands.
pub type Step = Vec<(Side, Event)>;

/// Says whose each event is, and puts together those that two hands do at once.
pub fn steps(events: &[Event], mover: Side) -> Vec<Step> {
    let (mut steps, mut side, mut is_new_beat) = (Vec::<Step>::new(), mover, false);
    for &event in events {
        let is_twin = |step: &&mut Step| match step[..] {
            [(other, first)] => other != side && discriminant(&first) == discriminant(&event),
            _ => false,
        };
        match event {
            Event::Hand(next) => side = next,
            Event::Beat => is_new_beat = true,
            _ => {
                match steps.last_mut().filter(is_twin).filter(|_| !is_new_beat) {
                    Some(step) => step.push((side, event)),
                    None => steps.push(vec![(side, event)]),
                }
                is_new_beat = false;
                if let Event::RoundStarted { opener, .. } = event {
                    side = opener;
                }
            }
        }
    }
    steps
}

fn unhurried(step: &Step) -> f32 {
    match step[0].1 {
        Event::Drop { .. } if step.len() > 1 => DROP_TOGETHER,
        Event::Drop { .. } => DROP,
        Event::Lift { .. } | Event::Relay { .. } => 0.34,
        Event::Capture { .. } => 0.45,
        Event::Stopped(_) => 0.6,
        Event::Sweep { .. } | Event::Forfeit { .. } => 0.26,
        Event::RoundOver { .. } => 1.3,
        Event::Refill { .. } => 0.2,
        Event::Burn { .. } => 0.2,
        Event::GrandSlam | Event::NothingOpposite | Event::TuzdikBarred(_) => 0.4,
        Event::Tuzdik { .. } => 0.7,
        Event::HandStopped(_) => 0.2,
        Event::ExtraMove | Event::TurnLimit => 0.15,
        Event::MatchOver { .. } => 0.7,
        _ => 0.0,
    }
}

/// Squeezes the middle of a long move, so that its start and its outcome stay easy to follow.
fn within_budget(steps: &[Step]) -> Vec<f32> {
    let squeezed = |floor: f32| {
        steps.iter().enumerate().map(move |(index, step)| {
            let from_an_end = index.min(steps.len() - 1 - index) as f32;
            unhurried(step) * EASE.powf(from_an_end).max(floor)
        })
    };
    let mut floor = 1.0;
    while floor > MOST_HURRY && squeezed(floor).sum::<f32>() > MOVE_BUDGET {
        floor *= 0.95;
    }
    squeezed(floor).collect()
}
