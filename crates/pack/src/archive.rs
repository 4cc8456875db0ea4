//! The desktop archive: both programs, the icon, a desktop entry and every licence.

use std::{env::consts::EXE_SUFFIX, fs::File, path::Path, time::SystemTime};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use xshell::{Shell, cmd};

use crate::{Files, licences, pictures};

const PROGRAMS: [&str; 2] = ["mancala", "mancala-cli"];

pub fn write(built: &Path, into: &Path) -> Result<()> {
    let shell = Shell::new()?;
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    let programs = PROGRAMS.map(|program| format!("{program}{EXE_SUFFIX}"));
    let mut files = Files::new();
    for program in &programs {
        files.insert(program.clone(), shell.read_binary_file(built.join(program))?);
    }
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        files.insert(name.into(), shell.read_binary_file(name)?);
    }
    files.insert("mancala.desktop".into(), include_bytes!("../mancala.desktop").into());
    files.insert("README.txt".into(), include_bytes!("../README.txt").into());
    files.insert("mancala.png".into(), pictures::icon(256)?);
    files.insert("licences.txt".into(), licences::gather(&host, &PROGRAMS)?.into());

    let name = format!("mancala-{}-{host}", env!("CARGO_PKG_VERSION"));
    let path = shell.create_dir(into)?.join(format!("{name}.tar.gz"));
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    for (file, bytes) in &files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if programs.contains(file) { 0o755 } else { 0o644 });
        header.set_mtime(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
        archive.append_data(&mut header, format!("{name}/{file}"), bytes.as_slice())?;
    }
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
