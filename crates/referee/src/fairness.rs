//! Keeps a strong level from banking the board before its opponent has moved.

use mancala_rules::{Options, Ruleset};

use crate::{Referee, Seat};

/// The turn limit that these rules need before this seat can be met fairly, if they need one.
pub fn needed_turn_limit(rules: &Ruleset, seat: &Seat) -> Option<u8> {
    let runs_away = seat.level().is_some_and(|level| level.can_win_in_one_turn(rules));
    (runs_away && rules.offers_turn_limit()).then_some(*Ruleset::TURN_LIMITS.start())
}

/// These rules, with the turn limit that this seat needs.
pub fn fair_against(rules: &Ruleset, seat: &Seat) -> Ruleset {
    let options = Options { turn_limit: needed_turn_limit(rules, seat), ..Options::default() };
    rules.with(options).expect("the rules offer a turn limit")
}

impl Referee {
    /// Its rules, less a turn limit that is there only because a level needs it.
    pub fn chosen_rules(&self) -> Ruleset {
        let unlimited = self
            .rules()
            .as_built_in()
            .and_then(|(game, options)| game.with(Options { turn_limit: None, ..options }).ok());
        let is_needed =
            |rules: &Ruleset| self.seats.iter().any(|it| fair_against(rules, it) == *self.rules());
        unlimited.filter(is_needed).unwrap_or_else(|| self.rules().clone())
    }

    /// The same game from a start of the same kind, with the near side opening against the level at this rung.
    pub fn against(&self, id: u64, rung: usize) -> Self {
        let (near, opponent) = (self.near_side(), Seat::at_rung(self.rules(), Some(rung)));
        let rules = fair_against(&self.chosen_rules(), &opponent);
        let mut seats = [Seat::Person, Seat::Person];
        seats[(!near).index()] = opponent;
        self.followed_by_deal(id, self.deal, rules, near, seats)
    }
}
