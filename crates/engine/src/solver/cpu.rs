//! What the processor can do beyond the plain build, found out at run time.

use multiversion::multiversion;

/// Runs `work` compiled for the widest vectors that this processor has.
///
/// Only what is inlined into it gains, so the closure and its hot calls are `#[inline(always)]`.
#[multiversion(targets(
    "x86_64+avx512bw+avx512dq+avx512vl+avx512vnni+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
pub fn with_widest_vectors<T, Work: FnOnce() -> T>(work: Work) -> T {
    work()
}

/// Starts to pull a value into the cache, and does not wait for it. Where there is no instruction
/// for that, `touch` reads it, as a few reads at once take little longer than one.
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
#[inline(always)]
pub fn prefetch<T, Read>(value: &T, touch: impl FnOnce(&T) -> Read) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that can be read.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    if cfg!(not(target_arch = "x86_64")) {
        std::hint::black_box(touch(value));
    }
}
