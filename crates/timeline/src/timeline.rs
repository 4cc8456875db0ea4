//! A move as it plays out.

use std::collections::VecDeque;

use mancala_rules::{Event, Position, Side};

use crate::{Chain, Cue, Piles, script};

/// The cues that a move has left, and how far it has got.
pub struct Timeline<Seed> {
    cues: VecDeque<(f32, Cue<Seed>)>,
    clock: f32,
    /// The latest event that the status line speaks of. `None` while the computer marks its pit.
    pub doing: Option<Event>,
    /// Whether the last seed has fallen, so that the move's outcome gives nothing away.
    pub sown: bool,
    /// Whose hand is sowing. `None` while both are.
    pub sower: Option<Side>,
}

impl<Seed: Copy> Timeline<Seed> {
    /// `events` are those of a move from `before`, whose seeds `piles` holds.
    pub fn new(events: &[Event], chain: Chain, before: &Position, piles: Piles<Seed>) -> Self {
        let cues = script::write(events, chain, before, piles);
        let sower = before.other_hand().is_none().then_some(before.to_move());
        Self { cues, clock: 0.0, doing: None, sown: false, sower }
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.clock += seconds;
    }

    /// Takes the next cue whose time has come, with the seconds since it did.
    pub fn next_due(&mut self) -> Option<(Cue<Seed>, f32)> {
        let (due, cue) = self.cues.pop_front_if(|(due, _)| *due <= self.clock)?;
        if let Cue::Show(_, event) = cue {
            self.note(event);
        }
        Some((cue, self.clock - due))
    }

    fn note(&mut self, event: Event) {
        use Event::*;
        match event {
            Drop { .. } | Tribute { .. } => {}
            Lift { .. } | Relay { .. } => self.doing = Some(event),
            HandStopped(side) => self.sower = Some(!side),
            TurnPassed { .. } | Holds { .. } | BothChoose => self.sown = true,
            // With two hands out, the other may have far to go yet.
            _ => (self.doing, self.sown) = (Some(event), self.sown || self.sower.is_some()),
        }
    }
}
