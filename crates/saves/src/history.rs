//! Finished matches.

use std::{
    cmp::{Ordering, Reverse},
    collections::HashMap,
    mem::take,
};

use mancala_referee::{Aids, Referee, Seat, Who};
use mancala_rules::{GameId, Match, Ruleset};

use crate::{File, GameTally, Reading, Writer, progress};

/// What the history's page says of a match.
pub struct Played {
    /// The match's own, unless another result has that.
    pub id: u64,
    /// Milliseconds since 1970.
    pub ended_at: u64,
    /// What was played.
    pub rules: Ruleset,
    pub(crate) game: GameId,
    /// The place on the ladder, and the id, of the level that a lone person met. A level that is on
    /// no ladder comes last.
    pub level: Option<(usize, String)>,
    pub(crate) earns_medal: bool,
    pub(crate) ended_under_old_rule: bool,
    /// Each name and score, a lone person's first.
    pub sides: [(Who, u8); 2],
    /// How it went for the first side. After a resignation the scores do not tell.
    pub outcome: Ordering,
    /// The help that was used.
    pub aids: Aids,
    /// The save, which is read again only to review it.
    pub(crate) text: String,
}

impl Played {
    pub(crate) fn new(ended: &Referee, text: String) -> Self {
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
            aids: ended.aids(),
            text,
        }
    }
}

/// Every result that this window knows of.
#[derive(Default)]
pub struct History {
    /// Newest first.
    pub played: Vec<Played>,
    /// The game that was played last comes first.
    pub tallies: Vec<GameTally>,
    /// Whether what earlier starts kept has been read yet.
    pub is_read: bool,
}

impl History {
    /// The whole match.
    pub fn open(&self, id: u64) -> Option<Referee> {
        let played = self.played.iter().find(|played| played.id == id)?;
        Referee::from_save(&played.text).ok()
    }

    /// Adds a result, here and in storage.
    pub(crate) fn keep(&mut self, result: Referee, writer: &Writer) {
        writer.store(File::Played(result.clone()));
        self.add(result);
        self.add_up();
    }

    /// Adds a line from the start to the result with this id, if there is one.
    pub fn keep_variation(&mut self, id: u64, line: &Match, writer: &Writer) {
        if let Some(mut result) = self.open(id) {
            result.keep_variation(line);
            self.keep(result, writer);
        }
    }

    /// Takes a reading's results. Each keeps the id that it has in storage, and what was known by
    /// that id is added again.
    pub fn take_in(&mut self, reading: &mut Reading) {
        self.is_read |= reading.has_whole_history;
        if reading.results.is_empty() {
            return;
        }
        let mut by_id: HashMap<_, _> = self.played.drain(..).map(|it| (it.id, it)).collect();
        let mut displaced = Vec::new();
        for copy in take(&mut reading.results) {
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
