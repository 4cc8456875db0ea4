//! Writes to storage in the background. A job that fails is tried again until it succeeds, and
//! once more as the game closes.

use std::time::Duration;

use async_channel::{Receiver, Sender};
use bevy::{prelude::*, tasks::futures_lite::future};
use mancala_referee::Referee;

use super::{
    File, Key, Loaded, Stored, Unusable,
    store::{Outcome, store},
};
use crate::platform::{self, Background, EventSender, Storage, StorageError, Swap};

const RETRY_AFTER: Duration = Duration::from_secs(2);

pub enum Job {
    Store(Box<Change>),
    /// Remove a match, unless storage has moves of it that this copy lacks.
    Remove(Box<Referee>),
    /// Remove whatever a key holds.
    Delete(Key<'static>),
    SetAside(String, Unusable),
    /// Hand the game what storage now holds under these prefixes.
    Reread(&'static [&'static str]),
}

pub struct Change {
    pub file: File,
    /// The saved copy of a match that this window changed, if it knows of one.
    pub previous: Option<Referee>,
}

impl Change {
    /// Where only one window has changed a match, that change stands, even one that drops moves.
    fn merge(&self, ours: &File, stored: &File) -> Option<File> {
        let is_unchanged = |file: &File| match (file, &self.previous) {
            (File::Match(copy), Some(previous)) => copy.is_unchanged_from(previous),
            _ => false,
        };
        if is_unchanged(stored) {
            Some(ours.clone())
        } else if is_unchanged(ours) {
            Some(stored.clone())
        } else {
            ours.merge(stored)
        }
    }

    fn follows(&self, earlier: &Self) -> bool {
        matches!(&earlier.file, File::Match(copy) if self.previous.as_ref() == Some(copy))
    }
}

#[derive(Resource)]
pub struct Writer {
    // Dropped first, which ends the task that `_task` then waits for.
    jobs: Sender<Job>,
    _task: Background,
}

impl Writer {
    pub fn send(&self, job: Job) {
        self.jobs.try_send(job).expect("the task outlives its sender");
    }

    pub fn store(&self, file: File) {
        self.send(Job::Store(Change { file, previous: None }.into()));
    }
}

/// Saving has stopped working, or has caught up again.
#[derive(Event)]
pub struct Saving(pub Result<(), StorageError>);

/// Something stored was unusable, and this is what came of setting it aside.
#[derive(Event)]
pub struct SetAsideOutcome {
    pub key: String,
    pub why: Unusable,
    pub outcome: Result<(), StorageError>,
}

/// Another window had been there first, so storage does not hold just what this one `sent`.
#[derive(Event)]
pub struct Merged {
    pub sent: File,
    pub now: File,
    /// The copy that kept its id, if `now` had to take another.
    pub beside: Option<File>,
}

pub(super) fn start(
    mut commands: Commands,
    storage: Res<Storage>,
    stored: Res<Stored>,
    sender: Res<EventSender>,
) {
    let state = stored.0.as_ref().map(drop).map_err(Clone::clone);
    let (jobs, inbox) = async_channel::unbounded();
    let queue = Queue { storage: storage.clone(), sender: sender.clone(), waiting: Vec::new() };
    commands.insert_resource(Writer { jobs, _task: Background::spawn(queue.run(inbox, state)) });
}

struct Queue {
    storage: Storage,
    sender: EventSender,
    waiting: Vec<Job>,
}

impl Queue {
    async fn run(mut self, inbox: Receiver<Job>, mut state: Result<(), StorageError>) {
        // They do no harm if they cannot be removed.
        _ = self.storage.remove_leftovers(&Key::ALL).await;
        loop {
            let retry = async {
                match state {
                    Ok(()) => future::pending().await,
                    Err(_) => platform::sleep(RETRY_AFTER).await,
                }
                None
            };
            let first = future::or(async { inbox.recv().await.ok() }, retry).await;
            let is_closing = inbox.is_closed();
            let others = std::iter::from_fn(|| inbox.try_recv().ok());
            first.into_iter().chain(others).for_each(|job| self.enqueue(job));
            let now = self.flush().await;
            if is_closing {
                return now.unwrap_or_else(|cause| {
                    eprintln!("mancala: {}", super::trouble::unsaved_at_exit(&cause))
                });
            } else if now.is_ok() != state.is_ok() {
                self.sender.send(Saving(now.clone()));
            }
            state = now;
        }
    }

    /// The moves of a match that wait one behind another are written as one.
    fn enqueue(&mut self, job: Job) {
        let before = self.waiting.iter_mut().rfind(|other| other.subject() == job.subject());
        match (before, job) {
            (Some(Job::Store(earlier)), Job::Store(later)) if later.follows(earlier) => {
                earlier.file = later.file;
            }
            (_, job) => self.waiting.push(job),
        }
    }

    /// A job that fails holds up only the later jobs about its own subject. So a match is never
    /// stored as ended, to be tidied away later, while its result is left unwritten.
    async fn flush(&mut self) -> Result<(), StorageError> {
        let mut outcome = Ok(());
        for job in std::mem::take(&mut self.waiting) {
            if self.waiting.iter().any(|failed| failed.subject() == job.subject()) {
                self.waiting.push(job);
            } else if let Err(cause) = self.perform(&job).await {
                outcome = Err(cause);
                self.waiting.push(job);
            }
        }
        outcome
    }

    async fn perform(&self, job: &Job) -> Result<(), StorageError> {
        match job {
            Job::Store(change) => self.store(change).await?,
            Job::Remove(copy) => self.remove(copy).await?,
            Job::Delete(key) => {
                let (key, mut expected) = (key.to_string(), None);
                while let Swap::Found(found) =
                    self.storage.swap(&key, expected.as_deref(), None).await?
                {
                    expected = found;
                }
            }
            Job::SetAside(key, why) => {
                let outcome = self.storage.set_aside(key).await;
                self.sender.send(SetAsideOutcome { key: key.clone(), why: why.clone(), outcome });
            }
            // A match whose removal is still waiting would come back.
            Job::Reread(prefixes) if self.waiting.is_empty() => {
                self.sender.send(Loaded(self.storage.read(prefixes).await?));
            }
            Job::Reread(_) => {}
        }
        Ok(())
    }

    async fn store(&self, change: &Change) -> Result<(), StorageError> {
        let (sent, expected) = (change.file.clone(), change.previous.clone().map(File::Match));
        let merge = |ours: &File, stored: &File| change.merge(ours, stored);
        let Outcome { now, beside, .. } =
            store(&self.storage, sent.clone(), expected, merge).await?;
        if now != sent {
            self.sender.send(Merged { sent, now, beside });
        }
        Ok(())
    }

    async fn remove(&self, copy: &Referee) -> Result<(), StorageError> {
        let (key, mut expected) = (Key::Match(copy.id()).to_string(), copy.to_save());
        while let Swap::Found(Some(found)) = self.storage.swap(&key, Some(&expected), None).await? {
            let Ok(theirs) = Referee::from_save(&found) else { break };
            if !copy.covers(&theirs) {
                let (sent, now) = (File::Match(copy.clone()), File::Match(theirs));
                self.sender.send(Merged { sent, now, beside: None });
                break;
            }
            expected = found;
        }
        Ok(())
    }
}

impl Job {
    fn subject(&self) -> Option<Key<'_>> {
        let key = match self {
            Self::Store(change) => change.file.key(),
            Self::Remove(copy) => Key::Match(copy.id()),
            Self::Delete(key) => *key,
            Self::SetAside(key, _) => Key::parse(key)?,
            Self::Reread(_) => return None,
        };
        Some(key.subject())
    }
}
