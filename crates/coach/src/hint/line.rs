//! The engine's line, played out and cut into turns.

use mancala_rules::{Match, Pit, Position};

use crate::deed::Deed;

/// One side's unbroken run of moves, as far as the line follows it.
pub(super) struct Turn {
    pub deeds: Vec<Deed>,
    pub end: Position,
}

impl Turn {
    /// The turns of a line, the mover's first, up to the end of the round.
    pub fn split(game: &Match, line: &[Pit]) -> Vec<Self> {
        let (mut game, mut turns) = (game.clone(), Vec::<Self>::new());
        for &pit in line {
            let Ok(events) = game.play(pit) else { break };
            let (deed, end) = (Deed::new(pit, &events), *game.position());
            let ends_round = deed.result.is_some();
            match turns.last_mut().filter(|turn| turn.last().extra_move) {
                Some(turn) => {
                    turn.deeds.push(deed);
                    turn.end = end;
                }
                None => turns.push(Self { deeds: vec![deed], end }),
            }
            if ends_round {
                break;
            }
        }
        turns
    }

    pub fn last(&self) -> &Deed {
        self.deeds.last().expect("a turn has a move")
    }

    /// Whether the opponent is to move at its end, in the same round.
    pub fn passes(&self) -> bool {
        !self.last().extra_move && self.last().result.is_none()
    }

    pub fn extra_moves(&self) -> usize {
        self.deeds.iter().filter(|deed| deed.extra_move).count()
    }

    pub fn captured(&self) -> u32 {
        self.deeds.iter().map(Deed::captured).sum()
    }

    pub fn banked(&self) -> u32 {
        self.deeds.iter().map(|deed| deed.banked).sum()
    }
}
