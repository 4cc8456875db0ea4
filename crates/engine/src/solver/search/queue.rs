//! The moves that a board has left to try, packed into one word.

use std::hint::select_unpredictable as select;

/// A pit, and what is expected of it.
#[derive(Clone, Copy)]
pub struct Move(pub u8);

impl Move {
    const PIT: u8 = 0b111;
    /// Keeps every move's byte from being zero.
    const PRESENT: u8 = 1 << 3;
    const DOUBTFUL: u8 = 1 << 4;
    const DOOMS: u8 = 1 << 5;

    #[inline(always)]
    pub fn new(pit: usize, is_doubtful: bool, dooms_child: bool) -> Self {
        let flags =
            (u8::from(is_doubtful) * Self::DOUBTFUL) | (u8::from(dooms_child) * Self::DOOMS);
        Self(pit as u8 | Self::PRESENT | flags)
    }

    #[inline(always)]
    pub fn pit(self) -> usize {
        usize::from(self.0 & Self::PIT)
    }

    /// Whether it is expected to fail. If so, the moves after it will be needed too.
    #[inline(always)]
    pub fn is_doubtful(self) -> bool {
        self.0 & Self::DOUBTFUL != 0
    }

    /// Whether every move after it is all but sure to fail, so that their order does not matter.
    #[inline(always)]
    pub fn dooms_child(self) -> bool {
        self.0 & Self::DOOMS != 0
    }
}

/// A byte for each move, from the lowest.
#[derive(Clone, Copy, Default)]
pub struct Queue(pub u64);

impl Iterator for Queue {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        (!self.is_empty()).then(|| self.pop_front())
    }
}

impl Queue {
    /// The moves by price. The lowest byte of a price is its move, and [`i32::MAX`] is no move.
    #[inline(always)]
    pub fn sorted<const N: usize>(prices: [i32; N]) -> Self {
        let mut queue = 0;
        // Each move's place is the number of lower prices: a sort without branches.
        for price in prices {
            let place: u32 = prices.iter().map(|&other| u32::from(other < price)).sum();
            queue |= select(price == i32::MAX, 0, price as u64 & 0xff) << (8 * place);
        }
        Self(queue)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn has_choice(self) -> bool {
        self.0 > 0xff
    }

    #[inline(always)]
    pub fn pop_front(&mut self) -> Move {
        let front = Move(self.0 as u8);
        self.0 >>= 8;
        front
    }

    #[inline(always)]
    pub fn push_front_if(&mut self, wanted: bool, Move(byte): Move) {
        self.0 = select(wanted, self.0 << 8 | u64::from(byte), self.0);
    }

    /// The same pits, as `order` has them. Any that it lacks come last.
    pub fn in_order_of(self, order: Self) -> Self {
        let has = |mut queue: Self, wanted: &Move| queue.any(|it| it.pit() == wanted.pit());
        let moves = order.filter(|it| has(self, it)).chain(self.filter(|it| !has(order, it)));
        Self(moves.enumerate().map(|(place, Move(byte))| u64::from(byte) << (8 * place)).sum())
    }

    /// Puts a move last. It is no longer doubtful, so it is put off only once.
    #[inline(always)]
    pub fn put_off(&mut self, Move(byte): Move) {
        let length = (u64::BITS - self.0.leading_zeros()).next_multiple_of(8);
        self.0 |= u64::from(byte & !Move::DOUBTFUL) << length;
    }
}
