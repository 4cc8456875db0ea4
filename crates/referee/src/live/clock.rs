//! The two clocks, and the limit on a first turn that holds until they start. All times are in
//! milliseconds.

use mancala_rules::{Event, Side};
use serde::{Deserialize, Serialize};

use super::{RunningClock, Sides, TimeControl, allowance};

/// The most allowance that the moves of one turn can pile up.
const LONGEST_WAIT: u64 = 15_000;
const FIRST_TURN: u64 = 30_000;
/// For a side that is not connected when its first turn comes.
const FIRST_TURN_WHEN_AWAY: u64 = 60_000;
/// Losing increments in a takeback takes no clock below this.
const LEAST_AFTER_TAKEBACK: u64 = 1_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Clocks {
    pub control: TimeControl,
    /// What each side had when the running clock was last started.
    left: Sides<u64>,
    /// In the moves that stand. Turns earn increments once both have.
    has_made_a_turn: Sides<bool>,
    /// The clocks had started before a takeback, so they run whatever moves it has left.
    #[serde(default)]
    stay_started: bool,
    /// Whose clock runs, and from when.
    running: Option<(Side, u64)>,
    /// Until the clocks start, the limit of each side whose turn has come.
    #[serde(default)]
    first_turns: Sides<Option<FirstTurn>>,
    /// Who last changed the board, and when a screen will have finished showing that.
    shown: Option<(Side, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct FirstTurn {
    left: u64,
    /// `None` while the side waits for the other, in a start together.
    running_from: Option<u64>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self {
            control,
            left: Sides::from_fn(|_| control.initial_ms()),
            has_made_a_turn: Sides::default(),
            stay_started: false,
            running: None,
            first_turns: Sides::default(),
            shown: None,
        }
    }

    pub fn have_started(&self) -> bool {
        self.stay_started || self.both_have_made_a_turn()
    }

    pub fn left(&self, now: u64) -> Sides<u64> {
        let mut left = self.left;
        if let Some((side, from)) = self.running {
            left[side] = left[side].saturating_sub(now.saturating_sub(from));
        }
        left
    }

    pub fn running(&self, now: u64) -> Option<RunningClock> {
        self.running.map(|(side, from)| RunningClock { side, after_ms: from.saturating_sub(now) })
    }

    /// When a side's time for its first turn will run out.
    pub fn first_turn_deadline(&self, side: Side) -> Option<u64> {
        let FirstTurn { left, running_from } = self.first_turns[side]?;
        Some(running_from? + left)
    }

    /// Whose time will run out first, and when.
    pub fn deadline(&self) -> Option<(Side, u64)> {
        let flag = self.running.map(|(side, from)| (side, from + self.left[side]));
        let first_turn = |side| Some((side, self.first_turn_deadline(side)?));
        Side::BOTH.into_iter().filter_map(first_turn).chain(flag).min_by_key(|&(_, at)| at)
    }

    /// Lets time run for the sides that are `asked` for a move, and for no other.
    /// Only one clock can run, so of two that choose at once it is the earlier's in `asked`.
    pub fn run_for(&mut self, asked: &[Side], connected: Sides<bool>, now: u64) {
        self.stop(now);
        let from = self.shown.map_or(now, |(_, at)| at.max(now));
        if self.have_started() {
            self.running = asked.first().map(|&side| (side, from));
            return;
        }
        for &side in asked {
            let whole = if connected[side] { FIRST_TURN } else { FIRST_TURN_WHEN_AWAY };
            let left = self.first_turns[side].map_or(whole, |turn| turn.left);
            self.first_turns[side] = Some(FirstTurn { left, running_from: Some(from) });
        }
    }

    /// An older server's takeback forgot that the clocks had started, which used time shows.
    pub fn recall_start(&mut self) {
        let whole = self.control.initial_ms();
        self.stay_started |= Side::BOTH.into_iter().any(|side| self.left[side] != whole);
    }

    /// Charges a move to its player, and stops the clocks.
    pub fn note_move(&mut self, mover: Side, events: &[Event], now: u64) {
        self.stop(now);
        self.left[mover] += self.note_turns(mover, events);
        // The opponent has still to see the earlier moves of a turn that was played quickly.
        let earlier = self.shown.filter(|&(side, _)| side == mover).map_or(now, |(_, at)| at);
        let shown = (earlier.max(now) + allowance::for_move(events)).min(now + LONGEST_WAIT);
        self.shown = Some((mover, shown));
    }

    /// Takes back all but the first `kept` of the match's moves, with the increments that they
    /// earned, and stops the clocks. Time that was used stays used.
    pub fn note_takeback(
        &mut self,
        accepted_by: Side,
        mut moves: impl Iterator<Item = (Side, Vec<Event>)>,
        kept: usize,
        now: u64,
    ) {
        self.stop(now);
        self.stay_started = self.have_started();
        (self.has_made_a_turn, self.first_turns) = Default::default();
        self.shown = Some((accepted_by, now + allowance::for_move(&[])));

        for (mover, events) in moves.by_ref().take(kept) {
            self.note_turns(mover, &events);
        }
        let mut played_on = self.clone();
        for (mover, events) in moves {
            let (left, earned) = (self.left[mover], played_on.note_turns(mover, &events));
            self.left[mover] = left.saturating_sub(earned).max(left.min(LEAST_AFTER_TAKEBACK));
        }
    }

    fn stop(&mut self, now: u64) {
        (self.left, self.running) = (self.left(now), None);
        for side in Side::BOTH {
            if let Some(turn) = &mut self.first_turns[side]
                && let Some(from) = turn.running_from.take()
            {
                turn.left = turn.left.saturating_sub(now.saturating_sub(from));
            }
        }
    }

    fn both_have_made_a_turn(&self) -> bool {
        self.has_made_a_turn.south && self.has_made_a_turn.north
    }

    /// Notes whose turns a move ended, and returns the increment that it earns.
    fn note_turns(&mut self, mover: Side, events: &[Event]) -> u64 {
        let (mut hand, mut ended) = (mover, Sides::<bool>::default());
        for event in events {
            match *event {
                Event::Hand(side) => hand = side,
                Event::HandStopped(side) => ended[side] = true,
                Event::TurnPassed { .. } | Event::RoundStarted { .. } => ended[hand] = true,
                _ => {}
            }
        }
        let earns = ended[mover] && self.both_have_made_a_turn();
        for side in Side::BOTH.into_iter().filter(|&side| ended[side]) {
            (self.has_made_a_turn[side], self.first_turns[side]) = (true, None);
        }
        if earns { self.control.increment_ms() } else { 0 }
    }
}
