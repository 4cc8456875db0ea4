//! Lessons, hints, reviews and puzzles, with no screen and no clock.
