//! The game's entry point, on the desktop and in the browser.

fn main() -> std::process::ExitCode {
    mancala::run()
}
