//! The computer players, tested through the public API.

mod analyst;
mod choice;
mod deep;
mod explain;
mod fixed_depth;
mod ladder;
mod networks;
mod questions;
mod search;
mod strength;
mod support;
mod together;
mod tree;
