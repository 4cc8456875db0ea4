//! How far the search may still follow a line of moves.

use mancala_rules::Match;

/// What is left of a level's `depth` and `chains` at some point of a line.
#[derive(Clone, Copy)]
pub(crate) struct Horizon<'a> {
    /// Moves left in the line.
    pub depth: u32,
    /// The caps on this turn and the later ones, unless the level has none.
    chains: Option<&'a [u8]>,
    moves_this_turn: usize,
}

impl<'a> Horizon<'a> {
    /// The horizon before the next move of a match.
    ///
    /// Moves already made in this turn count against its cap. Otherwise every new move would
    /// plan a whole new chain, and one turn could bank most of the board.
    pub fn new(game: &Match, depth: u32, chains: &'a [u8]) -> Self {
        let now = game.position();
        let earlier = game.positions().iter().rev().skip(1);
        let moves_this_turn = earlier
            .take_while(|then| then.to_move() == now.to_move() && then.round() == now.round())
            .count();
        Self { depth, chains: (!chains.is_empty()).then_some(chains), moves_this_turn }
    }

    /// The horizon one move on, in the same turn.
    pub fn after_move(self) -> Self {
        Self { depth: self.depth - 1, moves_this_turn: self.moves_this_turn + 1, ..self }
    }

    /// Whether this turn has had all the moves that the level plans for it.
    pub fn chain_is_full(self) -> bool {
        let cap = self.chains.and_then(<[u8]>::first);
        cap.is_some_and(|&cap| self.moves_this_turn >= usize::from(cap))
    }

    /// The horizon at the start of the next turn, if the level looks at that turn.
    pub fn next_turn(self) -> Option<Self> {
        let chains = match self.chains {
            Some([] | [_]) => return None,
            Some([_, later @ ..]) => Some(later),
            None => None,
        };
        Some(Self { chains, moves_this_turn: 0, ..self })
    }
}
