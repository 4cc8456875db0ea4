//! The transposition table: proven bounds under exact keys, shared by threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{board::Board, memory};

const KEY_BITS: u32 = 60;
const GAIN_BITS: u32 = 7;
const EFFORT_BITS: u32 = 4;
/// An entry is, from its top: the low bits of its key, its effort, and the two bounds.
const DATA_BITS: u32 = EFFORT_BITS + 2 * GAIN_BITS;
const MAX_GAIN: u64 = (1 << GAIN_BITS) - 1;
const MAX_EFFORT: u64 = (1 << EFFORT_BITS) - 1;
/// The bucket's number supplies the bits of the key that an entry has no room for.
const MIN_INDEX_BITS: u32 = KEY_BITS - (u64::BITS - DATA_BITS);
const WAYS: usize = 4;

/// What is proven of a gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub fn exactly(gain: i32) -> Self {
        Self { lower: gain, upper: gain }
    }

    /// What holds without any search.
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        Self { lower: 0, upper: board.total() }
    }

    /// The bound that tells whether the gain reaches `need`, if either does.
    #[inline(always)]
    pub fn settle(self, need: i32) -> Option<i32> {
        let reached = self.lower >= need;
        (reached | (self.upper < need)).then_some(if reached { self.lower } else { self.upper })
    }

    /// Takes in a bound that settles `need`.
    #[inline(always)]
    pub fn narrow(&mut self, need: i32, bound: i32) {
        if bound >= need {
            self.lower = self.lower.max(bound);
        } else {
            self.upper = self.upper.min(bound);
        }
    }
}

/// A board, packed and then scrambled one to one, so no two boards share a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(pub u64);

impl Key {
    /// There is none with 32 seeds in a pit or 128 in all. Such boards are searched every time.
    #[inline(always)]
    pub fn of(board: Board) -> Option<Self> {
        const EACH_PIT: u64 = 0x0101_0101_0101;
        const ODD_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let (own, other) = (board.own.0, board.other.0);
        let fits = ((own | other) & (0xe0 * EACH_PIT) == 0) & (board.total() <= MAX_GAIN as i32);

        let low_bits = own & (0x0f * EACH_PIT) | (other & (0x0f * EACH_PIT)) << 4;
        let fifth_bits = (own >> 4) & EACH_PIT | (other >> 3) & (2 * EACH_PIT);
        // Folds six pairs of bits, a byte apart, into twelve bits.
        let folded = fifth_bits | fifth_bits >> 14 | fifth_bits >> 28;
        let packed = low_bits << 12 | folded & 0x3f | (folded >> 2) & 0xfc0;
        let mixed = packed ^ packed >> 29;
        fits.then_some(Self(mixed.wrapping_mul(ODD_MULTIPLIER) & ((1 << KEY_BITS) - 1)))
    }

    #[inline(always)]
    fn owns(self, entry: u64) -> bool {
        (entry ^ self.0 << DATA_BITS) >> DATA_BITS == 0
    }
}

#[derive(Default)]
#[repr(align(32))]
pub struct Bucket([AtomicU64; WAYS]);

/// An entry is one word, so a race between threads can lose a bound but never garble one.
pub struct Table {
    buckets: Vec<Bucket>,
    index_bits: u32,
}

impl Table {
    pub const MIN_BYTES: usize = size_of::<Bucket>() << MIN_INDEX_BITS;

    /// The smallest table, with room to grow in place up to `max_bytes` if the system allows.
    pub fn new(max_bytes: usize) -> Self {
        let max_bits = (max_bytes.max(Self::MIN_BYTES) / size_of::<Bucket>()).ilog2();
        let room = (MIN_INDEX_BITS..=max_bits).rev().find_map(|bits| memory::reserve(1 << bits));
        let mut buckets = room.unwrap_or_default();
        buckets.resize_with(1 << MIN_INDEX_BITS, Bucket::default);
        Self { buckets, index_bits: MIN_INDEX_BITS }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.buckets.as_slice())
    }

    pub fn max_bytes(&self) -> usize {
        self.buckets.capacity() * size_of::<Bucket>()
    }

    pub fn entries(&self) -> u64 {
        (self.buckets.len() * WAYS) as u64
    }

    /// Doubles the table. Each bucket splits in two by the next bit of its keys.
    pub fn grow(&mut self) {
        let old = self.buckets.len();
        self.buckets.resize_with(2 * old, Bucket::default);
        self.index_bits += 1;
        let next_bit = KEY_BITS - self.index_bits + DATA_BITS;
        for index in (0..old).rev() {
            let entries = self.buckets[index].0.each_mut().map(|entry| *entry.get_mut());
            for half in 0..2 {
                let kept = |entry: u64| if entry >> next_bit & 1 == half { entry } else { 0 };
                self.buckets[2 * index + half as usize] = Bucket(entries.map(|e| kept(e).into()));
            }
        }
    }

    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[(key.0 >> (KEY_BITS - self.index_bits)) as usize]
    }

    #[inline(always)]
    pub fn bounds(&self, key: Key) -> Bounds {
        let mut found = 0;
        for entry in &self.bucket(key).0 {
            let entry = entry.load(Relaxed);
            found = std::hint::select_unpredictable(key.owns(entry), entry, found);
        }
        unpack(found)
    }

    /// Keeps a bound that settles `need`. It displaces the entry that took the fewest nodes.
    #[inline(always)]
    pub fn record(&self, key: Key, need: i32, bound: i32, nodes: u64) {
        let bucket = &self.bucket(key).0;
        let effort_of = |entry: u64| entry >> (2 * GAIN_BITS) & MAX_EFFORT;
        let (mut cheapest, mut old) = (u64::MAX, 0);
        for (way, entry) in bucket.iter().enumerate() {
            let entry = entry.load(Relaxed);
            let worth = if key.owns(entry) { 0 } else { 1 + effort_of(entry) };
            old = std::hint::select_unpredictable(key.owns(entry), entry, old);
            cheapest = cheapest.min(worth * WAYS as u64 + way as u64);
        }
        let mut bounds = unpack(old);
        bounds.narrow(need, bound);
        let effort = u64::from((nodes | 1).ilog2() * 2 / 3 + 1).clamp(effort_of(old), MAX_EFFORT);
        let entry = key.0 << DATA_BITS
            | effort << (2 * GAIN_BITS)
            | (MAX_GAIN - bounds.upper as u64) << GAIN_BITS
            | bounds.lower as u64;
        bucket[cheapest as usize % WAYS].store(entry, Relaxed);
    }
}

/// The upper bound is stored upside down, so that an empty entry claims nothing.
#[inline(always)]
fn unpack(entry: u64) -> Bounds {
    Bounds { lower: (entry & MAX_GAIN) as i32, upper: (!entry >> GAIN_BITS & MAX_GAIN) as i32 }
}
