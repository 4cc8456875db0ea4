//! System packages. They are installed through apt where there is one, and otherwise named.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use which::which;
use xshell::{Shell, cmd};

use crate::target_dir;

/// Debian's name for a package, and how to tell on any system that it is there.
#[derive(Clone, Copy)]
pub struct Package(&'static str, Sign);

#[derive(Clone, Copy)]
enum Sign {
    Program(&'static str),
    /// What `pkg-config` calls it.
    Headers(&'static str),
    /// Part of a line that `ldconfig` lists.
    Library(&'static str),
    /// A family that `fc-list` knows.
    Font(&'static str),
    PythonModule(&'static str),
}

use Sign::*;

pub const BUILD: &[Package] = &[
    Package("pkg-config", Program("pkg-config")),
    Package("libasound2-dev", Headers("alsa")),
    Package("libudev-dev", Headers("libudev")),
    Package("libwayland-dev", Headers("wayland-client")),
    Package("libxkbcommon-dev", Headers("xkbcommon")),
];
pub const RUN: &[Package] = &[
    Package("libxkbcommon-x11-0", Library("libxkbcommon-x11.so")),
    Package("libx11-xcb1", Library("libX11-xcb.so")),
    Package("libxcursor1", Library("libXcursor.so")),
    Package("libxi6", Library("libXi.so")),
    Package("libxrandr2", Library("libXrandr.so")),
    Package("libvulkan1", Library("libvulkan.so")),
    Package("mesa-vulkan-drivers", Library("libvulkan_")),
];
pub const WINDOW_TESTS: &[Package] = &[
    Package("xvfb", Program("Xvfb")),
    Package("xauth", Program("xauth")),
    Package("xdotool", Program("xdotool")),
    Package("xclip", Program("xclip")),
    // For names in scripts that the game's own font lacks.
    Package("fonts-dejavu-core", Font("DejaVu Sans")),
    Package("fontconfig", Program("fc-list")),
];
pub const BROWSER_TESTS: &[Package] = &[
    Package("chromium", Program("chromium")),
    Package("firefox-esr", Program("firefox-esr")),
    Package("libegl1", Library("libEGL.so")),
    Package("libgl1", Library("libGL.so")),
    Package("libgl1-mesa-dri", Library("libGLX_mesa.so")),
];
pub const NODE: &[Package] = &[Package("nodejs", Program("node")), Package("npm", Program("npm"))];
/// For the starter, and the bot in the live API's manual.
pub const PYTHON: &[Package] = &[Package("python3", Program("python3"))];
pub const PYTHON_TOOLS: &[Package] = &[Package("python3-venv", PythonModule("ensurepip"))];

/// Installs what apt has too old or not at all from conda-forge, and returns its programs' folder.
pub fn from_conda(shell: &Shell, name: &str, packages: &[&str], what: &str) -> Result<PathBuf> {
    let prefix = target_dir(shell).join(name);
    if !shell.path_exists(prefix.join("bin")) {
        if which("micromamba").is_err() {
            bail!("please install {what}, or micromamba to fetch it from conda-forge");
        }
        eprintln!("Installing {what} from conda-forge.");
        cmd!(
            shell,
            "micromamba create --quiet --yes --prefix {prefix} --channel conda-forge {packages...}"
        )
        .run()?;
    }
    Ok(prefix.join("bin"))
}

pub fn install(shell: &Shell, groups: &[&[Package]]) -> Result<()> {
    // Windows and macOS come with all that the game needs.
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let ldconfig = which("ldconfig").unwrap_or("/sbin/ldconfig".into());
    let libraries = cmd!(shell, "{ldconfig} -p").quiet().read().unwrap_or_default();
    let is_there = |sign| match sign {
        Program(name) => which(name).is_ok(),
        Headers(name) => cmd!(shell, "pkg-config --exists {name}").quiet().run().is_ok(),
        Font(name) => cmd!(shell, "fc-list --quiet {name}").quiet().run().is_ok(),
        PythonModule(name) => cmd!(shell, "python3 -c")
            .arg(format!("import {name}"))
            .quiet()
            .ignore_stderr()
            .run()
            .is_ok(),
        Library(name) => libraries.contains(name),
    };
    let missing: Vec<_> = groups.concat().into_iter().filter(|it| !is_there(it.1)).collect();
    let names: Vec<_> = missing.iter().map(|package| package.0).collect();
    if names.is_empty() {
        return Ok(());
    }
    let list = names.join(" ");
    if which("apt-get").is_err() {
        let message = format!("please install what Debian calls: {list}");
        // Another vendor's driver can stand in for a library that is loaded only at run time.
        if missing.iter().all(|package| matches!(package.1, Library(_))) {
            eprintln!("If the game does not start, {message}");
            return Ok(());
        }
        bail!(message);
    }

    eprintln!("Installing with apt: {list}");
    let is_root = cmd!(shell, "id -u").quiet().read()? == "0";
    let runner = if is_root { "env" } else { "sudo" };
    let apt = || cmd!(shell, "{runner} DEBIAN_FRONTEND=noninteractive apt-get --quiet");
    for command in [
        apt().arg("update"),
        apt().args(["install", "--yes", "--no-install-recommends"]).args(&names),
    ] {
        // Standard output belongs to the game.
        let status = std::process::Command::from(command).stdout(std::io::stderr()).status();
        if !status.context("cannot run apt-get")?.success() {
            bail!("apt-get could not install: {list}");
        }
    }
    Ok(())
}
