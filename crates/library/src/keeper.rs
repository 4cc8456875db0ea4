//! Reads, imports and removes files in the background, a little at a time.

use std::{collections::HashSet, mem::take, time::Duration};

use async_channel::Receiver;
use mancala_referee::format::VERSION;
use mancala_rules::{Fault, FileScan};
use mancala_saves::{Storage, StorageError};

use crate::{File, Game, Head, file::Part, game::fingerprint, storing::Shelves};

/// A page's one thread is given back after this many milliseconds of work.
const SLICE: u64 = 12;
/// Where finding a file's games ends and reading them ends, as shares of an import. Then it is stored.
const SCANNED: f32 = 0.15;
const READ: f32 = 0.9;
/// No file of the largest size has more, so a head that says otherwise is damaged.
const MOST_PARTS: usize = 10_000;
/// Files are dropped for the sake of saves until this many parts have gone.
const PARTS_TO_FREE: usize = 16;

/// What the keeper is asked to do.
pub enum Job {
    /// Read the stored files that have not been read yet.
    Load,
    /// Read and keep a file's text.
    Import {
        /// Empty if it was pasted.
        name: String,
        /// OGN or PGN.
        text: String,
    },
    /// Remove a file from storage.
    Remove(Head),
    /// Saves have run out of room, so give them the room of the oldest files.
    MakeRoom,
}

/// What comes of the jobs.
pub enum News {
    /// Storage holds files. They are read only when they are asked for.
    HasFiles,
    /// From 0 to 1.
    Progress(f32),
    /// The end of [`Job::Load`].
    Loaded(Vec<File>),
    /// Some of this file's games could not be read.
    Damaged(Head),
    /// The end of [`Job::Import`]. Only a file that is over a limit is refused.
    Imported(Result<Imported, Fault>),
    /// This file was taken out of storage to make room.
    Dropped(Head),
    /// This file is still in storage.
    NotRemoved(Head, StorageError),
}

/// What a file's text held. Games go by their numbers in it.
pub struct Imported {
    /// Its sound games, if it has any.
    pub file: Option<File>,
    /// How many games it leaves out, because each stood in the text before, word for word.
    pub repeats: usize,
    /// Why they were not stored.
    pub not_kept: Option<StorageError>,
    /// The games that cannot be opened.
    pub faults: Vec<(usize, Fault)>,
    /// The faults that kept no game from opening.
    pub warnings: Vec<(usize, Fault)>,
}

/// Does the library's slow work.
pub struct Keeper<S> {
    shelves: Shelves<S>,
    jobs: Receiver<Job>,
    tell: Box<dyn Fn(News) + Send + Sync>,
    now: fn() -> u64,
    paused_at: u64,
    /// The ids of the files that the game has been given.
    given: HashSet<u64>,
}

impl<S: Storage> Keeper<S> {
    /// `now` gives milliseconds since 1970.
    pub fn new(
        storage: S,
        jobs: Receiver<Job>,
        now: fn() -> u64,
        tell: impl Fn(News) + Send + Sync + 'static,
    ) -> Self {
        let (shelves, tell) = (Shelves(storage), Box::new(tell));
        Self { shelves, jobs, tell, now, paused_at: 0, given: HashSet::new() }
    }

    /// Does the jobs in order until their channel is closed. That cuts a long reading short.
    pub async fn work(mut self) {
        if !self.heads().await.is_empty() {
            (self.tell)(News::HasFiles);
        }
        while let Ok(job) = self.jobs.recv().await {
            self.paused_at = (self.now)();
            let news = match job {
                Job::Load => self.load().await.map(News::Loaded),
                Job::Import { name, text } => self.import(name, text).await.map(News::Imported),
                Job::Remove(head) => {
                    self.given.remove(&head.id);
                    let fault = self.shelves.remove(&head).await.err();
                    fault.map(|fault| News::NotRemoved(head, fault))
                }
                Job::MakeRoom => {
                    self.make_room().await;
                    None
                }
            };
            news.into_iter().for_each(&self.tell);
        }
    }

    /// Storage that does not work is reported when something is saved.
    async fn heads(&self) -> Vec<Head> {
        let mut heads = self.shelves.heads().await.unwrap_or_default();
        for head in heads.iter_mut().filter(|head| head.parts > MOST_PARTS) {
            (head.version, head.parts) = (0, 0);
        }
        heads
    }

