//! How a match is told from others in a list. An entry is a title and a second line.

use mancala_coach::{round_results, rounds_won};
use mancala_referee::Aids;
use mancala_rules::{Ruleset, Side};

use crate::{Words, say, shorten};

const GAME_CHARS: usize = 24;

impl Words<'_> {
    /// A game's name, cut short if it is the player's own text and long.
    pub fn short_name(self, rules: &Ruleset) -> String {
        shorten(&self.game_name(rules), GAME_CHARS)
    }

    /// How long before `now` something was, both in milliseconds. A span needs no time zone.
    pub fn age(self, then: u64, now: u64) -> String {
        let minutes = now.saturating_sub(then) / 60_000;
        let (hours, days) = (minutes / 60, minutes / (24 * 60));
        match (days, hours, minutes) {
            (365.., ..) => say!(self, "years-ago", years = days / 365),
            (1.., ..) => say!(self, "days-ago", days),
            (_, 1.., _) => say!(self, "hours-ago", hours),
            (.., 1..) => say!(self, "minutes-ago", minutes),
            (0, 0, 0) => say!(self, "just-now"),
        }
    }

    /// The help that was used, as a list.
    pub fn aids(self, Aids { hints, undo, head_start, hurried }: Aids) -> String {
        let used = [
            hints.then(|| say!(self, "aid-hints")),
            undo.then(|| say!(self, "aid-undo")),
            head_start.then(|| say!(self, "aid-head-start")),
            hurried.then(|| say!(self, "aid-hurried")),
        ];
        used.into_iter()
            .flatten()
            .reduce(|list, next| self.and_list([list, next]))
            .unwrap_or_default()
    }

    /// The entry of this match while it is unfinished. In a game of rounds the stores are emptied
    /// for each, so the rounds won stand for the score.
    pub fn unfinished_entry(self, now: u64) -> [String; 2] {
        let (saved, game) = (self.referee(), self.short_name(self.rules()));
        let scores = |score_of: &dyn Fn(Side) -> usize| self.scores(Side::BOTH, score_of);
        let (title, standing) = match saved.position().round().zip(saved.rules().rounds) {
            Some((round, rounds)) => {
                let results = round_results(saved.game());
                let scores = scores(&|side| rounds_won(&results, side));
                (say!(self, "game-in-round", game, round, rounds), say!(self, "rounds-won", scores))
            }
            None => (
                say!(self, "game-after-sows", game, sows = saved.moves().len()),
                scores(&|side| saved.position().score().of(side).into()),
            ),
        };
        [self.facts([title, self.age(saved.saved_at(), now)]), standing]
    }
}
