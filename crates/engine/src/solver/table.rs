//! The transposition table: proven bounds under exact keys, shared by threads without locks.
//!
//! An entry is one atomic word, so a race can lose a bound but cannot garble one. Of a bucket's
//! four entries, the one that took the fewest nodes is replaced.

use std::{
    hint::select_unpredictable as select,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{bounds::Bounds, key::Key, memory};

const GAIN_BITS: u32 = 7;
const EFFORT_BITS: u32 = 4;
/// An entry is, from its top: the high bits of its key, its effort, and the two bounds.
const DATA_BITS: u32 = EFFORT_BITS + 2 * GAIN_BITS;
const MAX_GAIN: u64 = (1 << GAIN_BITS) - 1;
const MAX_EFFORT: u64 = (1 << EFFORT_BITS) - 1;
/// The bucket's number supplies the low bits of the key, which an entry has no room for.
const MIN_INDEX_BITS: u32 = Key::BITS - (u64::BITS - DATA_BITS);
const WAYS: usize = 4;
/// Most entries are never read again, and a small table is a quicker one.
const NODES_PER_ENTRY: u64 = 4;
/// The buckets that one step of growth splits, and how many of them take as long as a node.
const BUCKETS_PER_STEP: usize = 1 << 14;
const BUCKETS_PER_NODE: usize = 8;

#[derive(Default)]
#[repr(align(32))]
pub struct Bucket([AtomicU64; WAYS]);

impl Bucket {
    #[inline(always)]
    pub fn touch(&self) -> u64 {
        self.0[0].load(Relaxed)
    }

    #[inline(always)]
    pub fn bounds(&self, key: Key) -> Bounds {
        let mut found = 0;
        for entry in &self.0 {
            let entry = entry.load(Relaxed);
            found = select(owns(key, entry), entry, found);
        }
        unpack(found)
    }
}

#[inline(always)]
fn tag(key: Key) -> u64 {
    key.0 >> MIN_INDEX_BITS << DATA_BITS
}

#[inline(always)]
fn owns(key: Key, entry: u64) -> bool {
    entry ^ tag(key) < 1 << DATA_BITS
}

/// The upper bound is stored upside down, so that an empty entry claims nothing.
#[inline(always)]
fn unpack(entry: u64) -> Bounds {
    let upper = !entry >> GAIN_BITS & MAX_GAIN;
    // The highest that fits stands for any gain.
    let upper = select(upper == MAX_GAIN, u8::MAX.into(), upper);
    Bounds { lower: (entry & MAX_GAIN) as i32, upper: upper as i32 }
}

#[inline(always)]
fn effort_of(entry: u64) -> u64 {
    entry >> (2 * GAIN_BITS) & MAX_EFFORT
}

/// An entry with its whole key, so that it fits a table of any size.
#[derive(Clone, Copy)]
pub struct Entry {
    pub key: Key,
    pub bounds: Bounds,
    /// The binary digits in the number of nodes that it took.
    pub effort: u8,
}

/// An entry is one word, so a race between threads can lose a bound but never garble one.
pub struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    /// The smallest table, with room to grow in place up to `max_bytes` if the system allows.
    pub fn new(max_bytes: usize) -> Self {
        let max_bits = (max_bytes / size_of::<Bucket>()).max(1 << MIN_INDEX_BITS).ilog2();
        let room = (MIN_INDEX_BITS..=max_bits).rev().find_map(|bits| memory::reserve(1 << bits));
        let mut buckets = room.unwrap_or_default();
        buckets.resize_with(1 << MIN_INDEX_BITS, Bucket::default);
        Self { buckets }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.buckets.as_slice())
    }

    pub fn max_bytes(&self) -> usize {
        self.buckets.capacity() * size_of::<Bucket>()
    }

    /// The nodes after which the table should double, if it has the room.
    pub fn crowded_at(&self) -> u64 {
        let has_room = self.bytes() <= self.max_bytes() / 2;
        if has_room { (self.buckets.len() * WAYS) as u64 * NODES_PER_ENTRY } else { u64::MAX }
    }

    /// Whether it is part of the way through doubling. It cannot be used until that is done.
    pub fn is_growing(&self) -> bool {
        !self.buckets.len().is_power_of_two()
    }

    /// Does one step of doubling, and returns its cost in nodes.
    /// Each bucket hands a new one the keys whose next bit is set.
    pub fn grow(&mut self) -> usize {
        let index_bits = self.buckets.len().ilog2();
        let next_bit = index_bits - MIN_INDEX_BITS + DATA_BITS;
        let first = self.buckets.len() - (1 << index_bits);
        for index in first..first + BUCKETS_PER_STEP {
            let moved = self.buckets[index].0.each_mut().map(|entry| {
                let entry = entry.get_mut();
                let moved = select(*entry >> next_bit & 1 == 1, *entry, 0);
                *entry ^= moved;
                AtomicU64::new(moved)
            });
            self.buckets.push(Bucket(moved));
        }
        BUCKETS_PER_STEP / BUCKETS_PER_NODE
    }

    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[key.0 as usize & (self.buckets.len() - 1)]
    }

    /// Keeps a bound that settles `need`. It displaces the entry that took the fewest nodes.
    #[inline(always)]
    pub fn record(&self, key: Key, need: i32, bound: i32, nodes: u64) {
        if key == Key::NONE {
            return;
        }
        let bucket = &self.bucket(key).0;
        let (mut cheapest, mut old) = (u64::MAX, 0);
        for (way, entry) in bucket.iter().enumerate() {
            let entry = entry.load(Relaxed);
            let worth = select(owns(key, entry), 0, 1 + effort_of(entry));
            old = select(owns(key, entry), entry, old);
            cheapest = cheapest.min(worth * WAYS as u64 + way as u64);
        }
        let mut bounds = unpack(old);
        bounds.narrow(need, bound);
        let effort = u64::from((2 * nodes).ilog2()).max(effort_of(old)).min(MAX_EFFORT);
        let entry = tag(key)
            | effort << (2 * GAIN_BITS)
            | (MAX_GAIN - (bounds.upper as u64).min(MAX_GAIN)) << GAIN_BITS
            | (bounds.lower as u64).min(MAX_GAIN);
        bucket[cheapest as usize % WAYS].store(entry, Relaxed);
    }

    /// The entries that took the most nodes: up to `most`, or else all of the highest effort.
    pub fn costliest(&self, most: usize) -> Vec<Entry> {
        let mut counts = [0; MAX_EFFORT as usize + 1];
        self.words().for_each(|(_, entry)| counts[effort_of(entry) as usize] += 1);
        // An empty entry has no effort.
        let fits = |&effort: &u64| counts[effort as usize..].iter().sum::<usize>() <= most;
        let least = (1..MAX_EFFORT).find(fits).unwrap_or(MAX_EFFORT);

        let whole = |(index, entry): (usize, u64)| {
            let low_bits = index as u64 % (1 << MIN_INDEX_BITS);
            let key = Key(entry >> DATA_BITS << MIN_INDEX_BITS | low_bits);
            Entry { key, bounds: unpack(entry), effort: effort_of(entry) as u8 }
        };
        self.words().filter(|&(_, entry)| effort_of(entry) >= least).map(whole).collect()
    }

    /// Every entry, after the number of its bucket.
    fn words(&self) -> impl Iterator<Item = (usize, u64)> {
        let buckets = self.buckets.iter().enumerate();
        buckets.flat_map(|(index, it)| it.0.iter().map(move |entry| (index, entry.load(Relaxed))))
    }

    /// Takes back an entry from [`Self::costliest`].
    pub fn restore(&self, Entry { key, bounds: Bounds { lower, upper }, effort }: Entry) {
        let nodes = 1 << (effort.clamp(1, MAX_EFFORT as u8) - 1);
        self.record(key, lower, lower, nodes);
        self.record(key, upper + 1, upper, nodes);
    }
}
