//! Bad flags, and a machine that cannot show the game.

use std::process::{Command, Output};

fn run(flags: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    command.args(flags.split(' ')).arg("--data-dir").arg(folder.path());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.env_remove("XDG_CURRENT_DESKTOP").output().unwrap()
}

#[test]
fn bad_input_gets_one_line_that_names_it() {
    for (flags, named) in [
        ("--game chess", "chess"),
        ("--game missing.ron", "missing.ron"),
        ("--north sharp", "sharp"),
        ("--moves CC", "move 2 (C)"),
        ("--position 4-4-4", "3 fields"),
        ("--position 4-4-4-4-4-4-4-4-4-4-4-4-200-3-S", "250"),
        ("--position 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S --seeds 4", "--seeds"),
        ("--game oware --rounds 2", "--rounds"),
        ("--speed 0", "--speed"),
        ("--speed NaN", "--speed"),
        ("--size 100x100", "--size"),
        ("--matches 2", "--watch"),
        ("--watch --south human", "--south"),
        ("--colour red", "--colour"),
    ] {
        let output = run(flags);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), message.lines().count()),
            (Some(2), 1),
            "{flags}: {message}"
        );
        assert!(message.contains(named) && output.stdout.is_empty(), "{flags}: {message}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so() {
    let output = run("--trace");
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.starts_with("mancala: no window could be opened"), "{message}");
}
