//! What the desktop archive holds. `cargo xtask dist` compiles this file too, to know what to build.

/// Each is its package's one program, and has its name.
pub const PROGRAMS: [&str; 3] = ["mancala", "mancala-cli", "mancala-server"];
