//! Turns a move's events into a timeline: which seed goes where, and when.

use std::{collections::VecDeque, mem::take};

use mancala_art::Sound;
use mancala_rules::{Bowl, Event, OtherHand, Pit, Position, Side};

use crate::{
    Cue, Moment, Piles,
    pace::{self, Chain, Pace, Step},
};

/// A dropped seed leaves the hand at this part of its beat, and falls for this many beats.
const RELEASE: f32 = 0.7;
const FALL: f32 = 1.25;
/// A pile that travels by itself sets off over one beat, and each seed flies this many.
const LONG_FLIGHT: f32 = 1.7;
const LONGEST_FLIGHT: f32 = 0.6;
/// A seed rests in a tuzdik this long, and then sets off for the store at this pace.
const TRIBUTE_REST: f32 = 0.06;
const TRIBUTE_BEAT: f32 = 0.25;
const LONGEST_MOVE: f32 = 9.5;

/// Cues in order, each with its time in seconds. The whole lasts at most [`LONGEST_MOVE`].
pub fn write<Seed: Copy>(
    events: &[Event],
    chain: Chain,
    before: &Position,
    piles: Piles<Seed>,
) -> VecDeque<(f32, Cue<Seed>)> {
    let steps = pace::steps(events, before.to_move());
    let pace = Pace::new(&steps, chain, before.is_chosen_unseen());
    let mut script = Script {
        cues: Vec::new(),
        now: 0.0,
        landed: 0.0,
        earlier_moves: chain.earlier_moves.try_into().unwrap_or(u8::MAX),
        half: piles.total_seeds() / 2,
        piles,
        hands: Default::default(),
    };
    for event in events {
        if let Event::Capture { by, seeds, .. } = event {
            script.hands[by.index()].haul += seeds;
        }
    }
    match (before.other_hand(), &steps[0][..]) {
        (Some(OtherHand::Holding { over, .. }), _) => {
            script.hands[(!before.to_move()).index()].over = Some(over);
        }
        (_, &[(_, Event::Lift { from: one, .. }), (_, Event::Lift { from: other, .. })]) => {
            script.cue(0.0, Cue::Play(Sound::ExtraMove, 0));
            script.cue(0.0, Cue::Mark(Moment::Together([one, other])));
        }
        _ => {}
    }
    script.now = pace.mark;
    for (step, &beat) in steps.iter().zip(&pace.beats) {
        script.stage_step(step, beat);
    }
    script.wait_for_landings();
    script.cue(0.0, Cue::Done);
    script.cues.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    // Waiting for seeds to land adds to the beats, so the limit is applied to the finished whole.
    let squeeze = (LONGEST_MOVE / script.now).min(1.0);
    for (time, cue) in &mut script.cues {
        *time *= squeeze;
        if let Cue::MoveHand { seconds, .. }
        | Cue::Lift { seconds, .. }
        | Cue::Throw { seconds, .. }
        | Cue::Hop { seconds, .. } = cue
        {
            *seconds *= squeeze;
        }
    }
    script.cues.into()
}

struct Script<Seed> {
    cues: Vec<(f32, Cue<Seed>)>,
    now: f32,
    /// When every seed that has been launched will have landed.
    landed: f32,
    earlier_moves: u8,
    /// A store with more than this cannot be caught.
    half: usize,
    piles: Piles<Seed>,
    hands: [Sowing; 2],
}

/// How far one side's hand has got.
#[derive(Default)]
struct Sowing {
    over: Option<Bowl>,
    /// When the seed that it dropped last lands.
    lands: f32,
    relays: u8,
    /// All that it captures, and how much of that has set off.
    haul: u8,
    hauled: u8,
}

impl<Seed: Copy> Script<Seed> {
    fn stage_step(&mut self, step: &Step, beat: f32) {
        use Event::*;
        match step[..] {
            [(_, Drop { into }), (_, Drop { into: other })] if into == other => {
                self.cue(beat * (RELEASE + FALL), Cue::Mark(Moment::Meet(into)));
            }
            [
                (_, Drop { .. } | Tribute { .. } | Sweep { .. } | Forfeit { .. } | Refill { .. }),
                ..,
            ] => {}
            _ => self.wait_for_landings(),
        }
        for &(side, event) in step {
            self.cue(0.0, Cue::Show(side, event));
            self.stage(side, event, beat);
        }
        self.now += if matches!(step[0].1, Capture { .. }) { 1.5 * beat } else { beat };
    }

