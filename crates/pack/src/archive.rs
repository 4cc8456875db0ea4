//! The desktop archive: the programs, every licence, and what the system needs to show the game.

use std::{fs::File, io::Write, path::Path, time::SystemTime};

use anyhow::{Result, bail};
use flate2::{Compression, write::GzEncoder};
use xshell::Shell;

use crate::{Files, app, licences, pictures, programs::PROGRAMS};

#[derive(Clone, Copy, Debug, PartialEq)]
enum System {
    /// And any other with desktop entries.
    Linux,
    MacOs,
    Windows,
}

impl System {
    /// The system that programs for these targets run on, and its name in the archive's.
    fn of<'a>(targets: &[&'a str]) -> Result<(Self, &'a str)> {
        let is_mac = |target: &&str| target.ends_with("-apple-darwin");
        Ok(match *targets {
            [target] if is_mac(&target) => (Self::MacOs, target),
            [target] if target.contains("-windows-") => (Self::Windows, target),
            [target] => (Self::Linux, target),
            [_, ..] if targets.iter().all(is_mac) => (Self::MacOs, "universal-apple-darwin"),
            _ => bail!("one program cannot be for {targets:?}"),
        })
    }

    /// Where the game, the command line and the server go in the archive.
    fn programs(self) -> [&'static str; 3] {
        match self {
            Self::Linux => PROGRAMS,
            Self::MacOs => [app::PROGRAM, "mancala-cli", "mancala-server"],
            Self::Windows => ["mancala.exe", "mancala-cli.exe", "mancala-server.exe"],
        }
    }

    /// The programs in `built`, and the files that go with them on this system.
    fn lay_out(self, shell: &Shell, built: &Path) -> Result<Files> {
        let mut files = Files::new();
        for program in self.programs() {
            let name = program.rsplit('/').next().unwrap_or(program);
            files.insert(program.into(), shell.read_binary_file(built.join(name))?);
        }
        files.insert(
            "README.txt".into(),
            include_bytes!("../../../assets/packaging/README.txt").into(),
        );
        files.insert("starter.py".into(), include_bytes!("../../../bots/starter.py").into());
        match self {
            Self::Linux => files.extend([
                (
                    "mancala.desktop".into(),
                    include_bytes!("../../../assets/packaging/mancala.desktop").into(),
                ),
                ("mancala.png".into(), pictures::icon(256)?),
            ]),
            Self::MacOs => files.extend(app::resources()?),
            Self::Windows => {}
        }
        Ok(files)
    }
}

pub fn write(built: &Path, into: &Path, targets: &[&str]) -> Result<()> {
    let shell = Shell::new()?;
    let (system, platform) = System::of(targets)?;
    let mut files = system.lay_out(&shell, built)?;
    if system == System::MacOs {
        app::sign(&shell, &mut files)?;
    }
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        files.insert(name.into(), shell.read_binary_file(name)?);
    }
    files.insert("licences.txt".into(), licences::gather(targets, &PROGRAMS)?.into());

    let name = format!("mancala-{}-{platform}", env!("CARGO_PKG_VERSION"));
    let path = shell.create_dir(into)?.join(format!("{name}.tar.gz"));
    compress(&name, &files, &system.programs(), File::create(&path)?)?;
    println!("{}", path.display());
    Ok(())
}

fn compress(folder: &str, files: &Files, programs: &[&str], into: impl Write) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(into, Compression::default()));
    for (file, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if programs.contains(&file.as_str()) { 0o755 } else { 0o644 });
        header.set_mtime(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
        archive.append_data(&mut header, format!("{folder}/{file}"), bytes.as_slice())?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use flate2::read::GzDecoder;

    use super::*;

    /// The files for some targets, and the archive's list of them with a `*` after each program.
    /// Each stand-in for a program holds its package's name.
    fn packed(targets: &[&str], suffix: &str) -> (Files, Vec<String>) {
        let shell = Shell::new().unwrap();
        let built = shell.create_temp_dir().unwrap();
        for package in PROGRAMS {
            shell.write_file(built.path().join(format!("{package}{suffix}")), package).unwrap();
        }
        let (system, _) = System::of(targets).unwrap();
        let (files, mut bytes) = (system.lay_out(&shell, built.path()).unwrap(), Vec::new());
        compress("top", &files, &system.programs(), &mut bytes).unwrap();

        let mut archive = tar::Archive::new(GzDecoder::new(&bytes[..]));
        let list = archive.entries().unwrap().map(|entry| {
            let entry = entry.unwrap();
            let mark = if entry.header().mode().unwrap() == 0o755 { "*" } else { "" };
            format!("{}{mark}", entry.path().unwrap().strip_prefix("top").unwrap().display())
        });
        (files, list.collect())
    }

    #[test]
    fn linux_gets_a_desktop_entry_and_windows_does_not() {
        assert_eq!(
            packed(&["x86_64-unknown-linux-gnu"], "").1,
            [
                "README.txt",
                "mancala*",
                "mancala-cli*",
                "mancala-server*",
                "mancala.desktop",
                "mancala.png",
                "starter.py"
            ]
        );
        assert_eq!(
            packed(&["x86_64-pc-windows-msvc"], ".exe").1,
            ["README.txt", "mancala-cli.exe*", "mancala-server.exe*", "mancala.exe*", "starter.py"]
        );
    }

    #[test]
    fn macos_gets_an_app_that_names_its_program_and_icon() {
        let (files, list) = packed(&["aarch64-apple-darwin", "x86_64-apple-darwin"], "");
        assert_eq!(
            list,
            [
                "Mancala.app/Contents/Info.plist",
                "Mancala.app/Contents/MacOS/mancala*",
                "Mancala.app/Contents/Resources/mancala.icns",
                "README.txt",
                "mancala-cli*",
                "mancala-server*",
                "starter.py",
            ]
        );
        let file = |path: &str| &files[&format!("Mancala.app/Contents/{path}")][..];
        let info: plist::Dictionary = plist::from_bytes(file("Info.plist")).unwrap();
        let text = |key: &str| info[key].as_string().unwrap();
        assert_eq!(text("CFBundleShortVersionString"), env!("CARGO_PKG_VERSION"));
        assert_eq!(file(&format!("MacOS/{}", text("CFBundleExecutable"))), b"mancala");

        let icons = file(&format!("Resources/{}", text("CFBundleIconFile")));
        let icons = icns::IconFamily::read(icons).unwrap();
        assert_eq!(icons.get_icon_with_type(icns::IconType::RGBA32_512x512).unwrap().width(), 512);
    }

    #[test]
    fn only_macos_joins_several_targets() {
        let macs = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
        assert_eq!(System::of(&macs).unwrap(), (System::MacOs, "universal-apple-darwin"));
        assert!(System::of(&[macs[0], "x86_64-pc-windows-msvc"]).is_err());
    }
}
