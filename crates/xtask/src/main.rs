//! `cargo xtask`: one command for each job, which first installs what that job needs.

mod bench;
mod checks;
mod dist;
#[path = "../../pack/src/programs.rs"]
mod programs;
mod system;
mod web;

use std::{
    env,
    ffi::OsString,
    path::{self, Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use clap::Parser;
use xshell::{Cmd, Shell};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, runs and checks the project")]
enum Task {
    /// Builds and starts the game
    #[command(disable_help_flag = true)]
    Play {
        /// Passed on to the game
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        flags: Vec<OsString>,
    },
    /// Runs every check and test
    Test {
        /// Only these parts
        parts: Vec<checks::Part>,
    },
    /// Writes the static site to dist/
    Web {
        /// Serves a quicker, larger build instead, with live play, at http://localhost:8080/
        #[arg(long)]
        serve: bool,
        /// Passed on to the server
        #[arg(last = true, requires = "serve")]
        flags: Vec<OsString>,
    },
    /// Builds an archive of the desktop game for this platform
    Dist {
        /// The Cargo profile; `dev` reuses the build that `play` made
        #[arg(long, default_value = "release")]
        profile: String,
    },
    /// Measures the figures in the docs, with the long proofs and matches
    Bench {
        /// Only these parts
        parts: Vec<bench::Part>,
        /// A CMancala binary, to time beside the solver
        #[arg(long, value_name = "PROGRAM")]
        peer: Option<PathBuf>,
        /// An older site, to time beside this one
        #[arg(long, value_name = "DIR")]
        baseline: Option<PathBuf>,
        /// Passed on to the server's load generator
        #[arg(last = true)]
        load: Vec<OsString>,
    },
}

fn main() -> Result<ExitCode> {
    let task = Task::parse();
    let shell = Shell::new()?;
    let root = PathBuf::from(shell.var("CARGO_MANIFEST_DIR")?).join("../..");
    // The game's flags may name files, relative to where the command was typed.
    if !matches!(task, Task::Play { .. }) {
        shell.change_dir(&root);
    }
    match task {
        Task::Play { flags } => return play(&shell, &root, &flags),
        Task::Test { parts } => checks::run(&shell, &parts)?,
        Task::Web { serve: true, flags } => web::serve(&shell, &flags)?,
        Task::Web { serve: false, .. } => web::build(&shell)?,
        Task::Dist { profile } => dist::build(&shell, &profile)?,
        Task::Bench { parts, peer, baseline, load } => {
            let [peer, baseline] = [peer, baseline].map(|it| it.map(path::absolute).transpose());
            bench::run(&shell, &parts, peer?.as_deref(), baseline?.as_deref(), &load)?
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Ends with the game's own exit status, and adds no words to its messages.
fn play(shell: &Shell, root: &Path, flags: &[OsString]) -> Result<ExitCode> {
    system::install(shell, &[system::BUILD, system::RUN])?;
    let run =
        cargo(shell, "run --manifest-path").arg(root.join("Cargo.toml")).arg("--").args(flags);
    let status = std::process::Command::from(run).status()?;
    Ok(ExitCode::from(status.code().map_or(1, |code| code as u8)))
}

/// Cargo with these words, held to Cargo.lock.
fn cargo<'a>(shell: &'a Shell, words: &str) -> Cmd<'a> {
    cargo_from(shell.cmd("cargo"), words)
}

/// The same, for the cargo of some toolchain.
fn cargo_from<'a>(program: Cmd<'a>, words: &str) -> Cmd<'a> {
    let (subcommand, flags) = words.split_once(' ').unwrap_or((words, ""));
    let command = program.args([subcommand, "--locked"]).args(flags.split_whitespace());
    // Cargo set these for this program. ring's build script watches them, so they would make
    // `cargo xtask play` and `cargo run` undo each other's builds.
    let is_ours = |name: &String| name.starts_with("CARGO_PKG_") || name == "CARGO_MANIFEST_DIR";
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    names.filter(is_ours).fold(command, Cmd::env_remove)
}

/// `mancala-pack`, built first if need be.
fn pack(shell: &Shell) -> Cmd<'_> {
    cargo(shell, "run --bin mancala-pack --")
}

fn target_dir(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn profile_folder(profile: &str) -> &str {
    if profile == "dev" { "debug" } else { profile }
}
