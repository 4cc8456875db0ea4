//! Storage as files in the data folder, written by a thread of its own.

use std::{
    collections::HashSet,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use directories::ProjectDirs;

use crate::{
    flags::Flags,
    platform::{Arrival, Post, Request, StorageJob, Stored},
    saves::Key,
};

pub(super) fn plugin(app: &mut App) {
    let post = app.world().resource::<Post>().clone();
    let usual = || Some(ProjectDirs::from("", "", "mancala")?.data_dir().to_owned());
    let Some(path) = app.world().resource::<Flags>().data_dir.clone().or_else(usual) else {
        post.send(Arrival::History(default()));
        return post
            .send(Arrival::StorageFailed("there is no home folder. Try --data-dir.".into()));
    };
    let mut folder = Folder { path, untouchable: HashSet::new() };
    app.insert_resource(folder.read_all(|key| !matches!(key, Key::Played(_))));

    let (jobs, queue) = mpsc::channel();
    let thread = thread::spawn(move || {
        for job in queue {
            if let Err(cause) = folder.perform(job, &post) {
                post.send(Arrival::StorageFailed(format!("{}: {cause}", folder.path.display())));
            }
        }
    });
    app.insert_resource(Writer(Some((jobs, thread)))).add_systems(Last, queue_jobs);
}

#[derive(Resource)]
struct Writer(Option<(Sender<StorageJob>, JoinHandle<()>)>);

/// Closing the game waits for the last save.
impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

fn queue_jobs(mut requests: MessageReader<Request>, writer: Res<Writer>) -> Result {
    for request in requests.read() {
        if let (Request::Storage(job), Some((jobs, _))) = (request, &writer.0) {
            jobs.send(job.clone())?;
        }
    }
    Ok(())
}

struct Folder {
    path: PathBuf,
    /// Keys whose files should have been set aside and could not be.
    untouchable: HashSet<String>,
}

impl Folder {
    fn file(&self, key: &str) -> PathBuf {
        self.path.join(format!("{key}.ron"))
    }

    /// A folder that cannot be listed holds nothing. The first write reports why.
    fn read_all(&self, wanted: impl Fn(Key) -> bool) -> Stored {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let keys = entries
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".ron")?.to_owned()));
        let read = |key: String| {
            let text = fs::read_to_string(self.file(&key)).map_err(|cause| cause.to_string());
            (key, text)
        };
        Stored(keys.filter(|key| Key::parse(key).is_some_and(&wanted)).map(read).collect())
    }

    fn perform(&mut self, job: StorageJob, post: &Post) -> io::Result<()> {
        match job {
            StorageJob::ReadHistory => {
                post.send(Arrival::History(self.read_all(|key| matches!(key, Key::Played(_)))));
                Ok(())
            }
            StorageJob::Put(key, _) if self.untouchable.contains(&key) => Ok(()),
            StorageJob::Put(key, text) => {
                fs::create_dir_all(&self.path)?;
                write_atomically(&self.file(&key), &text)
            }
            StorageJob::Remove(key) => {
                // Another window may have tidied it away first, and one left behind does no harm.
                _ = fs::remove_file(self.file(&key));
                Ok(())
            }
            StorageJob::SetAside(key) => {
                let mut names =
                    (1..).map(|copy| self.path.join(format!("{key}.set-aside-{copy}.ron")));
                let aside = names.find(|path| !path.exists()).expect("the names are endless");
                fs::rename(self.file(&key), aside).inspect_err(|_| _ = self.untouchable.insert(key))
            }
        }
    }
}

pub(super) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
