//! Checks that the APIs of `rules` and `engine` have only grown since their release.

use anyhow::{Result, ensure};
use which::which;
use xshell::{Shell, cmd};

use crate::target_dir;

/// The commit that was released.
const RELEASE: &str = "e4036225f8c17bf5d7bb0eb0c3e263f820bf99fb";
const CHECKER: &str = "cargo-semver-checks";
/// It must be able to read the rustdoc of the oldest Rust that is supported.
const CHECKER_VERSION: &str = "0.51.0";

pub fn check(shell: &Shell) -> Result<()> {
    let find = cmd!(shell, "git cat-file -e {RELEASE}").quiet().ignore_stderr();
    ensure!(
        find.run().is_ok(),
        "the API is compared with commit {RELEASE}, which this checkout lacks: \
         in a shallow clone, run `git fetch --unshallow`"
    );
    let checker = match which(CHECKER) {
        Ok(installed) => installed,
        Err(_) => {
            // Neither apt nor conda-forge has it. Unoptimised, it builds several times faster,
            // but its own manifest optimises its dependencies even with `--debug`.
            let root = target_dir(shell).join(CHECKER);
            let install = cmd!(shell, "cargo install --locked --debug --root {root}");
            let install = install.args(["--config", r#"profile.dev.package."*".opt-level=0"#]);
            let install = install.arg(format!("{CHECKER}@{CHECKER_VERSION}"));
            // In a temporary folder, so that it does not wait for the project's own builds.
            install.env_remove("CARGO_TARGET_DIR").env("CARGO_PROFILE_DEV_DEBUG", "false").run()?;
            root.join("bin").join(CHECKER)
        }
    };
    // Otherwise the version numbers decide, and raising them would excuse any break.
    let only_growth = ["--release-type", "minor"];
    let check = cmd!(shell, "{checker} semver-checks --baseline-rev {RELEASE} {only_growth...}");
    Ok(check.args(["--package", "mancala-rules", "--package", "mancala-engine"]).run()?)
}
