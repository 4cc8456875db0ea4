//! Turns a move's events into a timeline: which seed goes where, and when.

use std::collections::VecDeque;

use bevy::prelude::Entity;
use mancala_art::Sound;
use mancala_rules::{Bowl, Event};

use super::{Place, pace::Pace, seeds::Piles};

/// A dropped seed leaves the hand at this part of its beat, and falls for this many beats.
const RELEASE: f32 = 0.7;
const FALL: f32 = 1.25;
/// A pile that travels by itself sets off over one beat, and each seed flies this many.
const LONG_FLIGHT: f32 = 1.7;
const LONGEST_FLIGHT: f32 = 0.6;
const LONGEST_MOVE: f32 = 9.5;

#[derive(Clone, Copy, Debug)]
pub enum Cue {
    /// The table shows this event from now on.
    Show(Event),
    MoveHand {
        from: Bowl,
        to: Bowl,
        seconds: f32,
    },
    Launch {
        seed: Entity,
        to: Place,
        seconds: f32,
    },
    Land {
        seed: Entity,
        place: Place,
    },
    Play(Sound),
    Done,
}

/// Cues in order, each with its time in seconds. The whole lasts at most [`LONGEST_MOVE`].
pub fn write(events: &[Event], pace: &Pace, piles: Piles) -> VecDeque<(f32, Cue)> {
    let mut script = Script {
        cues: Vec::new(),
        now: pace.mark,
        landed: 0.0,
        piles,
        hand: Vec::new(),
        hand_over: None,
    };
    for (&event, &beat) in events.iter().zip(&pace.beats) {
        script.stage(event, beat);
    }
    script.wait_for_landings();
    script.cue(0.0, Cue::Done);
    script.cues.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    // Waiting for seeds to land adds to the beats, so the limit is applied to the finished whole.
    let squeeze = (LONGEST_MOVE / script.now).min(1.0);
    for (time, cue) in &mut script.cues {
        *time *= squeeze;
        if let Cue::MoveHand { seconds, .. } | Cue::Launch { seconds, .. } = cue {
            *seconds *= squeeze;
        }
    }
    script.cues.into()
}

struct Script {
    cues: Vec<(f32, Cue)>,
    now: f32,
    /// When every seed that has been launched will have landed.
    landed: f32,
    piles: Piles,
    hand: Vec<Entity>,
    hand_over: Option<Bowl>,
}

impl Script {
    fn stage(&mut self, event: Event, beat: f32) {
        if !matches!(event, Event::Drop { .. } | Event::Sweep { .. } | Event::Refill { .. }) {
            self.wait_for_landings();
        }
        self.cue(0.0, Cue::Show(event));
        match event {
            Event::Lift { from, .. } | Event::Relay { from, .. } => self.lift(from.into(), beat),
            Event::Drop { into } => self.drop_one(into, beat),
            Event::Capture { by, from, seeds } => {
                // A moment to see what is about to be taken.
                self.now += beat / 2.0;
                self.cue(0.0, Cue::Play(Sound::Capture));
                self.carry(seeds, from.into(), Bowl::Store(by), beat / 2.0);
            }
            Event::Sweep { from, seeds } => {
                self.carry(seeds, from.into(), Bowl::Store(from.side()), beat);
            }
            Event::Refill { into, seeds } => {
                self.carry(seeds, Bowl::Store(into.side()), into.into(), beat);
            }
            Event::ExtraMove => self.cue(0.0, Cue::Play(Sound::ExtraMove)),
            Event::RoundOver { .. } => self.cue(0.0, Cue::Play(Sound::RoundOver)),
            Event::MatchOver { score, .. } => {
                self.cue(0.0, Cue::Play(Sound::Ending));
                if let Some(winner) = score.leader() {
                    self.cheer(Bowl::Store(winner), beat);
                }
            }
            _ => {}
        }
        self.now += beat;
    }

    fn cue(&mut self, delay: f32, cue: Cue) {
        self.cues.push((self.now + delay, cue));
    }

    fn wait_for_landings(&mut self) {
        self.now = self.now.max(self.landed);
    }

    fn move_hand(&mut self, to: Bowl, seconds: f32) {
        let from = self.hand_over.replace(to).unwrap_or(to);
        self.cue(0.0, Cue::MoveHand { from, to, seconds });
    }

    fn lift(&mut self, from: Bowl, beat: f32) {
        self.move_hand(from, 0.0);
        self.cue(0.0, Cue::Play(Sound::Scoop));
        self.hand = self.piles.remove(&from).unwrap_or_default();
        for (slot, seed) in (0..=u8::MAX).zip(self.hand.clone()) {
            self.cue(0.0, Cue::Launch { seed, to: Place::Hand { slot }, seconds: beat * 0.85 });
        }
    }

    fn drop_one(&mut self, into: Bowl, beat: f32) {
        self.move_hand(into, beat);
        let seed = self.hand.pop().expect("the rules drop only seeds that they lifted");
        self.throw(seed, into, beat * RELEASE, beat * FALL);
    }

    /// Sends seeds from the top of one pile to another, one after the other.
    fn carry(&mut self, seeds: u8, from: Bowl, to: Bowl, beat: f32) {
        for index in 0..seeds {
            let pile = self.piles.entry(from).or_default();
            let seed = pile.pop().expect("the rules move only seeds that are there");
            let delay = beat * f32::from(index) / f32::from(seeds);
            self.throw(seed, to, delay, (beat * LONG_FLIGHT).min(LONGEST_FLIGHT));
        }
    }

    /// The seeds of a pile hop where they lie, one after the other.
    fn cheer(&mut self, bowl: Bowl, beat: f32) {
        let pile = self.piles.remove(&bowl).unwrap_or_default();
        for (slot, &seed) in (0..=u8::MAX).zip(&pile) {
            let delay = beat / 2.0 * f32::from(slot) / pile.len() as f32;
            self.cue(
                delay,
                Cue::Launch { seed, to: Place::In { bowl, slot }, seconds: beat / 3.0 },
            );
        }
    }

    fn throw(&mut self, seed: Entity, bowl: Bowl, delay: f32, seconds: f32) {
        let pile = self.piles.entry(bowl).or_default();
        let slot = pile.len() as u8;
        pile.push(seed);
        let landing = delay + seconds;
        self.cue(delay, Cue::Launch { seed, to: Place::Falling { bowl, slot }, seconds });
        self.cue(landing, Cue::Land { seed, place: Place::In { bowl, slot } });
        self.cue(landing, Cue::Play(if slot == 0 { Sound::OnWood } else { Sound::OnSeeds }));
        self.landed = self.landed.max(self.now + landing);
    }
}
