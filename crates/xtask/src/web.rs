//! The browser build, and the tools that it needs.

use std::{env, ffi::OsString, path::PathBuf};

use anyhow::{Context, Result};
use which::which_in;
use xshell::{Cmd, Shell, cmd};

use crate::{cargo, cargo_from, pack, profile_folder, system, target_dir};

const TARGET: &str = "wasm32-unknown-unknown";
const WORKER: &str = "mancala-worker";
/// conda-forge has no wasm library for Rust 1.95.
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
/// Playwright's limit. Debian 12 has 18.
const OLDEST_NODE: u32 = 20;

/// Writes the site to publish, and fails if it is over its budget.
pub fn build(shell: &Shell) -> Result<()> {
    compile(shell, "web")?;
    // Unoptimised, brotli at its best would take longer than the whole build.
    let pack = cargo(shell, "run --release --package mancala-pack --");
    Ok(pack.arg("site").arg(modules(shell, "web")).run()?)
}

/// Serves the quick site, with live play.
pub fn serve(shell: &Shell, flags: &[OsString]) -> Result<()> {
    compile_quickly(shell)?;
    let (site, data) = (pack_quickly(shell)?, target_dir(shell).join("server-data"));
    let server = cargo(shell, "run --bin mancala-server --");
    Ok(server.arg("--site").arg(site).arg("--data").arg(data).args(flags).run()?)
}

/// Runs the browser tests on the quick site, after [`compile_quickly`].
pub fn test(shell: &Shell) -> Result<()> {
    pack_quickly(shell)?;
    Ok(npm(shell)?.arg("test").run()?)
}

pub fn compile_quickly(shell: &Shell) -> Result<()> {
    compile(shell, "dev")
}

/// Returns the site's folder. It is far too large to publish, so it stays out of dist/.
fn pack_quickly(shell: &Shell) -> Result<PathBuf> {
    let site = target_dir(shell).join("quick-site");
    pack(shell).arg("quick-site").args([&modules(shell, "dev"), &site]).run()?;
    Ok(site)
}

/// Builds the game, the painter, and the search worker both with and without SIMD.
fn compile(shell: &Shell, profile: &str) -> Result<()> {
    let toolchain = toolchain(shell)?;
    let worker = || -> Result<Cmd> {
        let words = format!("build --target {TARGET} --profile {profile} --package {WORKER}");
        let build = cargo_from(program(shell, "cargo", toolchain.clone())?, &words);
        Ok(build.arg("--target-dir").arg(target_dir(shell).join("wasm")))
    };
    worker()?.env("RUSTFLAGS", "-C target-feature=+simd128").run()?;
    let [built, kept] = ["mancala_worker.wasm", "mancala_worker_simd.wasm"]
        .map(|name| modules(shell, profile).join(name));
    shell.copy_file(built, kept)?;
    Ok(worker()?.args(["--package", "mancala", "--package", "mancala-painter"]).run()?)
}

fn modules(shell: &Shell, profile: &str) -> PathBuf {
    target_dir(shell).join("wasm").join(TARGET).join(profile_folder(profile))
}

pub fn install_tools(shell: &Shell) -> Result<()> {
    toolchain(shell)?;
    Ok(npm(shell)?.args(["ci", "--no-audit", "--no-fund"]).run()?)
}

/// A program from the PATH, or from a folder that then comes first on its PATH.
fn program<'a>(shell: &'a Shell, name: &str, folder: Option<PathBuf>) -> Result<Cmd<'a>> {
    let usual = shell.var_os("PATH").unwrap_or_default();
    let path = env::join_paths(folder.into_iter().chain(env::split_paths(&usual)))?;
    let program =
        which_in(name, Some(&path), ".").with_context(|| format!("cannot find {name}"))?;
    Ok(shell.cmd(program).env("PATH", path))
}

/// Makes sure of a wasm toolchain, and returns its folder if it is not the usual one.
fn toolchain(shell: &Shell) -> Result<Option<PathBuf>> {
    const FOLDER: &str = "wasm-toolchain";
    let library = cmd!(shell, "rustc --print target-libdir --target {TARGET}").quiet().read()?;
    // Once the stand-in is in use it stays, since a change of compiler rebuilds everything.
    let stand_in = shell.path_exists(target_dir(shell).join(FOLDER));
    if !stand_in
        && (shell.path_exists(library) || cmd!(shell, "rustup target add {TARGET}").run().is_ok())
    {
        return Ok(None);
    }
    system::from_conda(shell, FOLDER, &CONDA_PACKAGES, &format!("Rust's {TARGET} target")).map(Some)
}

/// Makes sure of a recent Node.js, and returns its folder if it is not the usual one.
fn node(shell: &Shell) -> Result<Option<PathBuf>> {
    system::install(shell, &[system::NODE])?;
    let major = cmd!(shell, "node --print parseInt(process.versions.node)").quiet().read();
    if major.is_ok_and(|major| major.parse().is_ok_and(|major: u32| major >= OLDEST_NODE)) {
        return Ok(None);
    }
    let (package, what) =
        (format!("nodejs>={OLDEST_NODE}"), format!("Node.js {OLDEST_NODE} or later"));
    system::from_conda(shell, "node", &[&package], &what).map(Some)
}

/// npm, for the package in web/.
pub fn npm(shell: &Shell) -> Result<Cmd<'_>> {
    Ok(program(shell, "npm", node(shell)?)?.args(["--prefix", "web"]))
}
