//! Tables of bytes that are worked on a vector at a time.

use std::array;

/// The bytes that are handled at once. Any line may be read this far past its end.
pub const LANES: usize = 32;
pub type Vector = [u8; LANES];

/// Lines of whole vectors.
#[derive(Default)]
pub struct Lines {
    pub bytes: Vec<u8>,
    /// From the start of one line to the next.
    pub stride: usize,
}

impl Lines {
    pub fn new(count: usize, width: usize) -> Self {
        let stride = width.next_multiple_of(LANES);
        let mut bytes = vec![0; count * stride];
        // A new page that is read before it is written faults twice, and stops the other threads.
        std::hint::black_box(&mut bytes).fill(0);
        Self { bytes, stride }
    }

    #[inline(always)]
    pub fn line(&self, index: usize) -> &[u8] {
        &self.bytes[index * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub fn line_mut(&mut self, index: usize) -> &mut [u8] {
        &mut self.bytes[index * self.stride..][..self.stride]
    }

    /// Writes the first `columns` columns as lines that have no gaps between them.
    #[inline(always)]
    pub fn transpose_into(&self, block: &mut [u8], columns: usize) {
        let count = self.bytes.len() / self.stride;
        transpose((&self.bytes, self.stride), (block, count), count, columns);
    }
}

#[inline(always)]
pub fn vectors(line: &[u8]) -> impl Iterator<Item = Vector> {
    line.as_chunks().0.iter().copied()
}

#[inline(always)]
pub fn by_lane(mut one: Vector, other: Vector, combine: impl Fn(u8, u8) -> u8) -> Vector {
    for lane in 0..LANES {
        one[lane] = combine(one[lane], other[lane]);
    }
    one
}

/// Raises each byte of `best`, a line of whole vectors, to the `gain` of the same byte of `source`.
#[inline(always)]
pub fn raise(best: &mut [u8], source: impl Iterator<Item = Vector>, gain: impl Fn(u8) -> u8) {
    for (best, source) in best.as_chunks_mut().0.iter_mut().zip(source) {
        *best = by_lane(*best, source, |best, byte| best.max(gain(byte)));
        // Keeps the compiler from vectorising across vectors, which is far slower.
        std::hint::black_box(());
    }
}

/// Writes the first `columns` columns of `lines` lines as lines. Each table comes with its stride.
/// Up to seven bytes after the last one are spoilt.
#[inline(always)]
pub fn transpose(from: (&[u8], usize), to: (&mut [u8], usize), lines: usize, columns: usize) {
    const WORDS: usize = LANES / 8;
    let ((from, from_stride), (to, to_stride)) = (from, to);
    for left in (0..columns).step_by(LANES) {
        // From the last, as it may spill into the start of the next line.
        for top in (0..lines.div_ceil(8)).rev().map(|eighth| 8 * eighth) {
            let mut tile = [[0; WORDS]; 8];
            for (line, words) in tile.iter_mut().enumerate() {
                let start = (top + line).min(lines - 1) * from_stride + left;
                let bytes = from[start..][..LANES].as_chunks().0;
                *words = array::from_fn(|word| u64::from_le_bytes(bytes[word]));
            }
            swap_corners::<4, WORDS>(&mut tile, 0x0000_0000_ffff_ffff);
            swap_corners::<2, WORDS>(&mut tile, 0x0000_ffff_0000_ffff);
            swap_corners::<1, WORDS>(&mut tile, 0x00ff_00ff_00ff_00ff);
            for column in 0..LANES.min(columns - left) {
                let start = (left + column) * to_stride + top;
                to[start..start + 8].copy_from_slice(&tile[column % 8][column / 8].to_le_bytes());
            }
        }
    }
}

/// One of three steps that transpose squares of 8 by 8 bytes, which lie side by side: in each
/// square of twice `SIZE`, the top right quarter changes places with the bottom left.
#[inline(always)]
fn swap_corners<const SIZE: usize, const WORDS: usize>(tile: &mut [[u64; WORDS]; 8], left: u64) {
    for half in 0..4 {
        let upper = half / SIZE * 2 * SIZE + half % SIZE;
        let (top, bottom) = (tile[upper], tile[upper + SIZE]);
        let change: [u64; WORDS] = array::from_fn(|it| (top[it] >> (8 * SIZE) ^ bottom[it]) & left);
        tile[upper] = array::from_fn(|it| top[it] ^ change[it] << (8 * SIZE));
        tile[upper + SIZE] = array::from_fn(|it| bottom[it] ^ change[it]);
    }
}
