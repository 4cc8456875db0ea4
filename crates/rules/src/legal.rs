//! Which moves may be played.

use arrayvec::ArrayVec;
use thiserror::Error;

use crate::{MAX_PITS, Pit, Position, Rules, Ruleset, Side};

/// A position's legal moves, held without allocation.
pub type MoveList = ArrayVec<Pit, MAX_PITS>;

/// Why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum IllegalMove {
    /// The match has ended.
    MatchOver,
    /// The row is shorter than that.
    NoSuchPit(u8),
    /// The pit is not on the row of this side, who is to move.
    OutOfTurn(Side),
    /// The pit is closed for this round.
    Burnt,
    /// The pit holds no seeds.
    Empty,
    /// The opponent's row is empty, and this move does not reach it.
    MustFeed,
    /// The pit is the opponent's tuzdik.
    Tuzdik,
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
            Err(if position.is_tuzdik(pit) { IllegalMove::Tuzdik } else { IllegalMove::Empty })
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
        let seeds = position.seeds(pit);
        let sown_on = seeds - u8::from(self.first_seed_stays && seeds > 1);
        sown_on > pits_ahead + u8::from(self.sow_own_store)
    }
}
