//! What happens during a move, step by step.

use crate::{Bowl, Pit, Score, Side};

/// One step of a move. [`Position::apply`](crate::Position::apply) replays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// The mover picks up the seeds of the chosen pit.
    Lift { from: Pit, seeds: u8 },
    /// The last seed fell among others, so the mover picks them all up and sows on.
    Relay { from: Pit, seeds: u8 },
    /// One seed falls from the hand.
    Drop { into: Bowl },
    /// A pit's seeds go to the mover's store. The pit where the last seed fell comes first.
    Capture { by: Side, from: Pit, seeds: u8 },
    /// The pit just captured now belongs to the mover, for the rest of the game.
    Tuzdik { pit: Pit },
    /// The last seed made three in a pit that may not become a tuzdik. The seeds stay.
    TuzdikBarred(TuzdikBar),
    /// The seed just dropped into a tuzdik goes on to the store of the tuzdik's owner.
    Tribute { from: Pit },
    /// The last seed fell in an empty pit of the mover's, but nothing lay opposite.
    NothingOpposite,
    /// The capture would have taken every seed of the opponent's, so it takes none.
    GrandSlam,
    /// The last seed fell in the mover's store, and the mover goes again.
    ExtraMove,
    /// The last seed fell in the mover's store, but the turn has used up its moves.
    TurnLimit,
    /// It is now the other side's turn.
    TurnPassed { to: Side },
    /// No more moves are made in this game or round. The sweep follows.
    Stopped(Stop),
    /// A pit's seeds go to the store of the row's owner.
    Sweep { from: Pit, seeds: u8 },
    /// A pit's seeds go to the store of the other side, who went out. It stands in for the sweep.
    Forfeit { from: Pit, seeds: u8 },
    /// A round ended with these stores. Only games with rounds have this.
    RoundOver { round: u8, score: Score },
    /// A new round begins with every pit open. The refill follows.
    RoundStarted { round: u8, opener: Side },
    /// A pit is filled from its owner's store.
    Refill { into: Pit, seeds: u8 },
    /// A pit could not be filled, and is closed for this round.
    Burn { pit: Pit },
    /// The match ended, after the sweep.
    MatchOver { score: Score, why: MatchEnd },
    /// Both choose at once, and this is the first choice. Nothing moves until the second.
    Chosen { pit: Pit },
    /// With two hands in play, this side is the mover in the events that follow.
    Hand(Side),
    /// Each of the two hands now drops a seed, and is then settled if that was its last.
    Beat,
    /// The other hand waits over this bowl with these seeds, while the mover chooses again.
    Holds { over: Bowl, seeds: u8 },
    /// Both hands ended in their stores, so both choose again, the mover's choice written first.
    BothChoose,
    /// This side's hand is out of play, and the start together is over.
    HandStopped(Side),
}

/// Why a pit may not become a tuzdik.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TuzdikBar {
    /// The mover already has one.
    HasOne,
    /// It is the last pit of its row.
    LastPit,
    /// The mover's own pit of that number is the opponent's tuzdik.
    SameNumber,
}

/// Why no more moves are made in a game or round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// This side's row is empty.
    RowEmpty(Side),
    /// This side must feed the opponent, and no move reaches.
    CannotFeed(Side),
    /// This side's store holds more than half of the seeds.
    Majority(Side),
    /// The position came up a second time, or a third if the rules say so.
    Repetition,
}

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchEnd {
    /// Play stopped in a game without rounds.
    Stopped(Stop),
    /// This side has too few seeds to fill one pit.
    CannotRefill(Side),
    /// The last round was played.
    LastRound,
}

/// Receives a move's events. `()` discards them and compiles away, which is what search passes.
pub trait EventSink {
    /// Takes the next event.
    fn emit(&mut self, event: Event);
}

impl EventSink for () {
    #[inline(always)]
    fn emit(&mut self, _: Event) {}
}

impl EventSink for Vec<Event> {
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}
