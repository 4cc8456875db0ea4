//! Keeps matches, settings, the history and what has been solved.

pub mod format;
mod history;
mod key;
mod solved;

use std::cmp::Reverse;

use bevy::prelude::*;
use format::Unusable;
pub use history::{History, Played};
pub use key::Key;
pub use solved::{Solve, Solved};

use crate::{
    notice::Notices,
    platform::{self, Arrival, Request, StorageJob, Stored},
    play::{ActiveMatch, MatchChanged},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SavedMatches>()
        .add_plugins((history::plugin, solved::plugin))
        .add_systems(Startup, load)
        .add_systems(PostUpdate, save_settings.run_if(resource_changed::<Settings>))
        .add_observer(save_match)
        .add_observer(set_aside)
        .add_observer(warn_once);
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

    /// Whether no match has been chosen yet, so that the one on the table is only a backdrop.
    pub fn is_first_start(&self, active: &ActiveMatch) -> bool {
        self.matches.is_empty() && !active.is_demo()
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
    mut commands: Commands,
    mut stored: ResMut<Stored>,
    mut saved: ResMut<SavedMatches>,
    mut settings: ResMut<Settings>,
    mut solved: ResMut<Solved>,
    mut requests: MessageWriter<Request>,
) {
    let mut matches = Vec::new();
    for (key, text) in stored.0.drain(..) {
        let read = text.map_err(Unusable::Damaged).and_then(|text| match Key::parse(&key) {
            Some(Key::Settings) => format::read_settings(&text).map(|read| *settings = read),
            Some(Key::Solved(id)) => format::read_solved(&text).map(|()| solved.add(id)),
            _ => format::read_match(&text).map(|read| matches.push(read)),
        });
        if let Err(why) = read {
            commands.trigger(SetAside { key, why });
        }
    }
    matches.sort_by_key(|&(_, saved_at)| Reverse(saved_at));
    saved.last_saved_at = matches.first().map_or(0, |&(_, saved_at)| saved_at);
    saved.matches = matches.into_iter().map(|(active, _)| active).collect();
    // Only now is it known that no other window has played on in them.
    for id in saved.prune() {
        requests.write(Request::Storage(StorageJob::Remove(Key::Match(id).to_string())));
    }
}

/// Something stored cannot be used, and must not be written over.
#[derive(Event)]
struct SetAside {
    key: String,
    why: Unusable,
}

fn set_aside(
    unusable: On<SetAside>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    let SetAside { key, why } = &*unusable;
    let what = match Key::parse(key) {
        Some(Key::Settings) => "The settings file",
        Some(Key::Solved(_)) => "The note of a lesson or puzzle",
        _ => "A saved match",
    };
    notices.tell(format!("{what} was set aside, untouched. It {why}"));
    if !platform::IN_BROWSER {
        eprintln!("mancala: {key}.ron was set aside. It {why}");
    }
    requests.write(Request::Storage(StorageJob::SetAside(key.clone())));
}

fn save_match(
    _: On<MatchChanged>,
    mut history: ResMut<History>,
    active: Res<ActiveMatch>,
    mut saved: ResMut<SavedMatches>,
    mut requests: MessageWriter<Request>,
) {
    if !active.is_kept() || saved.latest() == Some(&active) {
        return;
    }
    // The clock can be set back, but the order of saves must hold.
    saved.last_saved_at = platform::unix_millis().max(saved.last_saved_at.saturating_add(1));
    let text = format::write_match(&active, saved.last_saved_at);
    if saved.all().any(|was| was.id == active.id && has_new_result(&active, was, &history)) {
        requests.write(Key::Played(active.id).put(text.clone()));
        history.add([Played::new(&active, saved.last_saved_at, text.clone())]);
    }
    requests.write(Key::Match(active.id).put(text));
    saved.matches.retain(|other| other.id != active.id);
    saved.matches.insert(0, active.clone());
    saved.prune();
}

/// Redo can bring back a result that is already kept, or one that came in a finished record.
fn has_new_result(now: &ActiveMatch, was: &ActiveMatch, history: &History) -> bool {
    let is_kept = || history.open(now.id).is_some_and(|kept| kept.game == now.game);
    let was_opened = was.record.as_ref().is_some_and(|record| *record.game() == now.game);
    now.position().is_over() && !was_opened && !is_kept()
}

fn save_settings(
    settings: Res<Settings>,
    mut past_first_frame: Local<bool>,
    mut requests: MessageWriter<Request>,
) {
    // The first change is the loading of them.
    if std::mem::replace(&mut *past_first_frame, true) {
        requests.write(Key::Settings.put(format::write_settings(&settings)));
    }
}

fn warn_once(arrival: On<Arrival>, mut warned: Local<bool>, mut notices: ResMut<Notices>) {
    if let Arrival::StorageFailed(cause) = &*arrival
        && !std::mem::replace(&mut *warned, true)
    {
        notices.tell(format!("You can play on, but nothing is being saved: {cause}"));
    }
}
