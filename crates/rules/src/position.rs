//! Where every seed lies, and whose move it is.

use crate::{Bowl, Event, MAX_PITS, OtherHand, Pit, Rules, Ruleset, Score, Side};

/// The board between two moves. It prints in the notation that
/// [`Ruleset::parse_position`] reads, or as its score once the match is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rows: [[u8; MAX_PITS]; 2],
    pub(crate) stores: [u8; 2],
    pub(crate) pits: u8,
    /// How many pits of each row are in play. Burnt pits always come last.
    pub(crate) open: [u8; 2],
    pub(crate) to_move: Side,
    /// The round and who opened it, in a game with rounds.
    pub(crate) round: Option<(u8, Side)>,
    /// Extra moves earned in this turn, counted only under a turn limit.
    pub(crate) extra_moves: u8,
    pub(crate) limits_turns: bool,
    pub(crate) over: bool,
    /// The number of each row's tuzdik, or 0.
    tuzdiks: [u8; 2],
    pub(crate) other_hand: Option<OtherHand>,
    /// As `extra_moves`, for the other hand.
    pub(crate) other_extra_moves: u8,
}

impl Ruleset {
    /// The board before the first move.
    pub fn opening(&self, first: Side) -> Position {
        let mut position = Position::empty(self, first);
        for row in &mut position.rows {
            row[..usize::from(self.pits)].fill(self.seeds);
        }
        position.other_hand = self.together.then_some(OtherHand::Choosing);
        position
    }
}

impl Position {
    pub(crate) fn empty(rules: &Rules, to_move: Side) -> Self {
        Self {
            rows: [[0; MAX_PITS]; 2],
            stores: [0; 2],
            pits: rules.pits,
            open: [rules.pits; 2],
            to_move,
            round: rules.rounds.map(|_| (1, to_move)),
            extra_moves: 0,
            limits_turns: rules.turn_limit.is_some(),
            over: false,
            tuzdiks: [0; 2],
            other_hand: None,
            other_extra_moves: 0,
        }
    }

    /// The seeds in a pit or store.
    #[inline]
    pub fn seeds(&self, bowl: impl Into<Bowl>) -> u8 {
        match bowl.into() {
            Bowl::Pit(pit) => self.rows[pit.side().index()][usize::from(pit.index())],
            Bowl::Store(side) => self.stores[side.index()],
        }
    }

    #[inline]
    pub(crate) fn seeds_mut(&mut self, bowl: impl Into<Bowl>) -> &mut u8 {
        match bowl.into() {
            Bowl::Pit(pit) => &mut self.rows[pit.side().index()][usize::from(pit.index())],
            Bowl::Store(side) => &mut self.stores[side.index()],
        }
    }

    /// The seeds in each pit of a row, from pit 1. A burnt pit holds 0.
    #[inline]
    pub fn row(&self, side: Side) -> &[u8] {
        &self.rows[side.index()][..usize::from(self.pits)]
    }

    /// The pits of a row, from pit 1, burnt ones included.
    pub fn pits(&self, side: Side) -> impl DoubleEndedIterator<Item = Pit> + Clone + use<> {
        (0..self.pits).map(move |index| Pit::new(side, index))
    }

    /// Every bowl in the order of sowing: South's pits and store, then North's.
    pub fn bowls(&self) -> impl Iterator<Item = Bowl> + use<> {
        let board = *self;
        Side::BOTH
            .into_iter()
            .flat_map(move |side| board.pits(side).map(Bowl::Pit).chain([Bowl::Store(side)]))
    }

    /// The opponent's pit across the board from one of this board's pits.
    #[inline]
    pub fn facing(&self, pit: Pit) -> Pit {
        Pit::new(!pit.side(), self.pits - pit.number())
    }

    /// Whether a pit is closed for this round.
    #[inline]
    pub fn is_burnt(&self, pit: Pit) -> bool {
        pit.index() >= self.open[pit.side().index()]
    }

    /// Whether a pit belongs to the side across from it, and passes every seed to their store.
    #[inline]
    pub fn is_tuzdik(&self, pit: Pit) -> bool {
        self.tuzdiks[pit.side().index()] == pit.number()
    }

    /// The tuzdik that this side owns. It lies on the opponent's row.
    #[inline]
    pub fn tuzdik(&self, owner: Side) -> Option<Pit> {
        let index = self.tuzdiks[(!owner).index()].checked_sub(1)?;
        Some(Pit::new(!owner, index))
    }

