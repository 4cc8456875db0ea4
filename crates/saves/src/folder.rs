//! Storage as files in the data folder. These calls block, so they belong in a background task.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

use crate::{Entries, Storage, StorageError, Swap, Unread};

/// Every window holds this file's lock while it writes.
const LOCK: &str = ".lock";

/// A file for each key.
#[derive(Clone)]
pub struct Folder(Option<PathBuf>);

impl Folder {
    /// In the folder given, or else in the user's usual one.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self(folder.or_else(|| Some(ProjectDirs::from("", "", "mancala")?.data_dir().to_owned())))
    }

    /// Where the networks are kept that were trained for a player's own games.
    pub fn networks(&self) -> Option<PathBuf> {
        self.0.as_ref().map(|folder| folder.join("networks"))
    }

    fn in_folder<T>(&self, work: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, StorageError> {
        let folder = self.0.as_ref().ok_or(StorageError::NoFolder)?;
        work(folder).map_err(|cause| StorageError::Disk {
            folder: folder.display().to_string(),
            cause: cause.to_string(),
        })
    }
}

impl Storage for Folder {
    async fn read(&self, prefixes: &[&str]) -> Result<Entries, StorageError> {
        self.in_folder(|folder| {
            let keys = names_in(folder)?.into_iter().filter_map(|name| {
                let key = name.strip_suffix(".ron")?;
                prefixes.iter().any(|prefix| key.starts_with(prefix)).then(|| key.to_owned())
            });
            let read = |key: String| match fs::read_to_string(file(folder, &key)) {
                // Another window has removed it since it was listed.
                Err(cause) if cause.kind() == ErrorKind::NotFound => None,
                Err(cause) if cause.kind() == ErrorKind::InvalidData => {
                    Some((key, Err(Unread::NotText)))
                }
                text => Some((key, text.map_err(|cause| Unread::Failed(cause.to_string())))),
            };
            Ok(keys.filter_map(read).collect())
        })
    }

    async fn swap(
        &self,
        key: &str,
        expected: Option<&str>,
        text: Option<&str>,
    ) -> Result<Swap, StorageError> {
        self.in_folder(|folder| {
            let (_lock, path) = (lock(folder)?, file(folder, key));
            let found = match fs::read(&path) {
                Err(cause) if cause.kind() == ErrorKind::NotFound => None,
                bytes => Some(String::from_utf8_lossy(&bytes?).into_owned()),
            };
            match (text, &found) {
                _ if found.as_deref() != expected => return Ok(Swap::Found(found)),
                (Some(text), _) => write_atomically(&path, text)?,
                (None, Some(_)) => fs::remove_file(path)?,
                (None, None) => {}
            }
            Ok(Swap::Done)
        })
    }

    async fn set_aside(&self, key: &str) -> Result<(), StorageError> {
        self.in_folder(|folder| {
            let _lock = lock(folder)?;
            let mut names = (1..).map(|copy| file(folder, &format!("{key}.set-aside-{copy}")));
            let aside = names.find(|path| !path.exists()).expect("the names are endless");
            fs::rename(file(folder, key), aside)
        })
    }

    fn remove_leftovers(&self, prefixes: &[&str]) {
        // `AtomicWriteFile` writes to a dot, the file's name, a dot and six random characters.
        let is_temporary = |name: &String| {
            let parts = name.strip_prefix('.').and_then(|name| name.split_once(".ron."));
            parts.is_some_and(|(key, random)| {
                random.len() == 6 && prefixes.iter().any(|prefix| key.starts_with(prefix))
            })
        };
        // They do no harm if they cannot be removed.
        _ = self.in_folder(|folder| {
            for name in names_in(folder)?.into_iter().filter(is_temporary) {
                // A file that another window is still writing is gone once the lock is free.
                let _lock = lock(folder)?;
                _ = fs::remove_file(folder.join(name));
            }
            Ok(())
        });
    }

    async fn wait(time: Duration) {
        async_io::Timer::after(time).await;
    }
}

fn file(folder: &Path, key: &str) -> PathBuf {
    folder.join(format!("{key}.ron"))
}

fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    match fs::read_dir(folder) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        entries => Ok(entries?.flatten().flat_map(|it| it.file_name().into_string()).collect()),
    }
}

/// Other windows wait until the result is dropped.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(LOCK))?;
    match file.lock() {
        // Some network drives have no locks. Each write is still atomic there.
        Err(cause) if cause.kind() == ErrorKind::Unsupported => Ok(file),
        locked => locked.map(|()| file),
    }
}

/// A reader, or a crash, sees the old text or the new one.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
