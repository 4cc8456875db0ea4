//! Adds what a review explores to the match's save, and to its result in the history.

use bevy::prelude::*;
use mancala_rules::Match;

use super::{File, History, SavedMatches, Writer};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep);
}

/// A line from the start of the match with this id.
#[derive(Event)]
pub struct KeepVariation {
    pub id: u64,
    pub line: Match,
}

fn keep(
    kept: On<KeepVariation>,
    mut saved: ResMut<SavedMatches>,
    mut history: ResMut<History>,
    writer: Res<Writer>,
) {
    if let Some(mut copy) = saved.find(kept.id).cloned() {
        copy.keep_variation(&kept.line);
        // It is a later copy, but the match was played no later than it was.
        copy.set_save_identity(kept.id, copy.saved_at().saturating_add(1));
        saved.put(copy.clone());
        writer.store(File::Match(copy));
    }
    if let Some(mut result) = history.open(kept.id) {
        result.keep_variation(&kept.line);
        history.keep(result, &writer);
    }
}
