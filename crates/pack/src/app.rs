//! The game as a macOS application bundle.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{Files, pictures};

const FOLDER: &str = "Mancala.app";
pub const PROGRAM: &str = "Mancala.app/Contents/MacOS/mancala";

/// All of the bundle but its program.
pub fn resources() -> Result<Files> {
    let info = include_str!("../../../assets/packaging/Info.plist")
        .replace("{version}", env!("CARGO_PKG_VERSION"));
    Ok(Files::from([
        (format!("{FOLDER}/Contents/Info.plist"), info.into()),
        (format!("{FOLDER}/Contents/Resources/mancala.icns"), pictures::apple_icon()?),
    ]))
}

/// Signs the bundle among `files` with no identity, which only a Mac can do.
///
/// macOS calls a download with no signature damaged, and offers no way to open it.
pub fn sign(shell: &Shell, files: &mut Files) -> Result<()> {
    let folder = shell.create_temp_dir()?;
    let _there = shell.push_dir(folder.path());
    for (path, bytes) in files.iter().filter(|(path, _)| path.starts_with(FOLDER)) {
        shell.write_file(path, bytes)?;
    }
    cmd!(shell, "codesign --force --sign - {FOLDER}").run()?;
    cmd!(shell, "codesign --verify --strict {FOLDER}").run()?;
    for signed in [PROGRAM.into(), format!("{FOLDER}/Contents/_CodeSignature/CodeResources")] {
        let bytes = shell.read_binary_file(&signed)?;
        files.insert(signed, bytes);
    }
    Ok(())
}
