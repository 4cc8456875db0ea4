//! The solver, through its public interface.

mod minimax;
mod proofs;
mod support;
mod values;
