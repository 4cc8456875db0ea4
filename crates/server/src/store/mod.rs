//! The matches and tournaments on disk, in SQLite.

mod backup;
mod files;
mod operator;
mod rows;
mod schema;
mod trouble;
mod writer;

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::SystemTime,
};

use anyhow::{Context, Result};
use mancala_referee::live::{Code, Refused};
use rusqlite::Connection;
use tokio::{
    sync::{Mutex, oneshot},
    task::spawn_blocking,
};
use tracing::error;

use crate::{Clock, play_time::PlayTime};
pub use backup::{back_up, restore};
use files::DATABASE;
pub use operator::{list, remove};
pub use rows::{Row, put_match, put_tournament};
use writer::{Change, Job, Writer};

pub struct Store {
    pub time: Arc<PlayTime>,
    path: PathBuf,
    /// `None` once it is closed.
    reader: Arc<Mutex<Option<Connection>>>,
    writer: mpsc::Sender<Job>,
    is_saving: Arc<AtomicBool>,
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path, clock: Arc<dyn Clock>) -> Result<Self> {
        let (lock, path) = (files::lock(folder)?, folder.join(DATABASE));
        let remedy = "Put a backup in its place with --restore FILE, or move it away to start with no matches";
        Self::start(folder, lock, clock)
            .map_err(|cause| trouble::explain(&cause, remedy))
            .with_context(|| format!("--data: cannot use {}", path.display()))
    }

    fn start(folder: &Path, lock: File, clock: Arc<dyn Clock>) -> Result<Self> {
        let path = folder.join(DATABASE);
        if !path.try_exists()? {
            let new = files::Partial::of(&path)?;
            schema::create(new.path())?;
            new.finish()?;
        }
        if files::has_never_been_served(&path)? {
            files::set_log_aside(folder)?;
            schema::raise_versions(&path)?;
        }
        let database = schema::open_to_write(&path)?;
        let stored: i64 = database.query_row("SELECT ms FROM play_time", [], |row| row.get(0))?;
        let time = Arc::new(PlayTime::resuming_at(stored.try_into()?, clock));
        let reader = Arc::new(Mutex::new(Some(schema::open_to_read(&path)?)));
        let ((sender, inbox), is_saving) = (mpsc::channel(), Arc::new(AtomicBool::new(true)));
        let writer = Writer { database, time: time.clone(), is_saving: is_saving.clone() };
        thread::Builder::new().name("writer".into()).spawn(move || writer.run(&inbox))?;
        Ok(Self { time, path, reader, writer: sender, is_saving, _lock: lock })
    }

    /// Whether the last commit succeeded.
    pub fn is_saving(&self) -> bool {
        self.is_saving.load(Ordering::Relaxed)
    }

    /// Returns once all the changes are on disk, or else none is.
    pub async fn save(&self, changes: impl Into<Vec<Change>>) -> Result<(), Refused> {
        let (done, answer) = oneshot::channel();
        _ = self.writer.send(Job { changes: changes.into(), done });
        match answer.await {
            Ok(true) => Ok(()),
            _ => Err(Code::StorageFailed.because("the server cannot write to its disk")),
        }
    }

    /// Commits on every beat while a clock runs. After a failure, that finds out when the disk works.
    pub async fn keep_time_stored(self: Arc<Self>) {
        loop {
            let beat = self.time.next_beat();
            if self.time.is_needed() || !self.is_saving() {
                _ = self.save([]).await;
            }
            beat.await;
        }
    }

    /// Stores the play time, and leaves the database whole in its one file.
    pub async fn close(&self) {
        self.reader.lock().await.take();
        _ = self.save([Change::Close]).await;
    }

    /// For a query that an index answers.
    async fn look_up<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T, Refused> {
        let reader = self.reader.clone().lock_owned().await;
        read(move || query(reader.as_ref().context("it is closed")?)).await
    }

    /// For one that reads many rows. It has a connection of its own, so that no request waits.
    async fn scan<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T, Refused> {
        let path = self.path.clone();
        read(move || query(&schema::open_to_read(&path)?)).await
    }
}

async fn read<T: Send + 'static>(
    query: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T, Refused> {
    spawn_blocking(query).await.unwrap_or_else(|cause| Err(cause.into())).map_err(|cause| {
        error!("cannot read the database: {cause:#}");
        Code::StorageFailed.because("the server cannot read its database")
    })
}

fn seconds_since_1970() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}
