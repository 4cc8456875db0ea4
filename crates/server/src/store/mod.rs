//! The matches on disk, in SQLite.

mod backup;
mod files;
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
use mancala_referee::live::{Code, LiveMatch, Refused, Sides, Status};
use rusqlite::{Connection, OptionalExtension};
use tokio::{
    sync::{Mutex, oneshot},
    task::spawn_blocking,
};
use tracing::error;

use crate::{Clock, play_time::PlayTime, secrets::TokenHash};
pub use backup::{back_up, restore};
use files::DATABASE;
use writer::{Change, Job, Writer};

const DAY: i64 = 24 * 60 * 60;
/// Few enough that the moves which share their commit are not held up.
const DELETED_AT_ONCE: usize = 100;

/// A match with the tokens of its seats.
#[derive(Clone)]
pub struct Row {
    pub id: String,
    pub live: LiveMatch,
    pub tokens: Sides<Option<TokenHash>>,
}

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

    /// Returns once all the rows are on disk, or else none is.
    pub async fn save<'a>(&self, rows: impl IntoIterator<Item = &'a Row>) -> Result<(), Refused> {
        self.write(rows.into_iter().map(put).collect()).await
    }

    pub async fn load(&self, id: &str) -> Result<Option<Row>, Refused> {
        const FIND: &str = "SELECT south_token_hash, north_token_hash, live FROM matches
                            WHERE id = ?1 AND expires_at > ?2";
        let (id, reader) = (id.to_owned(), self.reader.clone().lock_owned().await);
        read(move || {
            let mut find = reader.as_ref().context("it is closed")?.prepare_cached(FIND)?;
            let found = find.query_row((&id, seconds_since_1970()), |row| row.try_into());
            let Some((south, north, live)): Option<(_, _, String)> = found.optional()? else {
                return Ok(None);
            };
            let live = serde_json::from_str(&live).with_context(|| format!("{id} is damaged"))?;
            Ok(Some(Row { id, live, tokens: Sides { south, north } }))
        })
        .await
    }

    pub async fn with_running_clocks(&self) -> Result<Vec<String>, Refused> {
        self.scan("SELECT id FROM matches WHERE clock_runs AND expires_at > ?1").await
    }

    /// Returns how many there were.
    pub async fn delete_expired(&self) -> Result<usize, Refused> {
        let ids = self.scan("SELECT id FROM matches WHERE expires_at <= ?1").await?;
        for some in ids.chunks(DELETED_AT_ONCE) {
            let expire = |id: &String| Change::Expire { id: id.clone(), now: seconds_since_1970() };
            self.write(some.iter().map(expire).collect()).await?;
        }
        Ok(ids.len())
    }

    /// Commits on every beat while a clock runs. After a failure, that finds out when the disk works.
    pub async fn keep_time_stored(self: Arc<Self>) {
        loop {
            let beat = self.time.next_beat();
            if self.time.is_needed() || !self.is_saving() {
                _ = self.write(Vec::new()).await;
            }
            beat.await;
        }
    }

    /// Stores the play time, and leaves the database whole in its one file.
    pub async fn close(&self) {
        self.reader.lock().await.take();
        _ = self.write(vec![Change::Close]).await;
    }

    /// Reads the whole table, on a connection of its own so that no request waits. An index would
    /// instead cost every move another write.
    async fn scan(&self, query: &'static str) -> Result<Vec<String>, Refused> {
        let path = self.path.clone();
        read(move || {
            let database = schema::open_to_read(&path)?;
            let mut query = database.prepare(query)?;
            let ids = query.query_map([seconds_since_1970()], |row| row.get(0))?;
            Ok(ids.collect::<Result<_, _>>()?)
        })
        .await
    }

    async fn write(&self, changes: Vec<Change>) -> Result<(), Refused> {
        let (done, answer) = oneshot::channel();
        _ = self.writer.send(Job { changes, done });
        match answer.await {
            Ok(true) => Ok(()),
            _ => Err(Code::StorageFailed.because("the server cannot write to its disk")),
        }
    }
}

fn put(Row { id, live, tokens }: &Row) -> Change {
    let days_kept = match live.status() {
        Status::Waiting => 7,
        // A player who was away at the end has nowhere else to learn it from.
        Status::Over if live.has_result() => 365,
        Status::Playing | Status::Over => 30,
    };
    Change::Put {
        id: id.clone(),
        expires_at: seconds_since_1970() + days_kept * DAY,
        clock_runs: live.deadline().is_some(),
        tokens: *tokens,
        live: serde_json::to_string(live).expect("a match is plain data"),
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
