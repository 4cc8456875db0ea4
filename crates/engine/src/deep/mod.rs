//! The search of the strong levels and of appraisals. `root` drives it, and `tree` is its heart.
//!
//! It is principal variation search, deepened until its nodes run out or its move is proven. Every
//! move goes through the rules crate, so house rules and players' own games need no code here.
//!
//! - A value is the final margin in 256ths of a seed. All arithmetic is on integers.
//! - Depth counts turns, so an extra move is free. With relays and no turn limit it counts moves,
//!   and `runaway` looks first for a turn that wins outright. No opening line is stored.
//! - An `Engine` has a new table for each question, and ends a slice by nodes, so a search repeats.
//! - The table's move is tried first, then the others by the network's scores. Without a
//!   network they go by their captures and earlier cutoffs, and all get the whole depth.
//! - A line ends when the seeds left could not bring it back into the window.
//! - A score is proven if the evaluation had no part in it.

mod evaluation;
mod general;
mod key;
mod landing;
mod needs;
mod network;
mod order;
mod pruning;
mod root;
mod runaway;
mod score;
mod table;
mod terms;
mod track;
#[cfg(not(target_arch = "wasm32"))]
mod training;
mod tree;
pub mod tuning;
mod weights;

pub(crate) use evaluation::Evaluation;
pub use network::{Network, NetworkError, UnusableFile};
pub(crate) use root::{Budget, SLICE_NODES, Search};
pub(crate) use table::{MAX_BYTES as TABLE_BYTES, Table};
#[cfg(not(target_arch = "wasm32"))]
pub use training::Training;
