//! The coach, driven as the game drives it, with the real engine.

mod hints;
mod lessons;
mod puzzles;
mod reviews;
mod support;
