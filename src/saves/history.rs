//! Finished matches.

use std::cmp::{Ordering, Reverse};

use bevy::{platform::collections::HashMap, prelude::*};
use mancala_referee::{Aids, Referee, Seat, Who};
use mancala_rules::{GameId, Ruleset};

use super::{
    File, GameTally, Key, Merged, Problem, UnusableFile, Writer, progress, writer::Saving,
};
use crate::platform::{self, Background, EventSender, Storage};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(Startup, begin_reading)
        .add_observer(read_again_after_a_fault)
        .add_observer(take_what_was_read)
        .add_observer(take_what_was_merged);
}

/// The browser reads this many matches between two frames.
const SLICE: usize = 25;

/// What the history's page says of a match.
pub struct Played {
    pub id: u64,
    /// Milliseconds since 1970.
    pub ended_at: u64,
    pub rules: Ruleset,
    pub(super) game: GameId,
    /// The place on the ladder, and the id, of the level that a lone person met. A level that is on
    /// no ladder comes last.
    pub level: Option<(usize, String)>,
    pub(super) earns_medal: bool,
    pub(super) ended_under_old_rule: bool,
    /// Each name and score, a lone person's first.
    pub sides: [(Who, u8); 2],
    /// How it went for the first side. After a resignation the scores do not tell.
    pub outcome: Ordering,
    /// Whether the rules ended it.
    pub was_played_out: bool,
    pub aids: Aids,
    /// The save, which is read again only to review it.
    pub(super) text: String,
}

impl Played {
    pub(super) fn new(ended: &Referee, text: String) -> Self {
        let near = ended.near_side();
        let opponent = ended.lone_person().map(|person| ended.seat(!person));
        let place = |seat: &Seat| {
            let id = seat.level()?.id().to_owned();
            Some((seat.rung(ended.rules()).unwrap_or(usize::MAX), id))
        };
        Self {
            id: ended.id(),
            ended_at: ended.saved_at(),
            rules: ended.rules().clone(),
            game: ended.rules().game_id(),
            level: opponent.and_then(place),
            earns_medal: ended.medal().is_some(),
            ended_under_old_rule: ended.ended_under_old_rule(),
            sides: [near, !near].map(|side| (ended.who(side), ended.position().score().of(side))),
            outcome: match ended.result().flatten() {
                Some(winner) if winner == near => Ordering::Greater,
                Some(_) => Ordering::Less,
                None => Ordering::Equal,
            },
            was_played_out: ended.position().is_over(),
            aids: ended.aids(),
            text,
        }
    }
}

#[derive(Resource, Default)]
pub struct History {
    /// Newest first.
    pub played: Vec<Played>,
    /// The game that was played last comes first.
    pub tallies: Vec<GameTally>,
    /// Whether what earlier starts kept has been read yet.
    pub is_read: bool,
}

impl History {
    pub fn open(&self, id: u64) -> Option<Referee> {
        let played = self.played.iter().find(|played| played.id == id)?;
        Referee::from_save(&played.text).ok()
    }

    /// Adds a result, here and in storage.
    pub(super) fn keep(&mut self, result: Referee, writer: &Writer) {
        writer.store(File::Played(result.clone()));
        self.add(result);
        self.add_up();
    }

    /// Each takes the id that it has in storage, and what was known by that id is added again.
    fn take_in(&mut self, stored: impl IntoIterator<Item = Played>) {
        let mut by_id: HashMap<_, _> = self.played.drain(..).map(|it| (it.id, it)).collect();
        let mut displaced = Vec::new();
        for copy in stored {
            let known = by_id.remove(&copy.id).filter(|known| known.text != copy.text);
            displaced.extend(known.and_then(|known| Referee::from_save(&known.text).ok()));
            by_id.insert(copy.id, copy);
        }
        self.played.extend(by_id.into_values());
        displaced.into_iter().for_each(|result| self.add(result));
        self.add_up();
    }

    fn add(&mut self, mut result: Referee) {
        while let Some(known) = self.open(result.id()) {
            match result.merge_results(&known) {
                Some(merged) => {
                    result = merged;
                    self.played.retain(|played| played.id != known.id());
                }
                None => result.move_to_spare_id(),
            }
        }
        self.played.push(Played::new(&result, result.to_save()));
    }

    fn add_up(&mut self) {
        self.played.sort_by_key(|played| (Reverse(played.ended_at), played.id));
        self.tallies = progress::tallies(&self.played);
    }
}

fn take_what_was_merged(merged: On<Merged>, mut history: ResMut<History>) {
    if let File::Played(now) = &merged.now {
        let beside = if let Some(File::Played(it)) = &merged.beside { Some(it) } else { None };
        history.take_in(beside.into_iter().chain([now]).map(|it| Played::new(it, it.to_save())));
    }
}

#[derive(Event, Default)]
struct HistoryRead {
    played: Vec<Played>,
    unusable: Vec<UnusableFile>,
}

fn begin_reading(storage: Res<Storage>, sender: Res<EventSender>) {
    Background::spawn(read(storage.clone(), sender.clone())).detach();
}

fn read_again_after_a_fault(saving: On<Saving>, storage: Res<Storage>, sender: Res<EventSender>) {
    if saving.0.is_ok() {
        begin_reading(storage, sender);
    }
}

/// Reads the whole history, and hands it to the game.
pub(super) async fn read(storage: Storage, sender: EventSender) {
    let mut read = HistoryRead::default();
    // The writer reports storage that fails, and this is read again once it works.
    let entries = storage.read(&[Key::HISTORY]).await.unwrap_or_default();
    let entries = entries.into_iter().filter(|(key, _)| Key::parse(key).is_some());
    for (number, (key, text)) in (1..).zip(entries) {
        let summary = |text: String| Ok(Played::new(&Referee::from_save(&text)?, text));
        match Problem::check(text, summary) {
            Ok(played) => read.played.push(played),
            Err(problem) => read.unusable.push(UnusableFile(key, problem)),
        }
        if number % SLICE == 0 {
            platform::yield_to_frame().await;
        }
    }
    sender.send(read);
}

fn take_what_was_read(
    mut read: On<HistoryRead>,
    mut history: ResMut<History>,
    mut commands: Commands,
) {
    history.take_in(read.played.drain(..));
    history.is_read = true;
    read.unusable.drain(..).for_each(|file| commands.trigger(file));
}
