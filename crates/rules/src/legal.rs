//! Which moves may be played.

use arrayvec::ArrayVec;
use thiserror::Error;

use crate::{MAX_PITS, Pit, Position, Rules, Ruleset, Side};

/// A position's legal moves, held without allocation.
pub type MoveList = ArrayVec<Pit, MAX_PITS>;

/// Why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The match has ended.
    #[error("the match is over")]
    MatchOver,
    /// The row is shorter than that.
    #[error("a row has only {0} pits")]
    NoSuchPit(u8),
    /// The pit is not on the row of this side, who is to move.
    #[error("it is {0}'s turn")]
    OutOfTurn(Side),
    /// The pit is closed for this round.
    #[error("that hole is burnt")]
    Burnt,
    /// The pit holds no seeds.
    #[error("that pit is empty")]
    Empty,
    /// The opponent's row is empty, and this move does not reach it.
    #[error("the opponent has no seeds, and that move does not feed them")]
    MustFeed,
}

impl Ruleset {
    /// Whether a pit may be played, and why not.
    #[inline]
    pub fn check_move(&self, position: &Position, pit: Pit) -> Result<(), IllegalMove> {
        if position.over {
            Err(IllegalMove::MatchOver)
        } else if pit.index() >= self.pits {
            Err(IllegalMove::NoSuchPit(self.pits))
        } else if pit.side() != position.to_move {
            Err(IllegalMove::OutOfTurn(position.to_move))
        } else if position.is_burnt(pit) {
            Err(IllegalMove::Burnt)
        } else if position.seeds(pit) == 0 {
            Err(IllegalMove::Empty)
        } else if self.must_feed && position.row_is_empty(!pit.side()) && !self.feeds(position, pit)
        {
            Err(IllegalMove::MustFeed)
        } else {
            Ok(())
        }
    }

    /// The legal moves in pit order. There are none only once the match is over.
    #[inline]
    pub fn legal_moves(&self, position: &Position) -> MoveList {
        position
            .pits(position.to_move)
            .filter(|&pit| self.check_move(position, pit).is_ok())
            .collect()
    }
}

impl Rules {
    /// Whether sowing a pit reaches the opponent's row.
    pub(crate) fn feeds(&self, position: &Position, pit: Pit) -> bool {
        let pits_ahead = position.open[pit.side().index()].saturating_sub(pit.number());
        position.seeds(pit) > pits_ahead + u8::from(self.sow_own_store)
    }
}
