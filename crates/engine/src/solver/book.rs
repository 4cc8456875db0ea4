//! The opening book: proven gains and best moves for the slowest positions.
//!
//! It holds every position that Perfect can face, as either player, with up to 2, 5 and 6 seeds in
//! the stores in Kalah with 3, 4 and 5 seeds, and up to 5 in Mangala, each with all of its best
//! moves. With six seeds it holds only the first turn, under each capture rule, and one best move
//! for each position.

use std::{collections::HashMap, iter, sync::LazyLock};

use mancala_rules::{Pit, Position, Ruleset};

use super::{
    board::{Board, PITS, Row},
    proof::{self, LINE_MOVES},
    variant::{Game, Variant},
};
use crate::{Value, Verdict};

/// No entry has fewer, so an endgame need not wait for the book to be read.
const FEWEST_SEEDS: i32 = 34;

/// The most seeds on the rows where a game with five seeds a pit leaves the book.
pub const MOST_SEEDS_BEYOND: i32 = 53;

/// Each is for six pits a side.
static ENTRIES: LazyLock<HashMap<(Game, Board), Entry>> = LazyLock::new(|| {
    let read = |text: &'static str, game, is_whole| {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        lines.map(move |line| parse(line, game, is_whole).expect("the tests read the whole book"))
    };
    read(include_str!("../../../../assets/books/kalah.txt"), Game::Kalah, true)
        .chain(read(include_str!("../../../../assets/books/mangala.txt"), Game::Mangala, true))
        .chain(read(
            include_str!("../../../../assets/books/kalah-six-seeds.txt"),
            Game::Kalah,
            false,
        ))
        .collect()
});

#[derive(Clone, Copy)]
pub struct Entry {
    pub gain: i32,
    /// A bit for each pit that the book plays.
    pits: u8,
    /// Whether every other pit is proved worse. Otherwise one may be as good.
    pub is_whole: bool,
}

impl Entry {
    pub fn plays(self, pit: usize) -> bool {
        self.pits >> pit & 1 == 1
    }

    /// The mover's final margin in a position with this entry's board.
    fn margin(self, position: &Position) -> i32 {
        proof::margin(position, self.gain)
    }
}

pub fn look_up(variant: Variant, board: Board) -> Option<Entry> {
    let may_hold = variant.pits == PITS && board.total() >= FEWEST_SEEDS;
    may_hold.then(|| ENTRIES.get(&(variant.game, board)).copied()).flatten()
}

pub fn entry_of(rules: &Ruleset, position: &Position) -> Option<Entry> {
    look_up(Variant::of(rules)?, Board::new(position))
}

/// The moves whose values the book gives, best first, if it holds the position: its best moves,
/// and any other that leads to another of its positions. Lines end where the book does.
pub fn verdicts(rules: &Ruleset, position: &Position) -> Option<Vec<Verdict>> {
    let entry = entry_of(rules, position)?;
    let verdict = |pit: Pit| {
        let margin = if entry.plays(pit.index().into()) {
            entry.margin(position)
        } else {
            let after = rules.play_unchecked(position, pit, &mut ());
            let margin = entry_of(rules, &after)?.margin(&after);
            if after.to_move() == pit.side() { margin } else { -margin }
        };
        Some(Verdict {
            pit,
            value: Value::Proven(margin),
            depth: 0,
            line: line(rules, position, pit),
        })
    };
    let mut verdicts: Vec<_> =
        rules.legal_moves(position).into_iter().filter_map(verdict).collect();
    verdicts.sort_by(|one, other| other.value.seeds().total_cmp(&one.value.seeds()));
    Some(verdicts)
}

fn line(rules: &Ruleset, position: &Position, first: Pit) -> Vec<Pit> {
    let next = |(position, pit): &(Position, Pit)| {
        let after = rules.play_unchecked(position, *pit, &mut ());
        let index = entry_of(rules, &after)?.pits.trailing_zeros() as u8;
        Some((after, Pit::new(after.to_move(), index)))
    };
    iter::successors(Some((*position, first)), next).take(LINE_MOVES).map(|(_, pit)| pit).collect()
}

/// Reads a line such as `444444444444 C 28`: the pits from the mover's first, moves, and the gain.
/// `empty-capture` may follow.
fn parse(line: &str, game: Game, is_whole: bool) -> Option<((Game, Board), Entry)> {
    let mut fields = line.split(' ');
    let seeds = fields.next()?.chars().map(|digit| digit.to_digit(36).map(|seeds| seeds as u8));
    let seeds: Vec<_> = seeds.collect::<Option<_>>()?;
    let (own, other) = seeds.split_at_checked(PITS)?;
    let pits = fields.next()?.bytes().map(|letter| 1 << (letter - b'A')).sum();
    let gain = fields.next()?.parse().ok()?;
    let board = Board { own: Row::new(own), other: Row::new(other) };
    let game = if fields.next() == Some("empty-capture") { Game::EmptyCapture } else { game };
    Some(((game, board), Entry { gain, pits, is_whole }))
}
