//! The solver, through its public interface.

mod book;
mod minimax;
mod proofs;
mod support;
mod values;
