//! The crate's tests, as one program so that they build quickly.

mod conformance;
