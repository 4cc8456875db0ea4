//! One file with everything that is kept. Restoring it adds to what is here, and removes nothing.

use std::collections::BTreeSet;

use bevy::prelude::*;
use mancala_referee::Referee;
use mancala_text::say;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

use super::{History, Key, Loaded, SavedMatches, Solved, format, history, trouble::storage_fault};
use crate::{
    language::Language,
    platform::{self, Background, Post, Request, Storage, StorageError, Swap},
    settings::Settings,
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(back_up)
        .add_observer(hand_over)
        .add_observer(restore)
        .add_observer(tell_the_outcome);
}

const VERSION: u32 = 1;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct BackUp;

/// The text of a backup.
#[derive(Event)]
pub struct Restore(pub String);

#[derive(Event)]
struct BackupMade(String);

#[derive(Serialize, Deserialize)]
struct Backup {
    mancala_backup: u32,
    /// Keys and their texts. A key stands twice if storage and this window differ on it.
    files: BTreeSet<(String, String)>,
}

pub fn is_backup(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"mancala_backup\"")
}

/// Storage has what other windows saved. This window has what storage failed to take.
fn back_up(
    _: On<BackUp>,
    saved: Res<SavedMatches>,
    history: Res<History>,
    solved: Res<Solved>,
    settings: Res<Settings>,
    storage: Res<Storage>,
    post: Res<Post>,
) {
    let matches = saved.all().map(|copy| (Key::Match(copy.id()), copy.to_save()));
    let played = history.played.iter().map(|it| (Key::Played(it.id), it.text.clone()));
    let known = matches.chain(played).chain([(Key::Settings, format::write_settings(&settings))]);
    let mut files: BTreeSet<_> = known.map(|(key, text)| (key.to_string(), text)).collect();
    let mut unstored: BTreeSet<_> = solved.ids().map(|id| Key::Solved(id).to_string()).collect();
    let (storage, post) = (storage.clone(), post.clone());
    let work = async move {
        for (key, text) in storage.read(&Key::ALL).await.unwrap_or_default() {
            if let (Some(Key::Match(_) | Key::Played(_) | Key::Solved(_)), Ok(text)) =
                (Key::parse(&key), text)
            {
                unstored.remove(&key);
                files.insert((key, text));
            }
        }
        let now = platform::unix_millis();
        files.extend(unstored.into_iter().map(|key| (key, format::write_solved(now))));
        let backup = Backup { mancala_backup: VERSION, files };
        post.send(BackupMade(serde_json::to_string_pretty(&backup).expect("these are strings")));
    };
    Background::spawn(work).detach();
}

fn hand_over(mut made: On<BackupMade>, mut requests: MessageWriter<Request>) {
    let name = format!("mancala-backup-{}.json", platform::local_time());
    requests.write(Request::SaveFile { name, text: std::mem::take(&mut made.0) });
}

fn restore(
    restore: On<Restore>,
    storage: Res<Storage>,
    post: Res<Post>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    #[derive(Deserialize)]
    struct Versioned {
        mancala_backup: u32,
    }
    let version = serde_json::from_str(&restore.0).map(|it: Versioned| it.mancala_backup);
    let words = language.words();
    match (version, serde_json::from_str::<Backup>(&restore.0)) {
        (Ok(newer), _) if newer > VERSION => {
            notices.tell(say!(words, "backup-is-newer", version = newer))
        }
        (_, Err(cause)) => notices.tell(say!(words, "backup-is-damaged", line = cause.line())),
        (_, Ok(backup)) => {
            notices.tell(say!(words, "restoring"));
            Background::spawn(merge(backup, storage.clone(), post.clone())).detach();
        }
    }
}

#[derive(Event)]
struct Restored(Tally, Result<(), StorageError>);

/// How much of each kind was added.
#[derive(Default)]
struct Tally {
    matches: usize,
    played: usize,
    solved: usize,
    settings: usize,
    unusable: usize,
}

