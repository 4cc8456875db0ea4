//! The computer players, tested through the public API.

mod choice;
mod ladder;
mod search;
mod strength;
mod support;
