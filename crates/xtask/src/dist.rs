//! The desktop archive.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{cargo, pack, profile_folder, programs::PROGRAMS, system, target_dir};

const MAC_TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

pub fn build(shell: &Shell, profile: &str) -> Result<()> {
    system::install(shell, &[system::BUILD])?;
    let host = host(shell)?;
    // `dev` is there to reuse the build that `play` made, which is for this machine alone.
    let (built, targets) = if cfg!(target_os = "macos") && profile != "dev" {
        (build_for_every_mac(shell, profile)?, &MAC_TARGETS[..])
    } else {
        (build_for_this_machine(shell, profile)?, &[host.as_str()][..])
    };
    archive(shell, &built, targets).map(drop)
}

fn host(shell: &Shell) -> Result<String> {
    Ok(cmd!(shell, "rustc --print host-tuple").read()?)
}

/// Returns the archive's path.
fn archive(shell: &Shell, built: &Path, targets: &[&str]) -> Result<String> {
    let into = target_dir(shell).join("dist");
    let archive = pack(shell).arg("archive").args([built, &into]).args(targets).read()?;
    println!("{archive}");
    Ok(archive)
}

fn cargo_build<'a>(shell: &'a Shell, profile: &str) -> Cmd<'a> {
    let programs = PROGRAMS.map(|program| format!("--bin={program}"));
    cargo(shell, "build").args(["--profile", profile]).args(programs)
}

/// Returns the programs' folder.
fn build_for_this_machine(shell: &Shell, profile: &str) -> Result<PathBuf> {
    cargo_build(shell, profile).run()?;
    Ok(target_dir(shell).join(profile_folder(profile)))
}

/// Joins an Arm and an Intel build of each program into one, and returns their folder.
fn build_for_every_mac(shell: &Shell, profile: &str) -> Result<PathBuf> {
    let folder = |target: &str| target_dir(shell).join(target).join(profile);
    let joined = shell.create_dir(folder("universal-apple-darwin"))?;
    cmd!(shell, "rustup target add {MAC_TARGETS...}").run()?;
    cargo_build(shell, profile).args(MAC_TARGETS.map(|it| format!("--target={it}"))).run()?;
    for program in PROGRAMS {
        let parts = MAC_TARGETS.map(|target| folder(target).join(program));
        cmd!(shell, "lipo -create {parts...} -output").arg(joined.join(program)).run()?;
    }
    Ok(joined)
}

/// Packs the programs that the tests built, unpacks them away from the checkout, and has the game
/// play a match there.
pub fn check(shell: &Shell) -> Result<()> {
    let built = target_dir(shell).join("debug");
    let archive = archive(shell, &built, &[&host(shell)?])?;
    let elsewhere = shell.create_temp_dir()?;
    let _there = shell.push_dir(elsewhere.path());
    cmd!(shell, "tar --extract --strip-components 1 --file {archive}").run()?;
    for file in ["mancala.png", "mancala.desktop", "LICENSE-MIT", "LICENSE-APACHE"] {
        ensure!(shell.path_exists(file), "the archive lacks {file}");
    }
    let licences = shell.read_file("licences.txt")?;
    ensure!(licences.contains("SIL OPEN FONT LICENSE"), "the archive lacks the font's licence");
    ensure!(licences.contains("Lucide Contributors"), "the archive lacks the icons' licence");

    cmd!(shell, "./mancala-server --version").run()?;

    let flags =
        "--watch --matches 1 --speed 1000 --trace --size 320x320 --data-dir saves".split(' ');
    let trace = cmd!(shell, "xvfb-run -a ./mancala {flags...}").ignore_stderr().read()?;
    let last = trace.lines().last();
    let (moves, result) = last.and_then(|line| line.split_once(' ')).unwrap_or_default();
    let replayed = cmd!(shell, "./mancala-cli replay --moves {moves}").read()?;
    ensure!(replayed == result, "the game ended at {result:?}, but its moves give {replayed:?}");
    Ok(())
}
