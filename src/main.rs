//! The game's entry point, on the desktop and in the browser.

// Otherwise Windows opens a console beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    attach_to_terminal();
    mancala::run()
}

/// Lets `--help`, `--trace` and errors reach the terminal that started the game.
#[cfg(windows)]
fn attach_to_terminal() {
    // Attaching can replace the standard handles, which would undo `> file`.
    let output = winapi_util::file::typ(winapi_util::HandleRef::stdout());
    if !output.is_ok_and(|output| output.is_disk() || output.is_pipe()) {
        // This fails if no terminal started the game, and then there is nobody to tell.
        _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    }
}
