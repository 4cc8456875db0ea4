//! Other programs as players, for the command line and the desktop game. A browser has none.
//!
//! A [`Program`] runs with all the rights of the user. It is no sandbox, so a command must come
//! only from what the user typed.

mod failure;
mod output;
mod process;
mod program;
mod terms;

pub use failure::{Cause, Failure};
pub use program::{Choice, Program};
pub use terms::{Setting, Terms};
