//! What the walkers tell each other: which boards they are working on, so that the others can do
//! something else first, and the orders of moves that took long to find.

use std::sync::atomic::{AtomicU16, AtomicU64, Ordering::Relaxed};

use super::queue::Queue;
use crate::solver::{board::PITS, key::Key};

const SLOTS: usize = 1 << 13;
const ORDERS: usize = 1 << 10;
/// An order is a queue, with its board's mark above it.
const MARK_SHIFT: usize = 8 * PITS;

/// Only hints: a collision or a race costs a little work, and changes no answer.
pub struct Claims {
    claimed: Box<[AtomicU16; SLOTS]>,
    orders: Box<[AtomicU64; ORDERS]>,
}

#[inline(always)]
fn mark(key: Key) -> u16 {
    (key.0 >> 32) as u16 | 1
}

impl Claims {
    pub fn new() -> Self {
        Self {
            claimed: Box::new([const { AtomicU16::new(0) }; SLOTS]),
            orders: Box::new([const { AtomicU64::new(0) }; ORDERS]),
        }
    }

    #[inline(always)]
    fn slot(&self, key: Key) -> &AtomicU16 {
        &self.claimed[key.0 as usize % SLOTS]
    }

    #[inline(always)]
    pub fn is_claimed(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == mark(key)
    }

    #[inline(always)]
    pub fn claim(&self, key: Key) {
        self.slot(key).store(mark(key), Relaxed);
    }

    #[inline(always)]
    pub fn release(&self, key: Key) {
        self.slot(key).store(0, Relaxed);
    }

    pub fn order(&self, key: Key) -> Option<Queue> {
        let order = self.orders[key.0 as usize % ORDERS].load(Relaxed);
        let queue = order ^ u64::from(mark(key)) << MARK_SHIFT;
        (queue >> MARK_SHIFT == 0 && key != Key::NONE).then_some(Queue(queue))
    }

    pub fn share_order(&self, key: Key, Queue(queue): Queue) {
        let order = u64::from(mark(key)) << MARK_SHIFT | queue;
        self.orders[key.0 as usize % ORDERS].store(order, Relaxed);
    }
}
