//! What the search has learnt about positions. Entries hold whole keys, so none is ever mistaken.
//!
//! Threads can share a table without locks, and it can last from one search to the next.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::key::Key;
use crate::solver::memory;

/// A large table would spend more on cache misses than it saves in half a second.
const MAX_BUCKETS: u64 = 1 << 15;
const MIN_BUCKETS: u64 = 1 << 6;
const NODES_PER_BUCKET: u64 = 32;

/// The most that the table of one question holds.
pub(crate) const MAX_BYTES: usize = MAX_BUCKETS as usize * size_of::<Bucket>();

/// An entry of the search before counts as this much shallower, when one must make way.
const DEPTH_PER_AGE: i32 = 2;
/// A newer word on the same position replaces one that is up to this much deeper.
const OVERWRITTEN_DEPTH: u8 = 6;

/// How a stored gain relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// It says nothing: only the move is of use.
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The value, less the lead that the mover already has.
    pub gain: i32,
    pub bound: Bound,
    pub sure: bool,
    pub depth: u8,
    /// The index of the best pit, if one stood out.
    pub best: Option<u8>,
}

impl Entry {
    #[inline]
    fn pack(self, age: u8) -> u64 {
        let flags = (self.bound as u8) << 1 | u8::from(self.sure);
        let low = u32::from_le_bytes([flags, self.depth, self.best.map_or(0, |it| it + 1), age]);
        u64::from(self.gain as u32) << 32 | u64::from(low)
    }

    /// The entry and its age.
    #[inline]
    fn unpack(data: u64) -> (Self, u8) {
        const BOUNDS: [Bound; 4] = [Bound::Unknown, Bound::AtLeast, Bound::AtMost, Bound::Exact];
        let [flags, depth, best, age] = (data as u32).to_le_bytes();
        let (bound, sure) = (BOUNDS[usize::from(flags >> 1) % BOUNDS.len()], flags & 1 == 1);
        (Self { gain: (data >> 32) as i32, bound, sure, depth, best: best.checked_sub(1) }, age)
    }
}

/// A key and its packed entry. The key is stored mixed with `data`, so a slot that two threads
/// wrote at once matches neither's key.
#[derive(Default)]
struct Slot {
    key: [AtomicU64; 3],
    data: AtomicU64,
}

impl Slot {
    #[inline]
    fn read(&self) -> (Key, u64) {
        let data = self.data.load(Relaxed);
        (Key(self.key.each_ref().map(|word| word.load(Relaxed) ^ data)), data)
    }

    /// The data, if it is about this key.
    #[inline]
    fn find(&self, key: Key) -> Option<u64> {
        let data = self.data.load(Relaxed);
        let mut words = self.key.iter().zip(key.0);
        words.all(|(stored, word)| stored.load(Relaxed) ^ data == word).then_some(data)
    }

    #[inline]
    fn write(&self, key: Key, data: u64) {
        for (stored, word) in self.key.iter().zip(key.0) {
            stored.store(word ^ data, Relaxed);
        }
        self.data.store(data, Relaxed);
    }
}

/// The deepest entry and the latest, in one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    deepest: Slot,
    latest: Slot,
}

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    /// Counts the searches, and wraps round.
    age: AtomicU8,
}

impl Table {
    /// An empty table of this size, or of less if the system has no more.
    pub fn new(bytes: usize) -> Self {
        let wanted = (bytes / size_of::<Bucket>()).min(u32::MAX as usize);
        let halves = (0..usize::BITS).map(|halvings| wanted >> halvings);
        let mut buckets = halves.filter_map(memory::reserve).next().unwrap_or_default();
        buckets.resize_with(buckets.capacity().max(1), Bucket::default);
        Self { buckets, age: AtomicU8::new(0) }
    }

    /// An empty table for one question. Its size depends on the nodes alone, so searches repeat.
    pub fn for_nodes(nodes: u64) -> Self {
        let buckets = (nodes / NODES_PER_BUCKET).clamp(MIN_BUCKETS, MAX_BUCKETS);
        Self::new(buckets.next_power_of_two() as usize * size_of::<Bucket>())
    }

    pub fn clear(&self) {
        let slots = self.buckets.iter().flat_map(|bucket| [&bucket.deepest, &bucket.latest]);
        slots.for_each(|slot| slot.write(Key::default(), 0));
    }

    /// Makes the entries so far easier to displace.
    pub fn begin_search(&self) {
        self.age.fetch_add(1, Relaxed);
    }

    #[inline]
    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[(((key.hash() >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        let Bucket { deepest, latest } = self.bucket(key);
        deepest.find(key).or_else(|| latest.find(key)).map(|data| Entry::unpack(data).0)
    }

    #[inline]
    pub(super) fn put(&self, key: Key, entry: Entry) {
        let (Bucket { deepest, latest }, age) = (self.bucket(key), self.age.load(Relaxed));
        let (old_key, old_data) = deepest.read();
        let (old, old_age) = Entry::unpack(old_data);
        let searches_ago = i32::from(age.wrapping_sub(old_age));
        if old_key == key {
            // The first depths of a search must not wipe out what the last one found.
            let is_best_line = searches_ago > 0 && old.bound == Bound::Exact;
            let leeway = if is_best_line { 0 } else { OVERWRITTEN_DEPTH };
            if entry.sure || entry.depth.saturating_add(leeway) >= old.depth {
                deepest.write(key, entry.pack(age));
            }
        } else if i32::from(entry.depth) >= i32::from(old.depth) - DEPTH_PER_AGE * searches_ago {
            latest.write(old_key, old_data);
            deepest.write(key, entry.pack(age));
        } else {
            latest.write(key, entry.pack(age));
        }
    }
}
