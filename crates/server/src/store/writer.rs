//! The one thread that writes. All that came in during one commit goes into the next, so that
//! many moves share a flush to the disk.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc::Receiver,
};

use mancala_referee::live::Sides;
use rusqlite::{Connection, ToSql, params};
use tokio::sync::oneshot;
use tracing::{error, info};

use crate::{play_time::PlayTime, secrets::TokenHash};

const MOST_JOBS_IN_A_COMMIT: usize = 1000;

/// Changes that are made together or not at all.
pub struct Job {
    pub changes: Vec<Change>,
    /// Hears whether they are on disk.
    pub done: oneshot::Sender<bool>,
}

pub enum Change {
    Put {
        id: String,
        expires_at: i64,
        clock_runs: bool,
        tokens: Sides<Option<TokenHash>>,
        live: String,
    },
    /// Spares a match that has been played in since it was found to have expired.
    Expire { id: String, now: i64 },
    /// The last job.
    Close,
}

pub struct Writer {
    pub database: Connection,
    pub time: Arc<PlayTime>,
    pub is_saving: Arc<AtomicBool>,
}

impl Writer {
    pub fn run(mut self, inbox: &Receiver<Job>) {
        while let Ok(first) = inbox.recv() {
            let jobs = [first].into_iter().chain(inbox.try_iter()).take(MOST_JOBS_IN_A_COMMIT);
            let jobs = Vec::from_iter(jobs);
            let is_stored = self.store(&jobs);
            let answer =
                |jobs: Vec<Job>| jobs.into_iter().for_each(|it| _ = it.done.send(is_stored));
            if jobs.iter().any(|job| matches!(job.changes[..], [Change::Close])) {
                // The last connection to close folds the log into the database.
                drop(self.database);
                return answer(jobs);
            }
            answer(jobs);
        }
    }

    fn store(&mut self, jobs: &[Job]) -> bool {
        let now = self.time.now();
        let outcome = self.commit(jobs, now);
        match outcome {
            Ok(()) => self.time.note_stored(now),
            Err(_) => self.time.note_failure_to_store(),
        }
        match (&outcome, self.is_saving.swap(outcome.is_ok(), Ordering::Relaxed)) {
            (Err(cause), true) => error!(%cause, "cannot write: moves are refused, clocks stand"),
            (Ok(()), false) => info!("can write again"),
            _ => {}
        }
        outcome.is_ok()
    }

    fn commit(&mut self, jobs: &[Job], now: u64) -> rusqlite::Result<()> {
        const PUT: &str = "
            INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO UPDATE SET
            expires_at = ?2, clock_runs = ?3, south_token_hash = ?4, north_token_hash = ?5, live = ?6";
        const EXPIRE: &str = "DELETE FROM matches WHERE id = ?1 AND expires_at <= ?2";
        // The count makes each commit a real write, even while play time stands still.
        const TIME: &str = "UPDATE play_time SET ms = ?1, commits = commits + 1";

        let transaction = self.database.transaction()?;
        let run =
            |sql, values: &[&dyn ToSql]| transaction.prepare_cached(sql)?.execute(values).map(drop);
        for change in jobs.iter().flat_map(|job| &job.changes) {
            match change {
                Change::Put { id, expires_at, clock_runs, tokens, live } => {
                    run(
                        PUT,
                        params![id, expires_at, clock_runs, tokens.south, tokens.north, live],
                    )?;
                }
                Change::Expire { id, now } => run(EXPIRE, params![id, now])?,
                Change::Close => {}
            }
        }
        let now = now as i64;
        run(TIME, params![now])?;
        transaction.commit()
    }
}
