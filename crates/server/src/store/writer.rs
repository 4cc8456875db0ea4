//! The one thread that writes. All that came in during one commit goes into the next, so that
//! many moves share a flush to the disk.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::Receiver,
    },
    time::Duration,
};

use rusqlite::{Connection, params_from_iter, types::Value};
use tokio::sync::oneshot;
use tracing::{error, info};

use super::schema::WAIT_FOR_LOCK;
use crate::play_time::PlayTime;

const MOST_JOBS_IN_A_COMMIT: usize = 1000;

/// Changes that are made together or not at all.
pub struct Job {
    pub changes: Vec<Change>,
    /// Hears whether they are on disk.
    pub done: oneshot::Sender<bool>,
}

pub enum Change {
    /// A statement, with its values.
    Run(&'static str, Vec<Value>),
    /// After the commit, empties the log, which holds copies of rows that have been deleted.
    EmptyLog,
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
            if jobs.iter().any(|job| matches!(job.changes.last(), Some(Change::EmptyLog))) {
                _ = self.empty_log();
            }
            answer(jobs);
        }
    }

    /// It gives up if anyone is reading, so that no move waits. Later commits overwrite the log.
    fn empty_log(&self) -> rusqlite::Result<()> {
        self.database.busy_timeout(Duration::ZERO)?;
        _ = self.database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        self.database.busy_timeout(WAIT_FOR_LOCK)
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
        // The count makes each commit a real write, even while play time stands still.
        const TIME: &str = "UPDATE play_time SET ms = ?1, commits = commits + 1";

        let transaction = self.database.transaction()?;
        for change in jobs.iter().flat_map(|job| &job.changes) {
            if let Change::Run(statement, values) = change {
                transaction.prepare_cached(statement)?.execute(params_from_iter(values))?;
            }
        }
        transaction.prepare_cached(TIME)?.execute([now as i64])?;
        transaction.commit()
    }
}