    /// Whose move it is. It means nothing once the match is over.
    #[inline]
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// The extra moves that count towards a turn limit: the mover's, then the other hand's.
    #[inline]
    pub fn counted_moves(&self) -> [u8; 2] {
        [self.extra_moves, self.other_extra_moves]
    }

    /// What the stores hold.
    #[inline]
    pub fn score(&self) -> Score {
        Score(self.stores)
    }

    /// Whether the match has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The round, from 1, in a game with rounds.
    #[inline]
    pub fn round(&self) -> Option<u8> {
        self.round.map(|(number, _)| number)
    }

    /// Every seed on the board, with those in the stores and in a waiting hand.
    pub fn total_seeds(&self) -> u8 {
        self.seeds_in_play() + self.stores[0] + self.stores[1]
    }

    /// The seeds that are in neither store.
    pub fn seeds_in_play(&self) -> u8 {
        self.rows.as_flattened().iter().sum::<u8>() + self.seeds_held()
    }

    /// The fewest seeds that are more than half of them all.
    #[inline]
    pub fn majority(&self) -> u8 {
        self.total_seeds() / 2 + 1
    }

    /// This position with other counts in its bowls, such as those that a board really shows.
    pub fn with_counts(mut self, mut count: impl FnMut(Bowl) -> u8) -> Self {
        for bowl in self.bowls() {
            *self.seeds_mut(bowl) = count(bowl);
        }
        self
    }

    #[inline]
    pub(crate) fn row_is_empty(&self, side: Side) -> bool {
        self.rows[side.index()] == [0; MAX_PITS]
    }

    /// Replays one event. A move's events, in order, give the position after it.
    /// The rules change a position in no other way, so the two cannot disagree.
    #[inline(always)]
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Lift { from, seeds } | Event::Relay { from, seeds } => {
                *self.seeds_mut(from) -= seeds;
            }
            Event::Drop { into } => *self.seeds_mut(into) += 1,
            Event::Capture { by, from, seeds } => self.shift(seeds, from, Bowl::Store(by)),
            Event::Sweep { from, seeds } => self.shift(seeds, from, Bowl::Store(from.side())),
            Event::Forfeit { from, seeds } => self.shift(seeds, from, Bowl::Store(!from.side())),
            Event::Tribute { from } => self.shift(1, from, Bowl::Store(!from.side())),
            Event::Tuzdik { pit } => self.tuzdiks[pit.side().index()] = pit.number(),
            Event::Refill { into, seeds } => self.shift(seeds, Bowl::Store(into.side()), into),
            Event::Burn { pit } => {
                let open = &mut self.open[pit.side().index()];
                *open = pit.index().min(*open);
            }
            Event::ExtraMove => self.extra_moves += u8::from(self.limits_turns),
            Event::TurnPassed { to } => self.begin_turn(to),
            Event::RoundStarted { round, opener } => {
                self.round = Some((round, opener));
                self.open = [self.pits; 2];
                self.begin_turn(opener);
            }
            Event::MatchOver { .. } => self.over = true,
            Event::Chosen { pit } => {
                self.other_hand = Some(OtherHand::Chosen(pit));
                self.follow_hand(!pit.side());
            }
            Event::Hand(side) => self.follow_hand(side),
            Event::Holds { over, seeds } => {
                self.other_hand = Some(OtherHand::Holding { over, seeds });
            }
            Event::BothChoose => self.other_hand = Some(OtherHand::Choosing),
            Event::HandStopped(_) => (self.other_hand, self.other_extra_moves) = (None, 0),
            Event::Beat
            | Event::TuzdikBarred(_)
            | Event::NothingOpposite
            | Event::GrandSlam
            | Event::TurnLimit
            | Event::Stopped(_)
            | Event::RoundOver { .. } => {}
        }
    }

    #[inline]
    fn shift(&mut self, seeds: u8, from: impl Into<Bowl>, to: impl Into<Bowl>) {
        *self.seeds_mut(from) -= seeds;
        *self.seeds_mut(to) += seeds;
    }

    fn follow_hand(&mut self, side: Side) {
        if side != self.to_move {
            self.to_move = side;
            std::mem::swap(&mut self.extra_moves, &mut self.other_extra_moves);
        }
    }

    #[inline]
    fn begin_turn(&mut self, side: Side) {
        self.to_move = side;
        self.extra_moves = 0;
    }
}
