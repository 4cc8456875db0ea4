//! The browser build, and the tools that it needs.

use std::{env, path::PathBuf};

use anyhow::{Result, bail};
use which::which;
use xshell::{Cmd, Shell, cmd};

use crate::{system, target_dir};

const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has no wasm library for Rust 1.95.
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

pub fn build(shell: &Shell) -> Result<()> {
    cargo(shell, "build")?.args(["--profile", "web"]).run()?;
    let built = target_dir(shell).join("wasm").join(TARGET).join("web");
    Ok(cmd!(shell, "cargo run --locked --package mancala-pack -- site {built}").run()?)
}

/// A Cargo command for the two wasm packages, with a toolchain that can build them.
pub fn cargo<'a>(shell: &'a Shell, subcommand: &str) -> Result<Cmd<'a>> {
    let other_tools = toolchain(shell)?;
    let cargo = other_tools.as_ref().map_or("cargo".into(), |bin| bin.join("cargo"));
    let folder = target_dir(shell).join("wasm");
    let command = cmd!(
        shell,
        "{cargo} {subcommand} --locked --target {TARGET} --target-dir {folder} --package mancala --package mancala-worker"
    );
    let path = shell.var_os("PATH").unwrap_or_default();
    Ok(command
        .env("PATH", env::join_paths(other_tools.into_iter().chain(env::split_paths(&path)))?))
}

/// Makes sure of a wasm toolchain, and returns its folder if it is not the usual one.
fn toolchain(shell: &Shell) -> Result<Option<PathBuf>> {
    let library = cmd!(shell, "rustc --print target-libdir --target {TARGET}").quiet().read()?;
    let conda = target_dir(shell).join("wasm-toolchain");
    if shell.path_exists(conda.join("bin/cargo")) {
        return Ok(Some(conda.join("bin")));
    }
    if shell.path_exists(library) {
        return Ok(None);
    }
    eprintln!("Installing Rust's {TARGET} target.");
    if cmd!(shell, "rustup target add {TARGET}").run().is_ok() {
        return Ok(None);
    }
    if which("micromamba").is_err() {
        bail!("please install Rust's {TARGET} target, or micromamba to fetch it from conda-forge");
    }
    cmd!(
        shell,
        "micromamba create --quiet --yes --prefix {conda} --channel conda-forge {CONDA_PACKAGES...}"
    )
    .run()?;
    Ok(Some(conda.join("bin")))
}

/// Runs one of web/package.json's scripts.
pub fn npm(shell: &Shell, script: &str) -> Result<()> {
    system::install(shell, &[system::BROWSER_TESTS])?;
    let game = target_dir(shell).join("debug/mancala");
    let _in_web = shell.push_dir("web");
    cmd!(shell, "npm ci --no-audit --no-fund").run()?;
    Ok(cmd!(shell, "npm run {script}").env("MANCALA_DESKTOP", game).run()?)
}
