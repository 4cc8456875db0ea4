//! Keeps matches and settings. Each match has a key of its own, so that two windows or tabs
//! playing different matches never overwrite each other.

pub mod format;

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    notice::Notices,
    platform::{self, Arrival, Request, StorageJob, Stored},
    play::{ActiveMatch, MatchChanged},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SavedMatches>()
        .add_systems(Startup, load)
        .add_systems(PostUpdate, save_settings.run_if(resource_changed::<Settings>))
        .add_observer(save_match)
        .add_observer(warn_once);
}

const SETTINGS_KEY: &str = "settings";
const MATCH_PREFIX: &str = "match-";

/// Whether a key is one of the game's own. Nothing else in the data folder is touched.
#[cfg(not(target_arch = "wasm32"))]
pub fn is_key(key: &str) -> bool {
    let id = key.strip_prefix(MATCH_PREFIX).filter(|id| id.len() == 16);
    key == SETTINGS_KEY || id.is_some_and(|id| u64::from_str_radix(id, 16).is_ok())
}

fn match_key(id: u64) -> String {
    format!("{MATCH_PREFIX}{id:016x}")
}

/// The match that was played last, then the unfinished ones, newest first.
#[derive(Resource, Default)]
pub struct SavedMatches {
    matches: Vec<ActiveMatch>,
    last_saved_at: u64,
}

impl SavedMatches {
    pub const MOST_UNFINISHED: usize = 10;

    pub fn latest(&self) -> Option<&ActiveMatch> {
        self.matches.first()
    }

    pub fn all(&self) -> impl Iterator<Item = &ActiveMatch> {
        self.matches.iter()
    }

    /// Those that can be resumed in place of `active`.
    pub fn unfinished(&self, active: &ActiveMatch) -> impl Iterator<Item = &ActiveMatch> {
        self.all().filter(|other| other.id != active.id && other.is_under_way())
    }

    /// Forgets what nobody could resume, and returns those ids.
    fn prune(&mut self) -> Vec<u64> {
        let mut kept = 0;
        let surplus = |other: &mut ActiveMatch| {
            kept += usize::from(other.is_under_way());
            !other.is_under_way() || kept > Self::MOST_UNFINISHED
        };
        let older = self.matches.len().min(1)..;
        self.matches.extract_if(older, surplus).map(|other| other.id).collect()
    }
}

fn load(
    mut stored: ResMut<Stored>,
    mut saved: ResMut<SavedMatches>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    let mut matches = Vec::new();
    for (key, text) in stored.0.drain(..) {
        let read = text.map_err(format::Unusable::Damaged).and_then(|text| {
            match key.as_str() {
                SETTINGS_KEY => *settings = format::read_settings(&text)?,
                _ => matches.push(format::read_match(&text)?),
            }
            Ok(())
        });
        if let Err(why) = read {
            let what = if key == SETTINGS_KEY { "The settings file" } else { "A saved match" };
            notices.tell(format!("{what} was set aside, untouched. It {why}"));
            if !platform::IN_BROWSER {
                eprintln!("mancala: {key}.ron was set aside. It {why}");
            }
            requests.write(Request::Storage(StorageJob::SetAside(key)));
        }
    }
    matches.sort_by_key(|&(_, saved_at)| Reverse(saved_at));
    saved.last_saved_at = matches.first().map_or(0, |&(_, saved_at)| saved_at);
    saved.matches = matches.into_iter().map(|(active, _)| active).collect();
    // Only now is it known that no other window has played on in them.
    for id in saved.prune() {
        requests.write(Request::Storage(StorageJob::Remove(match_key(id))));
    }
}

fn save_match(
    _: On<MatchChanged>,
    active: Res<ActiveMatch>,
    mut saved: ResMut<SavedMatches>,
    mut requests: MessageWriter<Request>,
) {
    if active.is_demo() || saved.latest() == Some(&active) {
        return;
    }
    // The clock can be set back, but the order of saves must hold.
    saved.last_saved_at = platform::unix_millis().max(saved.last_saved_at.saturating_add(1));
    let text = format::write_match(&active, saved.last_saved_at);
    requests.write(Request::Storage(StorageJob::Put(match_key(active.id), text)));
    saved.matches.retain(|other| other.id != active.id);
    saved.matches.insert(0, active.clone());
    saved.prune();
}

fn save_settings(
    settings: Res<Settings>,
    mut past_first_frame: Local<bool>,
    mut requests: MessageWriter<Request>,
) {
    // The first change is the loading of them.
    if std::mem::replace(&mut *past_first_frame, true) {
        let text = format::write_settings(&settings);
        requests.write(Request::Storage(StorageJob::Put(SETTINGS_KEY.into(), text)));
    }
}

fn warn_once(arrival: On<Arrival>, mut warned: Local<bool>, mut notices: ResMut<Notices>) {
    if let Arrival::StorageFailed(cause) = &*arrival
        && !std::mem::replace(&mut *warned, true)
    {
        notices.tell(format!("You can play on, but nothing is being saved: {cause}"));
    }
}
