//! The null-window search: many walkers on one query, several to a thread.
//!
//! A node reads far-flung memory. So each thread moves its walkers in turn, and what one of them
//! will read is fetched while the others take their steps.

mod claims;
mod node;
mod queue;
mod walker;

use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::{board::Query, cpu, slice::Slice, tables::Tables};
use claims::Claims;
use node::Node;
use walker::Walker;

const WALKERS_PER_THREAD: usize = 3;
/// A thread checks for a stop, and for news from other walkers, after this many steps.
const STEPS: usize = 128;
/// One walker starts alone, as most queries end before others could help.
const SOLO_NODES: u64 = 2_000;

/// The work on one query. It can pause anywhere and go on later.
pub struct Search {
    root: Query,
    /// The walkers of each thread.
    groups: Vec<Group>,
    claims: Claims,
    is_started: bool,
}

/// Aligned so that no two threads write to one cache line.
#[repr(align(128))]
struct Group {
    walkers: Vec<Walker>,
    /// Since the last pause.
    nodes: u64,
}

impl Search {
    pub fn new(root: Query) -> Self {
        let groups = vec![Group { walkers: vec![Walker::new(root)], nodes: 0 }];
        Self { root, groups, claims: Claims::new(), is_started: false }
    }

    /// Searches for as long as the slice may, but for no more than about `most` nodes.
    /// Returns the nodes searched, and the bound that answers the query once there is one.
    pub fn run(&mut self, tables: &Tables, slice: &Slice, most: u64) -> (u64, Option<i32>) {
        if self.is_started {
            self.groups.resize_with(slice.threads, || Group { walkers: Vec::new(), nodes: 0 });
            for group in &mut self.groups {
                group.walkers.resize_with(WALKERS_PER_THREAD, || Walker::new(self.root));
            }
        }
        let share = if self.is_started { most / slice.threads as u64 } else { SOLO_NODES };
        self.is_started = true;
        let answer = OnceLock::new();
        slice.run(&mut self.groups, |group| {
            while answer.get().is_none() && slice.may_go_on() && group.nodes <= share {
                let before = group.nodes;
                let found = cpu::with_widest_vectors(
                    #[inline(always)]
                    || group.step_all(tables, &self.claims),
                );
                if let Some(bound) = found {
                    answer.get_or_init(|| bound);
                }
                slice.spend((group.nodes - before) as usize);
            }
        });
        let nodes = self.groups.iter_mut().map(|group| std::mem::take(&mut group.nodes)).sum();
        (nodes, answer.into_inner())
    }
}

impl Group {
    /// Takes every walker some steps on, unless one answers the query first.
    #[inline(always)]
    fn step_all(&mut self, tables: &Tables, claims: &Claims) -> Option<i32> {
        for walker in &mut self.walkers {
            if let Some(bound) = walker.catch_up(tables, claims) {
                return Some(bound);
            }
        }
        let mut nodes: ArrayVec<_, WALKERS_PER_THREAD> =
            self.walkers.iter().map(|_| Node::new(tables)).collect();
        for (node, walker) in nodes.iter_mut().zip(&self.walkers) {
            node.expand(tables, walker.next);
        }
        for _ in 0..STEPS {
            self.nodes += nodes.len() as u64;
            for (node, walker) in nodes.iter_mut().zip(&mut self.walkers) {
                if let Some(bound) = walker.step(tables, claims, node) {
                    return Some(bound);
                }
                node.expand(tables, walker.next);
            }
        }
        None
    }
}