async fn merge(backup: Backup, storage: Storage, post: Post) {
    let mut tally = Tally::default();
    let mut outcome = Ok(());
    for (key, text) in &backup.files {
        outcome = merge_file(&storage, key, text, &mut tally).await;
        if outcome.is_err() {
            break;
        }
    }
    if let Ok(mut entries) = storage.read(&Key::AT_START).await {
        entries.retain(|(key, _)| tally.settings > 0 || *key != Key::Settings.to_string());
        post.send(Loaded(entries));
    }
    history::read(storage, post.clone()).await;
    post.send(Restored(tally, outcome));
}

fn tell_the_outcome(restored: On<Restored>, language: Res<Language>, mut notices: ResMut<Notices>) {
    let (words, Restored(tally, outcome)) = (language.words(), &*restored);
    let verdict = match outcome {
        Ok(()) => say!(words, "restored", unusable = tally.unusable),
        Err(cause) => say!(words, "restored-in-part", cause = storage_fault(words, cause)),
    };
    let added = say!(
        words,
        "restore-added",
        matches = tally.matches,
        played = tally.played,
        solved = tally.solved
    );
    notices.tell(words.sentences([verdict, added]));
}

async fn merge_file(
    storage: &Storage,
    name: &str,
    text: &str,
    tally: &mut Tally,
) -> Result<(), StorageError> {
    let add_if_absent = async || Ok(storage.swap(name, None, Some(text)).await? == Swap::Done);
    let (count, added) = match (Key::parse(name), Referee::from_save(text)) {
        (Some(Key::Match(_)), Ok(copy)) => {
            (&mut tally.matches, add_unfinished(storage, copy).await?)
        }
        (Some(Key::Played(_)), Ok(copy)) => {
            (&mut tally.played, add(storage, Key::Played, copy).await?)
        }
        (Some(Key::Solved(_)), _) if format::read_solved(text).is_ok() => {
            (&mut tally.solved, add_if_absent().await?)
        }
        (Some(Key::Settings), _) if format::read_settings(text).is_ok() => {
            (&mut tally.settings, add_if_absent().await?)
        }
        _ => (&mut tally.unusable, true),
    };
    *count += usize::from(added);
    Ok(())
}

/// A match may have been played to its end here since the backup was made.
async fn add_unfinished(storage: &Storage, mut copy: Referee) -> Result<bool, StorageError> {
    if !copy.is_under_way() {
        return Ok(false);
    }
    let results = storage.read(&[&Key::Played(copy.id()).to_string()]).await?;
    let result = results.into_iter().find_map(|(_, text)| Referee::from_save(&text.ok()?).ok());
    match result.filter(|_| !copy.has_ended()) {
        Some(result) if result.covers(&copy) => return Ok(false),
        Some(_) => give_spare_id(&mut copy),
        None => {}
    }
    add(storage, Key::Match, copy).await
}

/// Tells whether storage gained anything. Where two copies went different ways, both are kept.
async fn add(
    storage: &Storage,
    key: fn(u64) -> Key<'static>,
    mut copy: Referee,
) -> Result<bool, StorageError> {
    let mut expected = None;
    loop {
        let (key, text) = (key(copy.id()).to_string(), copy.to_save());
        let Swap::Found(found) = storage.swap(&key, expected.as_deref(), Some(&text)).await? else {
            return Ok(true);
        };
        expected = match found.as_deref().map(Referee::from_save) {
            Some(Ok(here)) if here.covers(&copy) => return Ok(false),
            Some(Ok(here)) if copy.covers(&here) => found,
            Some(_) => {
                give_spare_id(&mut copy);
                None
            }
            None => None,
        };
    }
}

/// The same each time, so that restoring a backup twice adds nothing.
fn give_spare_id(copy: &mut Referee) {
    copy.file_as(ChaCha8Rng::seed_from_u64(copy.id()).random(), copy.saved_at());
}
