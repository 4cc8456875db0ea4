//! The files in the data folder, and writing one whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;
use tracing::warn;

use super::{seconds_since_1970, trouble};

pub const DATABASE: &str = "matches.sqlite";
/// SQLite takes these to belong to whatever file has the database's name.
const LOG: [&str; 2] = ["matches.sqlite-wal", "matches.sqlite-shm"];
const JOURNAL: &str = "matches.sqlite-journal";

/// Two servers on one folder would each overwrite the other's moves.
pub fn lock(folder: &Path) -> Result<File> {
    let lock = fs::create_dir_all(folder)
        .and_then(|()| File::create(folder.join("lock")))
        .map_err(|cause| trouble::explain(&cause.into(), ""))
        .with_context(|| format!("--data: cannot use {}", folder.display()))?;
    let is_taken = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
    ensure!(!is_taken, "--data: another server is using {}", folder.display());
    Ok(lock)
}

/// A file that gets its name only once it is whole and on disk. Dropping it deletes it.
pub struct Partial {
    file: TempPath,
    name: PathBuf,
}

impl Partial {
    pub fn of(name: &Path) -> io::Result<Self> {
        let name = std::path::absolute(name)?;
        let folder = name.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let mut builder = tempfile::Builder::new();
        // The usual permissions, where a temporary file would be its owner's alone.
        let file = builder.suffix(".partial").make_in(folder, |path| File::create_new(path))?;
        Ok(Self { file: file.into_temp_path(), name })
    }

    pub fn path(&self) -> &Path {
        &self.file
    }

    /// Replaces any file of that name.
    pub fn finish(self) -> io::Result<()> {
        File::options().write(true).open(&self.file)?.sync_all()?;
        self.file.persist(&self.name)?;
        // Windows cannot open a folder, and some file systems cannot flush one.
        _ = self.name.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

/// Whether it is new or a backup. A server turns on the write-ahead log, which the header shows.
pub fn has_never_been_served(database: &Path) -> Result<bool> {
    const WRITE_VERSION: usize = 18;
    let mut header = Vec::new();
    File::open(database)?.take(100).read_to_end(&mut header)?;
    // SQLite would take an empty file for a new database.
    let version = header.get(WRITE_VERSION).ok_or_else(|| trouble::damaged("it is cut short"))?;
    Ok(*version == 1)
}

/// Moves away a log that an earlier database left, which would corrupt the one in its place.
pub fn set_log_aside(folder: &Path) -> io::Result<()> {
    if folder.join(LOG[0]).exists() {
        let aside = new_folder_in(folder)?;
        move_those_there(&LOG, folder, &aside)?;
        warn!("the log of an earlier database is now in {}", aside.display());
    }
    Ok(())
}

/// Puts `new` in the database's place, so that the folder is at no moment without one.
/// Returns the folder that keeps the old one, if there was one.
pub fn replace_database(folder: &Path, new: Partial) -> io::Result<Option<PathBuf>> {
    let database = folder.join(DATABASE);
    let aside = database.try_exists()?.then(|| new_folder_in(folder)).transpose()?;
    if let Some(aside) = &aside {
        let kept = aside.join(DATABASE);
        fs::hard_link(&database, &kept).or_else(|_| fs::copy(&database, &kept).map(drop))?;
    }
    new.finish()?;
    if let Some(aside) = &aside {
        move_those_there(&[JOURNAL, LOG[0], LOG[1]], folder, aside)?;
    }
    Ok(aside)
}

fn new_folder_in(folder: &Path) -> io::Result<PathBuf> {
    let prefix = format!("replaced-{}-", seconds_since_1970());
    Ok(tempfile::Builder::new().prefix(&prefix).tempdir_in(folder)?.keep())
}

fn move_those_there(names: &[&str], from: &Path, to: &Path) -> io::Result<()> {
    let mut found = names.iter().filter(|name| from.join(name).exists());
    found.try_for_each(|name| fs::rename(from.join(name), to.join(name)))
}
