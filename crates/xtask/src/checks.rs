//! Every check and test.

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{dist, system, web};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// The crates that know nothing of Bevy
    Crates,
    /// rustfmt, clippy for the desktop and for wasm, ESLint and tsc
    Lint,
    /// The game, headless and in a real window
    Game,
    /// The desktop archive, unpacked and run
    Dist,
    /// The site, in Chromium
    Web,
}

/// The game always gets a Cargo command to itself. Other packages beside it would turn on
/// features of shared dependencies, and Bevy would be built a second time.
const GAME: [&str; 2] = ["--package", "mancala"];
const THE_REST: [&str; 3] = ["--workspace", "--exclude", "mancala"];

pub fn run(shell: &Shell, parts: &[Part]) -> Result<()> {
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        match part {
            Part::Crates => crates(shell)?,
            Part::Lint => lint(shell)?,
            Part::Game => {
                system::install(shell, &[system::BUILD, system::RUN, system::WINDOW_TESTS])?;
                cmd!(shell, "cargo test --locked {GAME...}").run()?;
            }
            Part::Dist => dist::check(shell)?,
            Part::Web => {
                // One test compares the browser's demo with the desktop's.
                system::install(
                    shell,
                    &[system::BUILD, system::RUN, system::WINDOW_TESTS, system::BROWSER_TESTS],
                )?;
                cmd!(shell, "cargo build --locked {GAME...}").run()?;
                web::build(shell)?;
                web::npm(shell, "test")?;
            }
        }
    }
    Ok(())
}

fn crates(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo test --locked {THE_REST...}").run()?;
    cmd!(
        shell,
        "cargo package --locked --allow-dirty --package mancala-rules --package mancala-engine"
    )
    .run()?;
    Ok(())
}

fn lint(shell: &Shell) -> Result<()> {
    const DENY: [&str; 3] = ["--", "--deny", "warnings"];
    const FUZZ: [&str; 2] = ["--manifest-path", "fuzz/Cargo.toml"];
    system::install(shell, &[system::BUILD, system::FUZZ])?;
    if cmd!(shell, "cargo clippy --version")
        .run()
        .and(cmd!(shell, "cargo fmt --version").run())
        .is_err()
    {
        cmd!(shell, "rustup component add clippy rustfmt").run()?;
    }
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo fmt {FUZZ...} --check").run()?;
    web::npm(shell, "lint")?;
    for packages in [&THE_REST[..], &FUZZ, &GAME] {
        cmd!(shell, "cargo clippy --locked --all-targets {packages...} {DENY...}").run()?;
    }
    Ok(web::cargo(shell, "clippy")?.args(DENY).run()?)
}
