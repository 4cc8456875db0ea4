//! The coach, driven as the game drives it, with the real engine.

mod best_lines;
mod claims;
mod commentary;
mod hints;
mod lessons;
mod puzzles;
mod recaps;
mod refutations;
mod reports;
mod review_lines;
mod reviews;
mod suited;
mod support;
mod themes;
mod together;
