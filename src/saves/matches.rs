//! Saved matches and their results, and the match on the table when another copy has more of it.

use bevy::prelude::*;
use mancala_referee::Referee;
use mancala_rules::Match;
use mancala_saves::{File, News};

use super::{Found, Heard, Saves};
use crate::{
    language::Language,
    platform,
    table::{ActiveMatch, PlayMatch},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    let is_read = |history: Res<History>| history.is_read;
    app.init_resource::<SavedMatches>()
        .init_resource::<History>()
        .add_systems(Startup, tidy)
        .add_systems(Update, tidy.run_if(is_read.and_then(run_once)))
        .add_observer(save)
        .add_observer(delete)
        .add_observer(keep_variation)
        .add_observer(take_in)
        .add_observer(catch_up)
        .add_observer(|_: On<RereadMatches>, saves: Res<Saves>| saves.reread());
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct SavedMatches(mancala_saves::SavedMatches);

#[derive(Resource, Default, Deref, DerefMut)]
pub struct History(mancala_saves::History);

/// Saves the match on the table, and puts a new result in the history.
#[derive(Event)]
pub struct SaveMatch;

#[derive(Event)]
pub struct DeleteMatch(pub u64);

/// Adds a line from the start to the match with this id, and to its result.
#[derive(Event)]
pub struct KeepVariation {
    pub id: u64,
    pub line: Match,
    /// The record to save it with, if that was opened only to be reviewed.
    pub opened: Option<Box<Referee>>,
}

/// Looks for what other windows have saved meanwhile.
#[derive(Event)]
pub struct RereadMatches;

fn tidy(mut saved: ResMut<SavedMatches>, history: Res<History>, saves: Res<Saves>) {
    saved.tidy(&history, &saves);
}

fn save(
    _: On<SaveMatch>,
    mut active: ResMut<ActiveMatch>,
    mut saved: ResMut<SavedMatches>,
    mut history: ResMut<History>,
    saves: Res<Saves>,
) {
    if !active.is_backdrop() && saved.latest() != Some(&active) {
        let id = active.lasting_id();
        let saved_at = saved.save(&active, id, platform::unix_millis(), &mut history, &saves);
        active.set_save_identity(id, saved_at);
    }
}

fn delete(delete: On<DeleteMatch>, mut saved: ResMut<SavedMatches>, saves: Res<Saves>) {
    saved.delete(delete.0, &saves);
}

fn keep_variation(
    kept: On<KeepVariation>,
    mut saved: ResMut<SavedMatches>,
    mut history: ResMut<History>,
    saves: Res<Saves>,
) {
    kept.opened.iter().for_each(|opened| saved.make_place_for(opened));
    saved.keep_variation(kept.id, &kept.line, &saves);
    history.keep_variation(kept.id, &kept.line, &saves);
}

fn take_in(found: On<Found>, mut saved: ResMut<SavedMatches>) {
    if let File::Match(copy) = &found.0 {
        saved.take_in(copy);
    }
}

fn catch_up(
    heard: On<Heard>,
    mut commands: Commands,
    mut saved: ResMut<SavedMatches>,
    mut active: ResMut<ActiveMatch>,
    mut notices: ResMut<Notices>,
    language: Res<Language>,
) {
    match &heard.0 {
        News::MatchMerged(merged) if saved.catch_up(merged) => {
            if let Some(notice) = merged.notice(language.words()) {
                notices.tell(notice);
            }
            match active.id() == merged.sent.id() {
                true if merged.went_on() => commands.trigger(PlayMatch(merged.now.clone())),
                true => active.set_save_identity(merged.now.id(), merged.now.saved_at()),
                false => {}
            }
        }
        News::Restored(..) => {
            let fuller = saved.find(active.id()).filter(|it| it.saved_at() != active.saved_at());
            if let Some(fuller) = fuller {
                commands.trigger(PlayMatch(fuller.clone()));
            }
        }
        _ => {}
    }
}
