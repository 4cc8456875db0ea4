//! The game's entry point, on the desktop and in the browser.

// Without this, Windows opens a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    mancala::run()
}
