//! Every check and test.

use std::thread;

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{cargo, dist, system, target_dir, web};

const FUZZ: &str = "--manifest-path=fuzz/Cargo.toml";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// Only the rules and the engine, which are quick to build
    Engine,
    /// All the crates that know nothing of Bevy
    Crates,
    /// rustfmt, clippy for the desktop and for wasm, ESLint, tsc, Ruff and mypy
    Lint,
    /// The game, headless and in a real window
    Game,
    /// The desktop archive, unpacked and run
    Dist,
    /// The site, in Chromium and Firefox
    Web,
}

use Part::*;

pub fn run(shell: &Shell, parts: &[Part]) -> Result<()> {
    let parts = if parts.is_empty() { &[Crates, Lint, Game, Dist, Web] } else { parts };
    let wants = |any: &[Part]| any.iter().any(|part| parts.contains(part));
    for &part in parts {
        install(shell, part)?;
    }
    if wants(&[Lint, Web]) {
        web::install_tools(shell)?;
    }
    if wants(&[Lint]) {
        lint_sources(shell)?;
        // Clippy compiles the project's own crates, so the builds below are the lint too.
        // `cargo clippy` would first check all of Bevy again, once for each target.
        shell.set_var("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
        shell.set_var("CLIPPY_ARGS", "--deny=warnings");
    }
    if wants(&[Lint, Game, Dist, Web]) {
        build(shell, wants(&[Lint, Game]), wants(&[Lint, Web]))?;
    }

    if wants(&[Engine]) {
        cargo(shell, "test --tests --package mancala-rules --package mancala-engine").run()?;
    }
    match (wants(&[Crates]), wants(&[Game])) {
        (true, true) => cargo(shell, "test").run()?,
        (true, false) => {
            cargo(shell, "test --workspace --exclude mancala --exclude xtask").run()?
        }
        (false, true) => cargo(shell, "test --test game --test layers --test window").run()?,
        (false, false) => {}
    }
    if wants(&[Dist]) {
        dist::check(shell)?;
    }
    if wants(&[Web]) {
        web::test(shell)?;
    }
    Ok(())
}

/// Everything that the builds do not lint.
fn lint_sources(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo fmt {FUZZ} --check").run()?;
    web::npm(shell)?.args(["run", "lint"]).run()?;
    lint_python(shell)?;
    for packages in [
        // Apart from the game, the command line cannot lean on features that only others turn on.
        ["--package=xtask", "--package=mancala-cli"],
        [FUZZ, "--no-default-features"],
    ] {
        cargo(shell, "clippy").args(packages).args(["--", "--deny=warnings"]).run()?;
    }
    Ok(())
}

/// The tools are pinned, in an environment of their own.
fn lint_python(shell: &Shell) -> Result<()> {
    let tools = target_dir(shell).join("python-tools");
    let python = tools.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !shell.path_exists(&python) {
        cmd!(shell, "python3 -m venv --clear {tools}").run()?;
    }
    let (_there, cache) = (shell.push_dir("bots"), tools.join("mypy-cache"));
    cmd!(shell, "{python} -m pip install --quiet --no-compile --requirement requirements.txt")
        .run()?;
    cmd!(shell, "{python} -m ruff check --no-cache").run()?;
    cmd!(shell, "{python} -m ruff format --no-cache --check").run()?;
    Ok(cmd!(shell, "{python} -m mypy --cache-dir {cache} .").run()?)
}

/// Builds for the desktop and for wasm side by side, since each has stretches that use one core.
fn build(shell: &Shell, with_tests: bool, with_wasm: bool) -> Result<()> {
    let wasm_shell = shell.clone();
    thread::scope(|scope| {
        let wasm = with_wasm.then(|| scope.spawn(move || web::compile_quickly(&wasm_shell)));
        cargo(shell, "build").args(with_tests.then_some("--all-targets")).run()?;
        wasm.map_or(Ok(()), |build| build.join().expect("a build does not panic"))
    })
}

fn install(shell: &Shell, part: Part) -> Result<()> {
    use system::{BROWSER_TESTS, BUILD, PYTHON, PYTHON_TOOLS, RUN, WINDOW_TESTS};
    match part {
        Engine => Ok(()),
        Crates => system::install(shell, &[PYTHON]),
        Lint => {
            system::install(shell, &[BUILD, PYTHON, PYTHON_TOOLS])?;
            let has = |tool| cmd!(shell, "cargo {tool} --version").run().is_ok();
            if !(has("clippy") && has("fmt")) {
                cmd!(shell, "rustup component add clippy rustfmt").run()?;
            }
            Ok(())
        }
        Game | Dist => system::install(shell, &[BUILD, RUN, WINDOW_TESTS, PYTHON]),
        Web => system::install(shell, &[BUILD, RUN, WINDOW_TESTS, BROWSER_TESTS]),
    }
}