    /// Lets a frame be drawn if it is time. `None` once the game has closed.
    async fn pause(&mut self, progress: f32) -> Option<()> {
        if (self.now)().abs_diff(self.paused_at) < SLICE {
            return Some(());
        }
        (self.tell)(News::Progress(progress));
        S::wait(Duration::ZERO).await;
        self.paused_at = (self.now)();
        (!self.jobs.is_closed()).then_some(())
    }

    async fn load(&mut self) -> Option<Vec<File>> {
        let mut heads = self.heads().await;
        heads.retain(|head| self.given.insert(head.id));
        let (all, mut done) = (heads.iter().map(|head| head.parts).sum::<usize>(), 0);
        let mut files = Vec::new();
        for head in heads {
            let mut parts = Vec::new();
            for number in 0..head.parts {
                let text = self.shelves.part(head.id, number).await;
                parts.extend(text.and_then(|text| Part::read(&text).ok()));
                done += 1;
                self.pause(done as f32 / all as f32).await?;
            }
            if head.version == 0 || parts.len() < head.parts {
                (self.tell)(News::Damaged(head.clone()));
            }
            files.push(File { head, is_kept: true, parts });
        }
        Some(files)
    }

    async fn import(&mut self, name: String, text: String) -> Option<Result<Imported, Fault>> {
        let scan = FileScan::new(&text);
        drop(text);
        let scanned = match scan {
            Ok(mut scan) => {
                while let Some(share) = scan.advance() {
                    self.pause(share * SCANNED).await?;
                }
                scan.finish()
            }
            Err(fault) => Err(fault),
        };
        let records = match scanned {
            Ok(records) => records,
            Err(fault) => return Some(Err(fault.into())),
        };
        let (mut faults, mut warnings) = (Vec::new(), Vec::new());
        let (mut parts, mut part) = (Vec::new(), Part::default());
        let (mut seen, mut id) = (HashSet::new(), 0_u64);
        for number in 1..=records.count() {
            let read = records.read(number - 1).map_err(Fault::from);
            match read.and_then(|it| Ok((Game::new(number, &it.record)?, it))) {
                Ok((game, reading)) => {
                    warnings.extend(reading.warnings.into_iter().map(|fault| (number, fault)));
                    let whole = fingerprint([&*game.link]);
                    if seen.insert(whole) {
                        id = id.rotate_left(1).wrapping_add(whole);
                        part.add(game, reading.record.game());
                    }
                }
                Err(fault) => faults.push((number, fault)),
            }
            if part.is_full() || number == records.count() && !part.games.is_empty() {
                parts.push(take(&mut part).indexed().expect("its moves have just been played"));
            }
            let share = number as f32 / records.count() as f32;
            self.pause(SCANNED + share * (READ - SCANNED)).await?;
        }
        let repeats = records.count() - faults.len() - seen.len();
        let (mut file, mut not_kept) = (None, None);
        if !parts.is_empty() {
            let head =
                Head { version: VERSION, id, name, opened_at: (self.now)(), parts: parts.len() };
            not_kept = self.keep(&head, &parts).await.err();
            self.given.insert(id);
            file = Some(File { head, is_kept: not_kept.is_none(), parts });
        }
        Some(Ok(Imported { file, repeats, not_kept, faults, warnings }))
    }

    /// Stores all of a file and leaves room for saves, or else leaves storage as it was.
    async fn keep(&mut self, head: &Head, parts: &[Part]) -> Result<(), StorageError> {
        let was_there = self.heads().await.iter().any(|known| known.id == head.id);
        let mut outcome = self.shelves.begin(head).await;
        for (number, part) in parts.iter().enumerate() {
            if outcome.is_ok() {
                outcome = self.shelves.put_part(head.id, number, &part.text()).await;
                // Even if the game is closing, so that the file is whole.
                _ = self.pause(READ + (1.0 - READ) * number as f32 / parts.len() as f32).await;
            }
        }
        _ = self.shelves.release().await;
        match outcome {
            Err(_) if was_there => Ok(()),
            Err(fault) => {
                _ = self.shelves.remove(head).await;
                Err(fault)
            }
            Ok(()) => Ok(()),
        }
    }

    async fn make_room(&mut self) {
        let mut freed = 0;
        for head in self.heads().await {
            if freed < PARTS_TO_FREE && self.shelves.remove(&head).await.is_ok() {
                freed += head.parts;
                (self.tell)(News::Dropped(head));
            }
        }
    }
}
