//! The search of the strong levels and of appraisals. `root` drives it, and `tree` is its heart.
//!
//! It is principal variation search, deepened until its nodes run out or its move is proven. Every
//! move goes through the rules crate, so house rules and players' own games need no code here.
//!
//! - A value is the final margin in 256ths of a seed. All arithmetic is on integers.
//! - Depth counts turns, so an extra move is free. With relays and no turn limit it counts moves,
//!   and `runaway` looks first for a turn that wins outright. No opening line is stored.
//! - An `Engine` has a new table for each question, and ends a slice by nodes, so a search repeats.
//! - The table's move is tried first, then the others by their captures and earlier cutoffs.
//! - A line ends when the seeds left could not bring it back into the window.
//! - A score is proven if the evaluation had no part in it.

mod evaluation;
mod key;
mod landing;
mod needs;
mod order;
mod oware;
mod pruning;
mod root;
mod runaway;
mod score;
mod table;
mod terms;
mod track;
mod tree;
pub mod tuning;
pub(crate) mod weights;

pub(crate) use root::{Budget, SLICE_NODES, Search};
pub(crate) use table::{MAX_BYTES as TABLE_BYTES, Table};
