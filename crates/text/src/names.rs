//! What players, games and levels are called.

use mancala_engine::Level;
use mancala_referee::{Seat, Who};
use mancala_rules::{Capture, Ending, Ruleset, Side, rules_of_play};

use crate::{Words, say};

/// The most of a name that is shown. One from a record can be longer, and the record keeps it all.
pub const NAME_CHARS: usize = 20;

impl Words<'_> {
    /// "You", "Rookie", "South", or a name from a record.
    pub fn name(self, who: &Who) -> String {
        match who {
            Who::You => say!(self, "name-you"),
            Who::Level(id, None) => self.level_title(id),
            Who::Level(id, Some(side)) => {
                say!(self, "name-twin", level = self.level_title(id), side = self.side(*side))
            }
            Who::Computer => say!(self, "name-computer"),
            Who::Friend => say!(self, "name-friend"),
            Who::Side(side) => self.side(*side),
            Who::Named(name) => shorten(&name.replace(char::is_control, " "), NAME_CHARS),
        }
    }

    /// The name of a side's player in this match.
    pub fn name_of(self, side: Side) -> String {
        self.name(&self.who(side))
    }

    pub(crate) fn who(self, side: Side) -> Who {
        let referee = self.referee();
        let is_mover =
            |&index: &usize| referee.moves().get(index).is_some_and(|it| it.side() == side);
        self.move_index
            .filter(is_mover)
            .map_or_else(|| referee.who(side), |it| referee.who_played(it))
    }

    /// "South" or "North".
    pub fn side(self, side: Side) -> String {
        say!(self, "name-side", side)
    }

    /// A built-in game's name in this language, or the name in a player's rules file.
    pub fn game_name(self, rules: &Ruleset) -> String {
        match rules.as_built_in() {
            Some((game, _)) => say!(self, &format!("game-name-{}", game.short_name())),
            None => rules.name.clone(),
        }
    }

    /// Where a game comes from, and how long it takes.
    pub fn game_origin(self, rules: &Ruleset) -> String {
        match rules.as_built_in() {
            Some((game, _)) => say!(self, &format!("game-origin-{}", game.short_name())),
            None => say!(self, "own-game-origin"),
        }
    }

    /// One short line to go under the game's name. A player's own game has its gist.
    pub fn game_line(self) -> String {
        match self.rules().as_built_in() {
            Some((game, _)) => say!(self, &format!("game-line-{}", game.short_name())),
            None => self.gist(),
        }
    }

    /// What sets this game apart, in a line.
    pub fn gist(self) -> String {
        let rules_of_play! {
            pits,
            sow_own_store,
            relay,
            capture,
            tuzdik,
            must_feed,
            ending,
            rounds,
            together,
            // Too fine for one line.
            seeds: _,
            skip_starting_pit: _,
            majority_ends: _,
            repetition_ends: _,
            repetition_count: _,
            turn_limit: _,
            first_seed_stays: _,
        } = **self.rules();
        let takes_evens = matches!(capture, Capture::Evens | Capture::EvensAndFacing);
        let features = [
            (together, "game-gist-together"),
            (sow_own_store, "game-gist-extra-moves"),
            (relay, "game-gist-relays"),
            (capture != Capture::Never && !takes_evens, "game-gist-captures"),
            (takes_evens, "game-gist-evens"),
            (tuzdik, "game-gist-tuzdik"),
            (ending == Ending::GoingOut, "game-gist-going-out"),
            (must_feed, "game-gist-feeding"),
            (rounds.is_some(), "game-gist-rounds"),
        ];
        let features = features.into_iter().filter(|&(has, _)| has).map(|(_, id)| say!(self, id));
        say!(self, "game-gist", count = pits, features = self.and_list(features))
    }

    /// The name of the level with this id. A save can hold an id that is no level's.
    pub fn level_title(self, id: &str) -> String {
        let title = format!("level-title-{id}");
        match id.strip_prefix("depth-").and_then(|depth| depth.parse::<u32>().ok()) {
            Some(depth) => say!(self, "level-at-depth", depth),
            None if self.has(&title) => say!(self, &title),
            None => say!(self, "level-unknown", id),
        }
    }

    /// The name of the level that has this seat, if one has.
    pub fn level_in(self, seat: &Seat) -> Option<String> {
        seat.level().map(|level| self.level_title(level.id()))
    }

    /// The same, for a side of this match.
    pub fn level_of(self, side: Side) -> Option<String> {
        self.level_in(self.referee().seat(side))
    }

    /// A few words on how a level of this game's ladder plays, to go under its name.
    pub fn level_character(self, rules: &Ruleset, level: &Level) -> String {
        say!(self, &format!("level-character-{}", level.id()), relay = rules.relay)
    }

    /// How a level of this game's ladder plays.
    pub fn level_description(self, rules: &Ruleset, level: &Level) -> String {
        say!(self, &format!("level-description-{}", level.id()), relay = rules.relay)
    }
}

/// Cuts text to at most this many characters, the last of them "…".
pub fn shorten(text: &str, most_chars: usize) -> String {
    if text.chars().nth(most_chars).is_none() {
        return text.into();
    }
    text.chars().take(most_chars.saturating_sub(1)).chain(['…']).collect()
}
