//! The saved matches, as this window knows them.

use bevy::prelude::*;
use mancala_referee::Referee;
use mancala_text::say;

use super::{File, Found, History, Job, Key, Merged, Writer, writer::Change};
use crate::{
    language::Language,
    platform,
    table::{ActiveMatch, PlayMatch},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    let is_read = |history: Res<History>| history.is_read;
    app.init_resource::<SavedMatches>()
        .add_systems(Update, tidy_the_explored.run_if(is_read.and_then(run_once)))
        .add_observer(save)
        .add_observer(delete)
        .add_observer(take_in)
        .add_observer(catch_up)
        .add_observer(|_: On<RereadMatches>, writer: Res<Writer>| {
            writer.send(Job::Reread(&[Key::MATCHES, Key::LIVE, Key::SETTINGS]))
        });
}

/// Newest first.
#[derive(Resource, Default)]
pub struct SavedMatches(Vec<Referee>);

/// Saves the match on the table, and puts a new result in the history.
#[derive(Event)]
pub struct SaveMatch;

#[derive(Event)]
pub struct DeleteMatch(pub u64);

/// Looks for what other windows have saved meanwhile.
#[derive(Event)]
pub struct RereadMatches;

impl SavedMatches {
    pub fn latest(&self) -> Option<&Referee> {
        self.0.first()
    }

    pub fn all(&self) -> impl Iterator<Item = &Referee> {
        self.0.iter()
    }

    pub fn find(&self, id: u64) -> Option<&Referee> {
        self.all().find(|copy| copy.id() == id)
    }

    /// Those that can be resumed in place of `active`.
    pub fn unfinished(&self, active: &Referee) -> impl Iterator<Item = &Referee> {
        self.all().filter(|other| other.id() != active.id() && other.is_under_way())
    }

    pub(super) fn put(&mut self, copy: Referee) {
        self.remove(copy.id());
        self.0.insert(self.0.partition_point(|other| other.saved_at() > copy.saved_at()), copy);
    }

    fn remove(&mut self, id: u64) -> Option<Referee> {
        Some(self.0.remove(self.0.iter().position(|copy| copy.id() == id)?))
    }

    /// Removes some of the earlier matches that cannot be resumed: those that ended, and those
    /// never begun.
    fn tidy(&mut self, writer: &Writer, can_go: impl Fn(&Referee) -> bool) {
        let earlier = self.0.len().min(1)..;
        for spent in self.0.extract_if(earlier, |copy| !copy.is_under_way() && can_go(copy)) {
            writer.send(Job::Remove(spent.into()));
        }
    }
}

pub(super) fn tidy(mut saved: ResMut<SavedMatches>, writer: Res<Writer>) {
    saved.tidy(&writer, |copy| !copy.is_explored());
}

/// A match that was opened finished has no result in the history to hold its variations.
fn tidy_the_explored(mut saved: ResMut<SavedMatches>, history: Res<History>, writer: Res<Writer>) {
    saved.tidy(&writer, |copy| {
        let has_its_lines = |result: Referee| result.clone().with_variations_of(copy) == result;
        copy.is_explored() && history.open(copy.id()).is_some_and(has_its_lines)
    });
}

fn save(
    _: On<SaveMatch>,
    mut history: ResMut<History>,
    mut active: ResMut<ActiveMatch>,
    mut saved: ResMut<SavedMatches>,
    writer: Res<Writer>,
) {
    let known = saved.find(active.id());
    if active.is_backdrop() || saved.latest() == Some(&active) {
        return;
    }
    let has_new_result = known.is_some_and(|was| has_new_result(&active, was));
    let previous = known.filter(|known| known.saved_at() == active.saved_at()).cloned();
    // The clock can be set back, but the order of saves must hold.
    let after_latest = saved.latest().map_or(0, |latest| latest.saved_at().saturating_add(1));
    let id = active.lasting_id();
    active.set_save_identity(id, platform::unix_millis().max(after_latest));
    if has_new_result {
        history.keep(active.clone(), &writer);
    }
    saved.put(active.clone());
    writer.send(Job::Store(Change { file: File::Match(active.clone()), previous }.into()));
}

/// Redo can bring back a result that came in a finished record.
fn has_new_result(now: &Referee, was: &Referee) -> bool {
    let was_opened = was.source().is_some_and(|record| record.game() == now.game());
    now.position().is_over() && now.game() != was.game() && !was_opened
}

fn delete(delete: On<DeleteMatch>, mut saved: ResMut<SavedMatches>, writer: Res<Writer>) {
    if let Some(copy) = saved.remove(delete.0) {
        writer.send(Job::Remove(copy.into()));
    }
}

/// A reading can be older than a save that this window has made since it began.
fn take_in(found: On<Found>, mut saved: ResMut<SavedMatches>) {
    if let File::Match(copy) = &found.0
        && saved.find(copy.id()).is_none_or(|known| known.saved_at() < copy.saved_at())
    {
        saved.put(copy.clone());
    }
}

fn catch_up(
    merged: On<Merged>,
    mut commands: Commands,
    mut saved: ResMut<SavedMatches>,
    mut active: ResMut<ActiveMatch>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    let Merged { sent: File::Match(sent), now: File::Match(now), beside } = &*merged else {
        return;
    };
    let theirs = if let Some(File::Match(theirs)) = beside { Some(theirs) } else { None };
    // If this window has gone on since, its next save settles the matter.
    let is_later = |known: &Referee| {
        known.saved_at() != sent.saved_at() && known != now && Some(known) != theirs
    };
    if saved.find(sent.id()).is_some_and(is_later) {
        return;
    }
    let went_on = !now.is_unchanged_from(sent);
    saved.put(now.clone());
    if let Some(theirs) = theirs {
        saved.put(theirs.clone());
        notices.tell(say!(language.words(), "both-are-kept"));
    } else if went_on {
        notices.tell(say!(language.words(), "went-on-elsewhere"));
    }
    match active.id() == sent.id() {
        true if went_on => commands.trigger(PlayMatch(now.clone())),
        true => active.set_save_identity(now.id(), now.saved_at()),
        false => {}
    }
}
