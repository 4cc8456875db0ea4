//! Adds what a backup holds to what is here. No move is ever lost by it.

use bevy::prelude::*;
use mancala_text::say;
use serde::Deserialize;

use super::{
    File, Key, Loaded, SavedMatches,
    backup::{Backup, VERSION},
    history,
    store::{Outcome, find, store},
    trouble::storage_fault,
};
use crate::{
    language::Language,
    platform::{Background, EventSender, Storage, StorageError},
    table::{ActiveMatch, PlayMatch},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore).add_observer(tell_the_outcome).add_observer(catch_up);
}

/// The text of a backup.
#[derive(Event)]
pub struct Restore(pub String);

fn restore(
    restore: On<Restore>,
    storage: Res<Storage>,
    sender: Res<EventSender>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    #[derive(Deserialize)]
    struct Versioned {
        mancala_backup: u32,
    }
    let backup = serde_json::from_str::<Backup>(&restore.0);
    // A newer backup's other fields may mean anything.
    let version = match &backup {
        Ok(backup) => Ok(backup.mancala_backup),
        Err(_) => serde_json::from_str(&restore.0).map(|it: Versioned| it.mancala_backup),
    };
    let words = language.words();
    match (version, backup) {
        (Ok(newer), _) if newer > VERSION => {
            notices.tell(say!(words, "backup-is-newer", version = newer))
        }
        (_, Err(cause)) => notices.tell(say!(words, "backup-is-damaged", line = cause.line())),
        (_, Ok(backup)) => {
            notices.tell(say!(words, "restoring"));
            Background::spawn(merge(backup, storage.clone(), sender.clone())).detach();
        }
    }
}

#[derive(Event)]
struct Restored(Counts, Result<(), StorageError>);

/// How much of each kind was added.
#[derive(Default)]
struct Counts {
    matches: usize,
    played: usize,
    solved: usize,
    unusable: usize,
}

async fn merge(backup: Backup, storage: Storage, sender: EventSender) {
    let mut counts = Counts::default();
    let mut outcome = Ok(());
    for (key, text) in &backup.files {
        outcome = merge_file(&storage, key, text, &mut counts).await;
        if outcome.is_err() {
            break;
        }
    }
    if let Ok(entries) = storage.read(&Key::AT_START).await {
        sender.send(Loaded(entries));
    }
    history::read(storage, sender.clone()).await;
    sender.send(Restored(counts, outcome));
}

fn tell_the_outcome(restored: On<Restored>, language: Res<Language>, mut notices: ResMut<Notices>) {
    let (words, Restored(counts, outcome)) = (language.words(), &*restored);
    let verdict = match outcome {
        Ok(()) => say!(words, "restored", unusable = counts.unusable),
        Err(cause) => say!(words, "restored-in-part", cause = storage_fault(words, cause)),
    };
    let added = say!(
        words,
        "restore-added",
        matches = counts.matches,
        played = counts.played,
        solved = counts.solved
    );
    notices.tell(words.sentences([verdict, added]));
}

async fn merge_file(
    storage: &Storage,
    name: &str,
    text: &str,
    counts: &mut Counts,
) -> Result<(), StorageError> {
    let Some(Ok(mut file)) = Key::parse(name).map(|key| File::read(key, text)) else {
        counts.unusable += 1;
        return Ok(());
    };
    match &mut file {
        File::Match(copy) => {
            // It may have been played to its end here since the backup was made.
            let result = find(storage, Key::Played(copy.id())).await?;
            let is_over = matches!(result, Some(File::Played(result)) if result.covers(copy));
            let is_wanted = match is_over {
                true => copy.is_under_way() && copy.has_ended(),
                false => copy.is_under_way() || copy.is_explored(),
            };
            if !is_wanted {
                return Ok(());
            }
        }
        File::Played(result) => {
            // A match that is still under way here will come to a result of its own.
            let here = find(storage, Key::Match(result.id())).await?;
            if matches!(here, Some(File::Match(here)) if !here.has_ended()) {
                result.move_to_spare_id();
            }
        }
        File::Settings(_) | File::Live(_) | File::Solved(..) => {}
    }
    let Outcome { now, was, .. } = store(storage, file, None, |new, here| here.merge(new)).await?;
    let is_solved = |file: &File| matches!(file, File::Solved(_, it) if it.solution.is_some());
    match &now {
        _ if was.as_ref() == Some(&now) => {}
        File::Match(_) | File::Live(_) => counts.matches += 1,
        File::Played(_) => counts.played += 1,
        _ if is_solved(&now) && !was.as_ref().is_some_and(is_solved) => counts.solved += 1,
        File::Settings(_) | File::Solved(..) => {}
    }
    Ok(())
}

/// The match on the table may be one that the backup has more of.
fn catch_up(
    _: On<Restored>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    saved: Res<SavedMatches>,
) {
    if let Some(fuller) = saved.find(active.id()).filter(|it| it.saved_at() != active.saved_at()) {
        commands.trigger(PlayMatch(fuller.clone()));
    }
}
