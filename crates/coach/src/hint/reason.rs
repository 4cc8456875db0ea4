//! Why a move is good, as data.

use mancala_engine::{Value, Verdict};
use mancala_rules::{Match, Pit};

use super::study;
use crate::MoveReport;

/// Why a move is good. It names at most two more moves, so that a person can follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move ends the turn, and achieves this.
    Achieves(Point),
    /// The move earns another.
    MovesAgain {
        /// The move to play next, if that earns another too.
        second: Option<Pit>,
        /// The move that then ends the turn, if it achieves something.
        last: Option<(Pit, Point)>,
    },
    /// Both players choose at once, so it is only good on average over the other's choices.
    OnAverage,
    /// No other move is legal.
    OnlyMove,
    /// Nothing stands out, but the mover's final margin with best play is proven.
    Proven(i32),
    /// Nothing stands out, and nothing is proven.
    Quiet,
}

/// What the last move of a turn achieves. A reply is a whole turn of the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Point {
    /// It ends the game or the round with these stores.
    Ends { own: u8, theirs: u8 },
    /// It empties the mover's row, takes what is left on the other, and wins with these stores.
    GoesOut { own: u8, theirs: u8 },
    /// It captures this many seeds.
    Captures(u32),
    /// It captures this many seeds by making a pit of the opponent's even.
    CapturesEven(u32),
    /// It makes a tuzdik.
    MakesTuzdik,
    /// The opponent could make a tuzdik. Now no reply does.
    StopsTuzdik,
    /// Another move would now make a tuzdik. The opponent may be able to prevent it.
    ThreatensTuzdik,
    /// It sows or captures this many seeds into the store.
    Banks(u32),
    /// These seeds could be captured. Now no reply captures from that pit, or as many elsewhere.
    Saves { pit: Pit, seeds: u8 },
    /// After every reply, a move captures at least `seeds`. No reply captures more than `risk`.
    SetsUp { seeds: u32, risk: u32 },
    /// Another move would now capture this many. The opponent may be able to prevent it.
    Threatens(u32),
    /// No reply captures, as one would after some other move.
    Safe,
    /// No reply banks more than this, as one would after some other move.
    Limits(u32),
}

impl Reason {
    /// `None` if the verdict's line does not start with its move, or that cannot be played.
    ///
    /// Only the mover's own turn is read from the line, since the opponent need not follow it.
    pub(crate) fn find(game: &Match, verdict: &Verdict) -> Option<Self> {
        let (&pit, rest) = verdict.line.split_first().filter(|(pit, _)| **pit == verdict.pit)?;
        if game.position().is_chosen_unseen() {
            let choices = game.legal_moves();
            let reason = if choices.len() == 1 { Self::OnlyMove } else { Self::OnAverage };
            return choices.contains(&pit).then_some(reason);
        }
        let mut game = game.clone();
        if !MoveReport::preview(&game, pit)?.extra_move {
            return Some(Self::for_one_move(&game, pit, verdict.value));
        }
        game.play(pit).ok()?;
        // While the other hand is in play, the rest of the turn is not the mover's alone.
        let rest = if game.position().other_hand().is_some() { &[] } else { rest };
        Some(Self::for_the_rest_of_the_turn(game, rest))
    }

    fn for_one_move(game: &Match, pit: Pit, value: Value) -> Self {
        match (study::point(game, pit), value) {
            (Some(point), _) if point.is_immediate() => Self::Achieves(point),
            _ if game.legal_moves().len() == 1 => Self::OnlyMove,
            (Some(point), _) => Self::Achieves(point),
            (None, Value::Proven(margin)) => Self::Proven(margin),
            (None, Value::Estimate(_)) => Self::Quiet,
        }
    }

    fn for_the_rest_of_the_turn(mut game: Match, line: &[Pit]) -> Self {
        let earns_another =
            |&pit: &Pit| MoveReport::preview(&game, pit).is_some_and(|it| it.extra_move);
        let mut line = line.iter().copied().peekable();
        let second = line.next_if(earns_another);
        if let Some(pit) = second {
            game.play(pit).expect("it was previewed");
        }
        let last = line.next().and_then(|pit| Some((pit, study::point(&game, pit)?)));
        // Three moves and then the opponent's reply are too much to picture.
        let last = last.filter(|(_, point)| second.is_none() || point.is_immediate());
        Self::MovesAgain { second, last }
    }
}

impl Point {
    /// Whether it is done before the opponent moves.
    fn is_immediate(self) -> bool {
        matches!(
            self,
            Self::Ends { .. }
                | Self::GoesOut { .. }
                | Self::Captures(_)
                | Self::CapturesEven(_)
                | Self::MakesTuzdik
                | Self::Banks(_)
        )
    }
}
