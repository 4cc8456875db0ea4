//! The exact solver for Kalah.
