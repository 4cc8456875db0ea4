//! A solver that is simple enough to trust by reading it.
//!
//! It knows only the rules crate: none of the real solver's boards, sowing, keys or tables.

use std::{cmp::Reverse, collections::HashMap, ops::RangeInclusive};

use mancala_rules::{Bowl, Position, Ruleset};

/// With this many positions known, about 300 MB, it forgets them all.
const MOST_KNOWN: usize = 7_000_000;

pub struct PlainSolver<'a> {
    rules: &'a Ruleset,
    /// The least and the most that the mover adds to its lead, by the position with empty stores.
    known: HashMap<Position, (i16, i16)>,
    pub nodes: u64,
}

impl<'a> PlainSolver<'a> {
    pub fn new(rules: &'a Ruleset) -> Self {
        Self { rules, known: HashMap::new(), nodes: 0 }
    }

    /// Whether the mover's final margin, with best play, lies within these bounds.
    pub fn confirms(&mut self, position: &Position, bounds: &RangeInclusive<i32>) -> bool {
        self.reaches(position, *bounds.start()) && !self.reaches(position, bounds.end() + 1)
    }

    /// Whether the mover can be sure of this final margin.
    fn reaches(&mut self, position: &Position, margin: i32) -> bool {
        self.nodes += 1;
        let mover = position.to_move();
        let need = (margin - position.score().margin(mover)) as i16;
        let key = position.with_counts(|bowl| match bowl {
            Bowl::Pit(pit) => position.seeds(pit),
            Bowl::Store(_) => 0,
        });
        // A finished match has no seeds in play, so these bounds settle it.
        let seeds = i16::from(position.seeds_in_play());
        let (least, most) = self.known.get(&key).copied().unwrap_or((-seeds, seeds));
        if need <= least || need > most {
            return need <= least;
        }

        // The order only saves time: extra moves, then what banks most, then nearest the store.
        let moves = self.rules.legal_moves(position).into_iter().rev();
        let mut children =
            Vec::from_iter(moves.map(|pit| self.rules.play_unchecked(position, pit, &mut ())));
        children.sort_by_key(|child| Reverse((child.to_move() == mover, child.score().of(mover))));
        let is_reached = children.iter().any(|child| {
            if child.to_move() == mover {
                self.reaches(child, margin)
            } else {
                !self.reaches(child, 1 - margin)
            }
        });

        if self.known.len() == MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(key, if is_reached { (need, most) } else { (least, need - 1) });
        is_reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_confirms_the_reference_values_and_no_others() {
        confirm("kalah", include_str!("../../../engine/tests/data/values.tsv"));
        confirm("mangala", include_str!("../../../engine/tests/data/mangala-values.tsv"));
    }

    fn confirm(game: &str, values: &str) {
        let rules = Ruleset::built_in(game).unwrap();
        let (mut solver, mut checked) = (PlainSolver::new(&rules), 0);
        for row in values.lines().skip(1) {
            let fields: Vec<_> = row.split('\t').collect();
            let position = rules.parse_position(fields[0]).unwrap();
            let margins = fields[2].split(' ').map(|it| it[2..].parse::<i32>().unwrap());
            let best = margins.max().unwrap();
            if position.seeds_in_play() <= 20 {
                assert!(solver.confirms(&position, &(best..=best)), "{position}");
                assert!(!solver.confirms(&position, &(best + 1..=99)), "{position}");
                assert!(!solver.confirms(&position, &(-99..=best - 1)), "{position}");
                checked += 1;
            }
        }
        assert!(checked >= 10, "{checked}");
    }
}
