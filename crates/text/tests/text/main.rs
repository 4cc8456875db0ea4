//! The catalogue against the code that uses it, and its sentences against real play.

mod arguments;
mod catalogue;
mod dates;
mod errors;
mod exercises;
mod help;
mod hints;
mod moves;
mod recaps;
mod reviews;
mod sources;
mod support;
mod two_hands;
