//! A catalogue together with what is being spoken of.

use fluent_bundle::FluentArgs;
use mancala_referee::Referee;
use mancala_rules::{Position, Ruleset};

use crate::{Argument, Catalogue};

/// Formats a message: `say!(words, "message-id", seeds = 4, who = Who::You)`.
///
/// A bare `seeds` is short for `seeds = seeds`. Values are only borrowed.
///
/// | Value | The message gets |
/// | --- | --- |
/// | An integer or `f32` | A number |
/// | A string | That text |
/// | `bool` | `yes` or `no` |
/// | `Pit` | Its number, or its pair where the words are [`in_position`](Words::in_position) |
/// | `Side` | `south` or `north` |
/// | `Who` | `you`, `level`, `computer`, `south`, `north` or `named`, and the name in `$who_name` |
///
/// A missing message or argument panics in a debug build, and gives the id in any other.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($words:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.format($id, &[$((stringify!($name), &$crate::say!(@value $name $($value)?))),*])
    };
}

/// What [`say!`] and the ready-made sentences are asked of. [`Catalogue`] makes them.
///
/// A method that speaks of a game panics unless the words were made by `about` or `of`, and one
/// that speaks of a match's players unless they were made by `of`.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    catalogue: &'a Catalogue,
    rules: Option<&'a Ruleset>,
    referee: Option<&'a Referee>,
    pub(crate) clockwise: bool,
    pub(crate) move_index: Option<usize>,
    pub(crate) position: Option<&'a Position>,
}

impl<'a> Words<'a> {
    pub(crate) fn new(catalogue: &'a Catalogue) -> Self {
        Self {
            catalogue,
            rules: None,
            referee: None,
            clockwise: false,
            move_index: None,
            position: None,
        }
    }

    /// The same language, about another game.
    pub fn about(self, rules: &'a Ruleset) -> Self {
        Self { rules: Some(rules), referee: None, ..self }
    }

    /// The same language, about another match.
    pub fn of(self, referee: &'a Referee) -> Self {
        Self { rules: Some(referee.rules()), referee: Some(referee), ..self }
    }

    /// The same words, for a board that is shown mirrored so that seeds travel clockwise, or not.
    pub fn clockwise(self, clockwise: bool) -> Self {
        Self { clockwise, ..self }
    }

    /// The same words, about the move at this index: its side goes by whoever played it.
    pub fn at_move(self, index: usize) -> Self {
        Self { move_index: Some(index), ..self }
    }

    /// The same words, about the moves from this position: they go by their pairs, if they have any.
    pub fn in_position(self, position: &'a Position) -> Self {
        Self { position: Some(position), ..self }
    }

    /// What [`say!`] calls.
    #[track_caller]
    pub fn format(self, id: &str, arguments: &[(&'static str, &dyn Argument)]) -> String {
        let mut all = FluentArgs::new();
        if let Some(rules) = self.rules {
            all.set("game_id", rules.short_name());
            all.set("game_pit", rules.pit_word.as_str());
            all.set("game_store", rules.store_word.as_str());
            let in_pairs = rules.has_pairs() && self.position.is_some();
            all.set("game_pairs", if in_pairs { "yes" } else { "no" });
        }
        for (name, value) in arguments {
            value.add_to(&mut all, name, self);
        }
        self.catalogue.format(id, &all)
    }

    pub(crate) fn has(self, id: &str) -> bool {
        self.catalogue.has(id)
    }

    #[track_caller]
    pub(crate) fn rules(self) -> &'a Ruleset {
        self.rules.expect("these words are about no game")
    }

    #[track_caller]
    pub(crate) fn referee(self) -> &'a Referee {
        self.referee.expect("these words are of no match")
    }

    /// Whether a value or a result is a round's, and not the whole game's.
    pub(crate) fn has_rounds(self) -> bool {
        self.rules().rounds.is_some()
    }
}
