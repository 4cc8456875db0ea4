//! Large allocations, and hints that make random access to them cheaper.

/// Room for `count` items, or `None` if the system has none. Pages cost nothing until written.
pub fn reserve<T>(count: usize) -> Option<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).ok()?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(items.spare_capacity_mut());
    Some(items)
}

/// Zeroed bytes, or `None` if the system has none. Each page is cleared by the thread that first
/// writes to it, which `Vec` offers only in a form that aborts on failure.
#[expect(unsafe_code)]
pub fn zeros(count: usize) -> Option<Vec<u8>> {
    let layout = std::alloc::Layout::array::<u8>(count).ok().filter(|_| count > 0)?;
    // SAFETY: the size is not zero, and the vector takes over an allocation of its own layout
    // whose bytes are all set.
    #[cfg_attr(not(target_os = "linux"), expect(unused_mut))]
    let mut bytes = unsafe {
        let start = std::ptr::NonNull::new(std::alloc::alloc_zeroed(layout))?;
        Vec::from_raw_parts(start.as_ptr(), count, count)
    };
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(&mut bytes);
    Some(bytes)
}

/// With small pages, nearly every look-up would also miss the processor's cache of pages.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn ask_for_huge_pages<T>(room: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = room.as_mut_ptr().cast::<u8>();
    // The start keeps small pages, so that a table that stays small does not clear a huge one.
    let skipped = start.align_offset(HUGE_PAGE).saturating_add(HUGE_PAGE);
    let bytes = size_of_val(room).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if bytes > 0 {
        // SAFETY: the range lies within `room`, and this advice does not change what it holds.
        unsafe { libc::madvise(start.add(skipped).cast(), bytes, libc::MADV_HUGEPAGE) };
    }
}
