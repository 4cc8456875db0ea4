//! The opening book: proven gains and best moves for the slowest positions.

use std::{collections::HashMap, sync::LazyLock};

use super::{
    board::{Board, PITS, Row},
    sowing::Variant,
};

/// The rules that the book is for.
pub const VARIANT: Variant = Variant { pits: PITS, captures_alone: false };

/// No entry has fewer, so an endgame need not wait for the book to be read.
const FEWEST_SEEDS: i32 = 34;

static ENTRIES: LazyLock<HashMap<Board, Entry>> = LazyLock::new(|| {
    let lines = include_str!("book.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| parse(line).expect("the tests read the whole book")).collect()
});

#[derive(Clone, Copy)]
pub struct Entry {
    pub gain: i32,
    /// A bit for each pit that the book plays.
    pits: u8,
}

impl Entry {
    pub fn plays(self, pit: usize) -> bool {
        self.pits >> pit & 1 == 1
    }
}

pub fn look_up(board: Board) -> Option<Entry> {
    (board.total() >= FEWEST_SEEDS).then(|| ENTRIES.get(&board).copied()).flatten()
}

/// Reads a line such as `444444444444 C 28`: the pits from the mover's first, moves, and the gain.
fn parse(line: &str) -> Option<(Board, Entry)> {
    let mut fields = line.split(' ');
    let seeds = fields.next()?.chars().map(|digit| digit.to_digit(36).map(|seeds| seeds as u8));
    let seeds: Vec<_> = seeds.collect::<Option<_>>()?;
    let (own, other) = seeds.split_at_checked(PITS)?;
    let pits = fields.next()?.bytes().map(|letter| 1 << (letter - b'A')).sum();
    let gain = fields.next()?.parse().ok()?;
    Some((Board { own: Row::new(own), other: Row::new(other) }, Entry { gain, pits }))
}
