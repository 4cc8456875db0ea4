//! The threads of one slice, and the work that they may still do.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
};

/// The nodes that a thread searches in about 50 ms. Work is counted, as wasm has no clock.
const SLICE_NODES: usize = if cfg!(target_arch = "wasm32") { 70_000 } else { 220_000 };

pub struct Slice<'a> {
    pub threads: usize,
    stop: &'a AtomicBool,
    /// In nodes.
    spent: AtomicUsize,
}

impl<'a> Slice<'a> {
    pub fn new(threads: usize, stop: &'a AtomicBool) -> Self {
        Self { threads, stop, spent: 0.into() }
    }

    pub fn may_go_on(&self) -> bool {
        self.spent.load(Relaxed) < SLICE_NODES * self.threads && !self.stop.load(Relaxed)
    }

    /// Counts work that took as long as this many nodes.
    pub fn spend(&self, nodes: usize) {
        self.spent.fetch_add(nodes, Relaxed);
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed) as u64
    }

    /// Runs `work` on each of `shares` at once, the first on this thread.
    ///
    /// Any one thread must be able to finish the job, as the system may refuse to start the others.
    pub fn run<T: Send>(&self, shares: &mut [T], work: impl Fn(&mut T) + Sync) {
        let Some((first, others)) = shares.split_first_mut() else { return };
        if others.is_empty() || cfg!(target_arch = "wasm32") {
            return work(first);
        }
        thread::scope(|scope| {
            for share in others {
                let _ = thread::Builder::new().spawn_scoped(scope, || work(share));
            }
            work(first);
        });
    }
}
