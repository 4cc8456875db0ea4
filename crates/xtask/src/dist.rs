//! The desktop archive.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{system, target_dir};

/// Returns the archive's path.
pub fn build(shell: &Shell, profile: &str) -> Result<String> {
    system::install(shell, &[system::BUILD])?;
    // One at a time, so that each is built with just its own features.
    for package in ["mancala", "mancala-cli"] {
        cmd!(shell, "cargo build --locked --profile {profile} --package {package}").run()?;
    }
    let target = target_dir(shell);
    let (built, into) =
        (target.join(if profile == "dev" { "debug" } else { profile }), target.join("dist"));
    let archive =
        cmd!(shell, "cargo run --locked --package mancala-pack -- archive {built} {into}")
            .read()?;
    println!("{archive}");
    Ok(archive)
}

/// Unpacks an archive away from the checkout, and has its game play a match there.
pub fn check(shell: &Shell) -> Result<()> {
    system::install(shell, &[system::RUN, system::WINDOW_TESTS])?;
    let archive = build(shell, "dev")?;
    let elsewhere = shell.create_temp_dir()?;
    let _there = shell.push_dir(elsewhere.path());
    cmd!(shell, "tar --extract --strip-components 1 --file {archive}").run()?;
    for file in ["mancala.png", "mancala.desktop", "LICENSE-MIT", "LICENSE-APACHE"] {
        ensure!(shell.path_exists(file), "the archive lacks {file}");
    }
    let licences = shell.read_file("licences.txt")?;
    ensure!(licences.contains("SIL OPEN FONT LICENSE"), "the archive lacks the font's licence");

    let flags =
        "--watch --matches 1 --speed 1000 --trace --size 320x320 --data-dir saves".split(' ');
    let trace = cmd!(shell, "xvfb-run -a ./mancala {flags...}").ignore_stderr().read()?;
    let last = trace.lines().last();
    let (moves, result) = last.and_then(|line| line.split_once(' ')).unwrap_or_default();
    let replayed = cmd!(shell, "./mancala-cli replay --moves {moves}").read()?;
    ensure!(replayed == result, "the game ended at {result:?}, but its moves give {replayed:?}");
    Ok(())
}
