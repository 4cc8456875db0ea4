//! The computer players, tested through the public API.

mod choice;
mod deep;
mod ladder;
mod questions;
mod search;
mod strength;
mod support;
