//! The player's finished matches, indexed for the explorer a few in each frame.

use std::collections::HashSet;

use bevy::prelude::*;
use mancala_library::{GameResult, Index};
use mancala_saves::Played;

use crate::{platform::Awake, saves::History};

const MATCHES_A_FRAME: usize = 16;

#[derive(Resource, Default)]
pub struct OwnGames {
    pub indexes: Vec<Index>,
    /// An undo can give a match another result, which has a later time.
    indexed: HashSet<(u64, u64)>,
}

fn key(played: &Played) -> (u64, u64) {
    (played.id, played.ended_at)
}

pub fn keep_up(mut own: ResMut<OwnGames>, history: Res<History>, mut awake: ResMut<Awake>) {
    let is_indexed = |own: &OwnGames, played: &Played| own.indexed.contains(&key(played));
    if history.is_changed()
        && history.played.iter().filter(|it| is_indexed(&own, it)).count() < own.indexed.len()
    {
        *own = default();
    }
    if own.indexed.len() < history.played.len() {
        let waiting = history.played.iter().filter(|it| !is_indexed(&own, it));
        let next = Vec::from_iter(waiting.take(MATCHES_A_FRAME));
        let opened = next.iter().filter_map(|played| history.open(played.id));
        own.indexes
            .push(Index::new(opened.map(|it| (it.game().clone(), GameResult::of(it.result())))));
        own.indexed.extend(next.into_iter().map(key));
        awake.stay();
    }
}
