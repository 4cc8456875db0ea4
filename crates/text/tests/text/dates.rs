//! Days of the calendar.

use std::collections::HashSet;

use crate::support::{built_in, worded};

#[test]
fn a_day_is_named_in_full() {
    let rules = built_in("kalah");
    let date = |day| worded(&rules, |words| words.date(day));
    let dates = [0, 19_782, 20_813].map(date);
    assert_eq!(dates, ["1 January 1970", "29 February 2024", "26 December 2026"]);
    assert_eq!((0..365).map(date).collect::<HashSet<_>>().len(), 365);
    assert!(!date(u32::MAX).is_empty());
}