    fn stage(&mut self, side: Side, event: Event, beat: f32) {
        match event {
            Event::Lift { from, .. } => {
                self.cue(0.0, Cue::Play(Sound::Scoop, 0));
                self.lift(side, from.into(), beat);
            }
            Event::Relay { from, .. } => {
                let earlier = self.hands[side.index()].relays;
                self.hands[side.index()].relays = earlier.saturating_add(1);
                self.cue(0.0, Cue::Play(Sound::Relay, earlier));
                self.cue(0.0, Cue::Mark(Moment::Relay { from, earlier }));
                self.lift(side, from.into(), beat);
            }
            Event::Drop { into } => self.drop_one(side, into, beat),
            Event::Capture { by, from, seeds } => self.capture(by, from, seeds, beat),
            Event::Tuzdik { pit } => {
                self.cue(0.0, Cue::Play(Sound::Settled, 0));
                self.cue(0.0, Cue::Mark(Moment::Tuzdik(pit)));
            }
            // The hand does not wait while the seed lands and is passed on.
            Event::Tribute { from } => {
                let delay = self.hands[side.index()].lands - self.now + TRIBUTE_REST;
                self.cue(delay, Cue::Mark(Moment::Tribute(from)));
                self.carry(1, [from.into(), Bowl::Store(!from.side())], delay, TRIBUTE_BEAT);
            }
            Event::Sweep { from, seeds } => {
                self.carry(seeds, [from.into(), Bowl::Store(from.side())], 0.0, beat);
            }
            Event::Forfeit { from, seeds } => {
                self.carry(seeds, [from.into(), Bowl::Store(!from.side())], 0.0, beat);
            }
            Event::Refill { into, seeds } => {
                self.carry(seeds, [Bowl::Store(into.side()), into.into()], 0.0, beat);
            }
            Event::ExtraMove => {
                self.cue(0.0, Cue::Play(Sound::ExtraMove, self.earlier_moves));
                let in_a_row = self.earlier_moves.saturating_add(1);
                self.cue(0.0, Cue::Mark(Moment::ExtraMove { by: side, in_a_row }));
            }
            Event::HandStopped(by) => {
                if let Some(over) = self.hands[by.index()].over {
                    self.cue(0.0, Cue::Mark(Moment::HandStopped { by, over }));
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
    }

    fn cue(&mut self, delay: f32, cue: Cue<Seed>) {
        self.cues.push((self.now + delay, cue));
    }

    fn wait_for_landings(&mut self) {
        self.now = self.now.max(self.landed);
    }

    fn move_hand(&mut self, side: Side, to: Bowl, seconds: f32) {
        let from = self.hands[side.index()].over.replace(to).unwrap_or(to);
        self.cue(0.0, Cue::MoveHand { side, from, to, seconds });
    }

    fn lift(&mut self, side: Side, from: Bowl, beat: f32) {
        self.move_hand(side, from, 0.0);
        let lifted = take(&mut self.piles.bowls[from]);
        for (slot, &seed) in (0..=u8::MAX).zip(&lifted) {
            self.cue(0.0, Cue::Lift { seed, side, slot, seconds: beat * 0.85 });
        }
        self.piles.hands[side.index()] = lifted;
    }

    fn drop_one(&mut self, side: Side, into: Bowl, beat: f32) {
        self.move_hand(side, into, beat);
        let seed = self.piles.hands[side.index()].pop();
        let seed = seed.expect("the rules drop only seeds that they lifted");
        self.throw(seed, into, beat * RELEASE, beat * FALL);
        self.hands[side.index()].lands = self.now + beat * (RELEASE + FALL);
    }

    /// However many pits a hand captures, it is heard and counted as one capture.
    fn capture(&mut self, by: Side, from: Pit, seeds: u8, beat: f32) {
        // A moment to see what is about to be taken.
        let pause = beat / 2.0;
        let Sowing { haul, hauled, .. } = self.hands[by.index()];
        self.hands[by.index()].hauled += seeds;
        if hauled == 0 {
            self.cue(pause, Cue::Play(Sound::Capture, haul));
        }
        self.cue(pause, Cue::Mark(Moment::Taken { from, seeds }));
        self.carry(seeds, [from.into(), Bowl::Store(by)], pause, beat / 2.0);
        if hauled + seeds == haul {
            let arrival = pause + (beat / 2.0 * LONG_FLIGHT).min(LONGEST_FLIGHT);
            self.cue(arrival, Cue::Mark(Moment::Capture { by, seeds: haul }));
        }
    }

    /// Sends seeds from the top of one pile to another, one after the other.
    fn carry(&mut self, seeds: u8, [from, to]: [Bowl; 2], delay: f32, beat: f32) {
        for index in 0..seeds {
            let pile = &mut self.piles.bowls[from];
            let seed = pile.pop().expect("the rules move only seeds that are there");
            let delay = delay + beat * f32::from(index) / f32::from(seeds);
            self.throw(seed, to, delay, (beat * LONG_FLIGHT).min(LONGEST_FLIGHT));
        }
    }

    /// The seeds of a pile hop where they lie, one after the other.
    fn cheer(&mut self, bowl: Bowl, beat: f32) {
        let pile = take(&mut self.piles.bowls[bowl]);
        for (slot, &seed) in (0..=u8::MAX).zip(&pile) {
            let delay = beat / 2.0 * f32::from(slot) / pile.len() as f32;
            self.cue(delay, Cue::Hop { seed, seconds: beat / 3.0 });
        }
    }

    fn throw(&mut self, seed: Seed, bowl: Bowl, delay: f32, seconds: f32) {
        let pile = &mut self.piles.bowls[bowl];
        let slot = pile.len() as u8;
        pile.push(seed);
        let landing = delay + seconds;
        self.cue(delay, Cue::Throw { seed, bowl, slot, seconds });
        self.cue(landing, Cue::Land { seed, bowl, slot });
        self.cue(landing, Cue::Play(if slot == 0 { Sound::OnWood } else { Sound::OnSeeds }, 0));
        if let Bowl::Store(by) = bowl
            && usize::from(slot) == self.half
        {
            self.cue(landing, Cue::Play(Sound::Settled, 0));
            self.cue(landing, Cue::Mark(Moment::Settled { by, slot }));
        }
        self.landed = self.landed.max(self.now + landing);
    }
}
