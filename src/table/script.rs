//! Turns a move's events into a timeline: which seed goes where, and when.

use std::collections::VecDeque;

use bevy::prelude::Entity;
use mancala_art::Sound;
use mancala_rules::{Bowl, Event, Pit, Side};

use super::{
    Moment, Place,
    pace::{Chain, Pace},
    seeds::Piles,
};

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
    /// A sound and its step.
    Play(Sound, u8),
    Mark(Moment),
    Done,
}

/// Cues in order, each with its time in seconds. The whole lasts at most [`LONGEST_MOVE`].
pub fn write(events: &[Event], chain: Chain, piles: Piles) -> VecDeque<(f32, Cue)> {
    let pace = Pace::new(events, chain);
    let captured =
        |event: &Event| if let Event::Capture { seeds, .. } = event { *seeds } else { 0 };
    let mut script = Script {
        cues: Vec::new(),
        now: pace.mark,
        landed: 0.0,
        earlier_moves: chain.earlier_moves.try_into().unwrap_or(u8::MAX),
        relays: 0,
        haul: events.iter().map(captured).sum(),
        hauled: 0,
        half: piles.values().map(Vec::len).sum::<usize>() / 2,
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
    earlier_moves: u8,
    relays: u8,
    /// All that the move captures, and how much of that has set off.
    haul: u8,
    hauled: u8,
    /// A store with more than this cannot be caught.
    half: usize,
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
            Event::Lift { from, .. } => {
                self.cue(0.0, Cue::Play(Sound::Scoop, 0));
                self.lift(from.into(), beat);
            }
            Event::Relay { from, .. } => {
                self.cue(0.0, Cue::Play(Sound::Relay, self.relays));
                self.cue(0.0, Cue::Mark(Moment::Relay { from, earlier: self.relays }));
                self.relays = self.relays.saturating_add(1);
                self.lift(from.into(), beat);
            }
            Event::Drop { into } => self.drop_one(into, beat),
            Event::Capture { by, from, seeds } => self.capture(by, from, seeds, beat),
            Event::Sweep { from, seeds } => {
                self.carry(seeds, from.into(), Bowl::Store(from.side()), beat);
            }
            Event::Refill { into, seeds } => {
                self.carry(seeds, Bowl::Store(into.side()), into.into(), beat);
            }
            Event::ExtraMove => {
                self.cue(0.0, Cue::Play(Sound::ExtraMove, self.earlier_moves));
                if let Some(store) = self.hand_over {
                    let in_a_row = self.earlier_moves.saturating_add(1);
                    self.cue(0.0, Cue::Mark(Moment::ExtraMove { by: store.side(), in_a_row }));
                }
            }
            Event::RoundOver { .. } => self.cue(0.0, Cue::Play(Sound::RoundOver, 0)),
            Event::MatchOver { score, .. } => {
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

    /// However many pits a move captures, it is heard and counted as one capture.
    fn capture(&mut self, by: Side, from: Pit, seeds: u8, beat: f32) {
        // A moment to see what is about to be taken.
        self.now += beat / 2.0;
        if self.hauled == 0 {
            self.cue(0.0, Cue::Play(Sound::Capture, self.haul));
        }
        self.cue(0.0, Cue::Mark(Moment::Taken { from, seeds }));
        self.carry(seeds, from.into(), Bowl::Store(by), beat / 2.0);
        self.hauled += seeds;
        if self.hauled == self.haul {
            let arrival = (beat / 2.0 * LONG_FLIGHT).min(LONGEST_FLIGHT);
            self.cue(arrival, Cue::Mark(Moment::Capture { by, seeds: self.haul }));
        }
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
        self.cue(landing, Cue::Play(if slot == 0 { Sound::OnWood } else { Sound::OnSeeds }, 0));
        if let Bowl::Store(by) = bowl
            && usize::from(slot) == self.half
        {
            self.cue(landing, Cue::Play(Sound::Settled, 0));
            self.cue(landing, Cue::Mark(Moment::Settled { by, seed }));
        }
        self.landed = self.landed.max(self.now + landing);
    }
}
