//! Writes to storage in the background. A job that fails is tried again until it succeeds, and
//! once more as the game closes.

use std::time::Duration;

use async_channel::{Receiver, Sender};
use futures_lite::future;
use mancala_referee::Referee;
use mancala_text::Catalogue;

use crate::{
    File, Key, MatchMerged, News, Problem, Reading, Storage, StorageError, Store, store::Outcome,
};

const RETRY_AFTER: Duration = Duration::from_secs(2);

pub(crate) enum Job {
    Store(Box<Change>),
    /// Remove a match, unless storage has moves of it that this copy lacks.
    Remove(Box<Referee>),
    Delete(Key<'static>),
    /// Deal with a key that was not taken in, and say why.
    Report(String, Problem),
    /// Read what storage now holds under these prefixes.
    Reread(&'static [&'static str]),
}

pub(crate) struct Change {
    pub file: File,
    /// The saved copy of a match that this window changed, if it knows of one.
    pub previous: Option<Referee>,
}

/// Takes the game's changes, and never waits.
#[derive(Clone)]
pub struct Writer {
    jobs: Sender<Job>,
    inbox: Receiver<Job>,
}

impl Writer {
    pub(crate) fn new() -> Self {
        let (jobs, inbox) = async_channel::unbounded();
        Self { jobs, inbox }
    }

    pub(crate) fn send(&self, job: Job) {
        // It fails only once the game has closed.
        _ = self.jobs.try_send(job);
    }

    /// Merges a file into storage.
    pub fn store(&self, file: File) {
        self.send(Job::Store(Change { file, previous: None }.into()));
    }

    /// Looks for the matches, tickets and settings that other windows have saved meanwhile.
    pub fn reread(&self) {
        self.send(Job::Reread(&Key::FOR_MENUS));
    }

    /// Lets [`Store::write`] end, after a last try at what is waiting.
    pub fn close(&self) {
        self.jobs.close();
    }
}

impl<S: Storage> Store<S> {
    /// Does the writer's jobs until it is closed. `state` is how the first reading went.
    pub async fn write(self, mut state: Result<(), StorageError>) {
        self.storage.remove_leftovers(&Key::ALL);
        let (inbox, mut queue) = (&self.writer.inbox, Queue::default());
        loop {
            let retry = async {
                match state {
                    Ok(()) => future::pending().await,
                    Err(_) => S::wait(RETRY_AFTER).await,
                }
                None
            };
            let first = future::or(async { inbox.recv().await.ok() }, retry).await;
            let is_closing = inbox.is_closed();
            let others = std::iter::from_fn(|| inbox.try_recv().ok());
            first.into_iter().chain(others).for_each(|job| queue.add(job));
            let now = self.flush(&mut queue.waiting).await;
            if is_closing {
                return now.unwrap_or_else(|cause| {
                    let cause = cause.describe(Catalogue::english().words());
                    eprintln!("mancala: not everything was saved: {cause}")
                });
            } else if now.is_ok() != state.is_ok() {
                self.tell(News::Saving(now.clone()));
            }
            state = now;
        }
    }

    /// A job that fails holds up only the later jobs about its own subject. So a match is never
    /// stored as ended, to be tidied away later, while its result is left unwritten.
    async fn flush(&self, waiting: &mut Vec<Job>) -> Result<(), StorageError> {
        let mut outcome = Ok(());
        for job in std::mem::take(waiting) {
            if waiting.iter().any(|failed| failed.subject() == job.subject()) {
                waiting.push(job);
            } else if matches!(job, Job::Reread(_)) && !waiting.is_empty() {
                // It is dropped, since a match whose removal is still waiting would come back.
            } else if let Err(cause) = self.perform(&job).await {
                outcome = Err(cause);
                waiting.push(job);
            }
        }
        outcome
    }

    async fn perform(&self, job: &Job) -> Result<(), StorageError> {
        match job {
            Job::Store(change) => {
                let Change { file: sent, previous } = &**change;
                let merge =
                    |ours: &File, stored: &File| ours.merge_change(stored, previous.as_ref());
                let expected = previous.clone().map(File::Match);
                let Outcome { now, beside, .. } = self.put(sent.clone(), expected, merge).await?;
                if now != *sent {
                    self.tell(merged(sent.clone(), now, beside));
                }
            }
            Job::Remove(copy) => {
                let has_more = |found: Option<&File>| !matches!(found, Some(File::Match(it)) if copy.covers(it));
                if let Some(now) = self.remove(Key::Match(copy.id()), has_more).await? {
                    self.tell(merged(File::Match((**copy).clone()), now, None));
                }
            }
            Job::Delete(key) => _ = self.remove(*key, |_| false).await?,
            Job::Report(key, problem) => {
                // One that could not be read this time stays where it is.
                let is_set_aside = matches!(problem, Problem::Content(_))
                    && self.storage.set_aside(key).await.is_ok();
                if let Problem::Content(why) = problem
                    && cfg!(not(target_arch = "wasm32"))
                {
                    let why = Catalogue::english().words().unusable(why);
                    eprintln!("mancala: {key}.ron was not opened. {why}");
                }
                self.tell(News::NotOpened {
                    key: key.clone(),
                    problem: problem.clone(),
                    is_set_aside,
                });
            }
            Job::Reread(prefixes) => self.tell(News::Read(self.read(prefixes).await?)),
        }
        Ok(())
    }
}

/// Only a match can be on the table. A merged file of any other kind is taken in as if it were read.
fn merged(sent: File, now: File, beside: Option<File>) -> News {
    match (sent, now, beside) {
        (File::Match(sent), File::Match(now), beside) => {
            let beside = if let Some(File::Match(theirs)) = beside { Some(theirs) } else { None };
            News::MatchMerged(MatchMerged { sent, now, beside }.into())
        }
        (_, now, beside) => {
            let mut reading = Reading::default();
            beside.into_iter().chain([now]).for_each(|file| reading.add(file, None));
            News::Read(reading)
        }
    }
}

#[derive(Default)]
struct Queue {
    waiting: Vec<Job>,
    /// Each key is reported once, however often storage is read again.
    reported: Vec<String>,
}

impl Queue {
    fn add(&mut self, job: Job) {
        let before = self.waiting.iter_mut().rfind(|other| other.subject() == job.subject());
        match (before, job) {
            // The moves of a match that wait one behind another are written as one.
            (Some(Job::Store(earlier)), Job::Store(later)) if matches!(&earlier.file, File::Match(copy) if later.previous.as_ref() == Some(copy)) =>
            {
                earlier.file = later.file;
            }
            (_, Job::Report(key, _)) if self.reported.contains(&key) => {}
            (_, job) => {
                if let Job::Report(key, _) = &job {
                    self.reported.push(key.clone());
                }
                self.waiting.push(job);
            }
        }
    }
}

impl Job {
    fn subject(&self) -> Option<Key<'_>> {
        let key = match self {
            Self::Store(change) => change.file.key(),
            Self::Remove(copy) => Key::Match(copy.id()),
            Self::Delete(key) => *key,
            Self::Report(key, _) => Key::parse(key)?,
            Self::Reread(_) => return None,
        };
        Some(key.subject())
    }
}
