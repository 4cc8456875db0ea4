//! Finished matches, and the wins, draws and losses that they add up to.

use std::{
    cmp::{Ordering, Reverse},
    collections::BTreeMap,
};

use async_channel::Receiver;
use bevy::{platform::collections::HashSet, prelude::*, tasks::IoTaskPool};

use super::{SetAside, Unusable, format};
use crate::{
    Step,
    platform::{self, Arrival, Post, Request, StorageJob},
    play::{ActiveMatch, Aids},
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(Startup, ask_for_it)
        .add_observer(read_in_a_task)
        .add_systems(Update, take_what_was_read.in_set(Step::Play));
}

/// The browser reads this many matches between two frames.
const SLICE: usize = 25;

/// What the history's page says of a match.
pub struct Played {
    pub id: u64,
    /// Milliseconds since 1970.
    pub ended_at: u64,
    pub game: String,
    /// The title of the level that a lone person met, and its place on the ladder.
    pub level: Option<(usize, String)>,
    /// Each name and score, a lone person's first.
    pub sides: [(String, u8); 2],
    pub aids: Aids,
    /// The save, which is read again only to review it.
    text: String,
}

impl Played {
    pub(super) fn new(active: &ActiveMatch, ended_at: u64, text: String) -> Self {
        let near = active.near_side();
        let opponent = active.player(!near);
        let title = opponent.level().map(|level| level.title().to_owned());
        let side = |side| (Words::new(active).name(side), active.position().score().of(side));
        Self {
            id: active.id,
            ended_at,
            game: active.rules().name.clone(),
            level: opponent.rung(active.rules()).zip(title),
            sides: [near, !near].map(side),
            aids: active.aids,
            text,
        }
    }

    /// How the first side's score compares with the second's.
    pub fn outcome(&self) -> Ordering {
        self.sides[0].1.cmp(&self.sides[1].1)
    }
}

#[derive(Default)]
pub struct Tally {
    pub wins: u32,
    /// Those of the wins that had help.
    pub aided_wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Resource, Default)]
pub struct History {
    /// Newest first.
    pub played: Vec<Played>,
    /// By game and level.
    pub tallies: BTreeMap<(String, (usize, String)), Tally>,
    /// Whether what earlier starts kept has been read yet.
    pub is_read: bool,
}

impl History {
    pub fn open(&self, id: u64) -> Option<ActiveMatch> {
        let played = self.played.iter().find(|played| played.id == id)?;
        Some(format::read_match(&played.text).ok()?.0)
    }

    /// A match that ends again after an undo keeps only its latest result.
    pub(super) fn add(&mut self, more: impl IntoIterator<Item = Played>) {
        self.played.extend(more);
        self.played.sort_by_key(|played| Reverse(played.ended_at));
        let mut seen = HashSet::new();
        self.played.retain(|played| seen.insert(played.id));

        self.tallies.clear();
        for played in &self.played {
            let Some(level) = played.level.clone() else { continue };
            let tally = self.tallies.entry((played.game.clone(), level)).or_default();
            match played.outcome() {
                Ordering::Greater => {
                    tally.wins += 1;
                    tally.aided_wins += u32::from(played.aids != Aids::default());
                }
                Ordering::Equal => tally.draws += 1,
                Ordering::Less => tally.losses += 1,
            }
        }
    }
}

#[derive(Resource)]
struct Reading(Receiver<(Vec<Played>, Vec<SetAside>)>);

fn ask_for_it(mut requests: MessageWriter<Request>) {
    requests.write(Request::Storage(StorageJob::ReadHistory));
}

fn read_in_a_task(mut arrival: On<Arrival>, mut commands: Commands, post: Res<Post>) {
    let Arrival::History(stored) = &mut *arrival else { return };
    let (entries, post) = (std::mem::take(&mut stored.0), post.clone());
    let (sender, receiver) = async_channel::bounded(1);
    commands.insert_resource(Reading(receiver));
    let task = IoTaskPool::get().spawn(async move {
        let (mut played, mut unusable) = (Vec::new(), Vec::new());
        for (number, (key, text)) in (1..).zip(entries) {
            let read = |text: String| Ok((format::read_match(&text)?, text));
            match text.map_err(Unusable::Damaged).and_then(read) {
                Ok(((active, ended_at), text)) => played.push(Played::new(&active, ended_at, text)),
                Err(why) => unusable.push(SetAside { key, why }),
            }
            if number % SLICE == 0 {
                platform::breathe().await;
            }
        }
        _ = sender.try_send((played, unusable));
        post.send(Arrival::Stirring);
    });
    task.detach();
}

fn take_what_was_read(
    mut commands: Commands,
    If(reading): If<Res<Reading>>,
    mut history: ResMut<History>,
) {
    if let Ok((played, unusable)) = reading.0.try_recv() {
        history.add(played);
        history.is_read = true;
        unusable.into_iter().for_each(|unusable| commands.trigger(unusable));
        commands.remove_resource::<Reading>();
    }
}
