//! The solver, through its public interface.

mod support;
mod values;
