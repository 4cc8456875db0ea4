//! Which boards some walker is working on, so that the others can do something else first.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use crate::solver::key::Key;

const SLOTS: usize = 1 << 13;

/// Only a hint: a collision or a race costs a little work, and changes no answer.
pub struct Claims(Box<[AtomicU16; SLOTS]>);

impl Claims {
    pub fn new() -> Self {
        Self(Box::new([const { AtomicU16::new(0) }; SLOTS]))
    }

    #[inline(always)]
    fn slot(&self, key: Key) -> (&AtomicU16, u16) {
        (&self.0[key.0 as usize % SLOTS], (key.0 >> 32) as u16 | 1)
    }

    #[inline(always)]
    pub fn is_claimed(&self, key: Key) -> bool {
        let (slot, mark) = self.slot(key);
        slot.load(Relaxed) == mark
    }

    #[inline(always)]
    pub fn claim(&self, key: Key) {
        let (slot, mark) = self.slot(key);
        slot.store(mark, Relaxed);
    }

    #[inline(always)]
    pub fn release(&self, key: Key) {
        if self.is_claimed(key) {
            self.slot(key).0.store(0, Relaxed);
        }
    }
}
