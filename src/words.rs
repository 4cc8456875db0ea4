//! Moves, turns and endings in plain words, for the screen and for screen readers alike.

use mancala_engine::Value;
use mancala_rules::{Bowl, Event, IllegalMove, MatchEnd, Pit, Score, Side, Stop};

use crate::play::{ActiveMatch, MoveReport};

/// A name from a record can be of any length. The record keeps all of it.
const NAME_CHARS: usize = 18;

/// Speaks of one match, with its players' names and its game's words for pit and store.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    active: &'a ActiveMatch,
    pub pit: &'a str,
    pub store: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(active: &'a ActiveMatch) -> Self {
        Self { active, pit: &active.rules().pit_word, store: &active.rules().store_word }
    }

    fn is_you(self, side: Side) -> bool {
        self.active.lone_person() == Some(side)
    }

    pub fn name(self, side: Side) -> String {
        let recorded = self.active.record.as_ref().and_then(|record| record.name(side));
        match (self.active.lone_person(), recorded) {
            (Some(person), _) => if person == side { "You" } else { "Computer" }.into(),
            (None, Some(name)) if !self.active.is_demo() && !name.trim().is_empty() => {
                shorten(&name.replace(char::is_control, " "), NAME_CHARS)
            }
            _ => side.to_string(),
        }
    }

    /// "Your" or "North's", for the start of a sentence.
    pub fn whose(self, side: Side) -> String {
        if self.is_you(side) { "Your".into() } else { format!("{}'s", self.name(side)) }
    }

    /// "your" or "North's", for the middle of one.
    fn whose_within(self, side: Side) -> String {
        if self.is_you(side) { "your".into() } else { self.whose(side) }
    }

    /// "You win" or "North wins".
    pub fn does(self, side: Side, verb: &str) -> String {
        format!("{} {verb}{}", self.name(side), if self.is_you(side) { "" } else { "s" })
    }

    pub fn turn(self) -> String {
        let side = self.active.position().to_move();
        match (self.active.moves_this_turn(), self.is_you(side)) {
            (0, _) => format!("{} turn", self.whose(side)),
            (_, true) => "Extra move: sow again".into(),
            (_, false) => format!("{} again", self.does(side, "sow")),
        }
    }

    /// What is happening on the table while `pit` is played. `None` is before the lift.
    pub fn sowing(self, pit: Pit, doing: Option<Event>) -> String {
        let mover = pit.side();
        match doing {
            Some(Event::Relay { .. }) => format!("{} on: a relay", self.does(mover, "sow")),
            Some(Event::Capture { .. }) => self.does(mover, "capture"),
            Some(Event::Stopped(_) | Event::Sweep { .. } | Event::MatchOver { .. }) => {
                "Sweeping the last seeds".into()
            }
            Some(Event::RoundOver { round, score }) => self.round_verdict(round, score),
            Some(Event::RoundStarted { .. } | Event::Refill { .. } | Event::Burn { .. }) => {
                format!("Refilling the {}s", self.pit)
            }
            None => format!("{} {} {}", self.does(mover, "pick"), self.pit, pit.number()),
            Some(_) => format!("{} {} {}", self.does(mover, "sow"), self.pit, pit.number()),
        }
    }

    pub fn round_verdict(self, round: u8, score: Score) -> String {
        match score.leader() {
            Some(side) => format!("{} round {round}", self.does(side, "win")),
            None => format!("Round {round} is tied"),
        }
    }

    pub fn verdict(self, score: Score) -> String {
        score.leader().map_or("A draw".into(), |side| self.does(side, "win"))
    }

    /// "North wins, 28–20".
    pub fn result(self, score: Score) -> String {
        let first = score.leader().unwrap_or_default();
        format!("{}, {}–{}", self.verdict(score), score.of(first), score.of(!first))
    }

    /// "Computer is proving its move: 34%".
    pub fn proving(self, progress: f32) -> String {
        let mover = self.name(self.active.position().to_move());
        format!("{mover} is proving its move: {:.0}%", (progress * 100.0).floor())
    }

    /// Where a position is heading, given South's margin.
    pub fn outlook(self, value: Value) -> String {
        let leader = if value.seeds() > 0.0 { Side::South } else { Side::North };
        let round = if self.active.rules().rounds.is_some() { " the round" } else { "" };
        match (value.is_proven(), value.seeds().abs().round()) {
            (true, 0.0) => format!("Best play draws{round}"),
            (true, by) => format!("{}{round} by {by} with best play", self.does(leader, "win")),
            (false, 0.0) => "About even".into(),
            (false, by) => format!("{} should win{round} by about {by}", self.name(leader)),
        }
    }

    /// What a move did and why.
    pub fn move_line(self, report: &MoveReport) -> String {
        let Self { pit, store, .. } = self;
        let mover = report.pit.side();
        let mut outcome = match (report.captures.as_slice(), report.landing()) {
            ([(from, _), ..], _) if from.side() != mover => {
                let counts: Vec<_> = report.captures.iter().map(|(_, n)| n.to_string()).collect();
                format!("Made 2 or 3 on the other row: captured {}", counts.join(" + "))
            }
            ([_, (_, facing)], _) => format!("Landed in an empty {pit}: captured {facing} + 1"),
            ([_], _) => format!("Landed in an empty {pit}: banked the lone seed"),
            _ if report.nothing_opposite => {
                format!("Landed in an empty {pit}, but none lay opposite")
            }
            _ if report.grand_slam => {
                "Grand slam: taking every seed is barred, so none taken".into()
            }
            _ if report.extra_move => format!("Landed in the {store}: move again"),
            _ if report.turn_limit => format!("Landed in the {store}, but at the turn limit"),
            (_, Bowl::Store(_)) => format!("Landed in the {store}"),
            (_, Bowl::Pit(last)) => {
                let whose = if last.side() == mover && !self.is_you(mover) {
                    "their own".into()
                } else {
                    self.whose_within(last.side())
                };
                let empty = if self.active.rules().relay { "empty " } else { "" };
                format!("Ended in {whose} {empty}{pit} {}", last.number())
            }
        };
        if let Some(round) = report.round {
            outcome += &format!(", ending round\u{a0}{}", round.number);
        }
        let relays = match report.relays.len() {
            0 => String::new(),
            relays => format!(", with {}", count(relays, "relay")),
        };
        format!("{} sowed {pit} {}{relays}. {outcome}", self.name(mover), report.pit.number())
    }

    /// The few words on a preview's label, if the move earns any.
    pub fn promise(self, report: &MoveReport) -> Option<String> {
        let gain = match report.captured() {
            0 if report.extra_move => Some("Move again".to_owned()),
            0 if report.turn_limit => Some("Turn limit: no extra move".to_owned()),
            0 if report.grand_slam => Some("Grand slam: no capture".to_owned()),
            0 => None,
            seeds => Some(format!("Captures {seeds}")),
        };
        let ending = report.stop.map(|_| {
            if report.end.is_some() { "Ends the game" } else { "Ends the round" }.to_owned()
        });
        let parts: Vec<_> = gain.into_iter().chain(ending).collect();
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    /// Where a move ends, to be read after its pit's name and count.
    pub fn spoken_preview(self, report: &MoveReport) -> String {
        let whose = if report.landing().side() == report.pit.side() { "your" } else { "their" };
        let place = match report.landing() {
            Bowl::Store(_) => format!("ends in your {}", self.store),
            Bowl::Pit(last) => format!("ends in {whose} {} {}", self.pit, last.number()),
        };
        match self.promise(report).filter(|_| !report.extra_move) {
            Some(promise) => format!("{place}, {}", promise.to_lowercase().replace(" ·", ",")),
            None => place,
        }
    }

    pub fn refusal(self, pressed: Pit, why: IllegalMove) -> String {
        let (pit, number) = (capitalise(self.pit), pressed.number());
        match why {
            IllegalMove::OutOfTurn(side) => format!(
                "That is {} row. Pick from {} row",
                self.whose_within(!side),
                self.whose_within(side)
            ),
            IllegalMove::Empty => format!("{pit} {number} is empty. Pick one with seeds"),
            IllegalMove::Burnt => format!("{pit} {number} is burnt for this round"),
            IllegalMove::MustFeed => {
                format!("{pit} {number} falls short. You must feed the empty row")
            }
            other => capitalise(&other.to_string()),
        }
    }

    pub fn stop_reason(self, stop: Stop) -> String {
        match stop {
            Stop::RowEmpty(side) => format!("{} row ran out of seeds.", self.whose(side)),
            Stop::CannotFeed(side) => format!("{} could not feed the empty row.", self.name(side)),
            Stop::Majority(side) => {
                format!("{} took more than half of the seeds.", self.name(side))
            }
            _ => "The same position came up a second time.".into(),
        }
    }

    pub fn end_reason(self, end: MatchEnd) -> String {
        match end {
            MatchEnd::Stopped(stop) => format!(
                "{} Seeds left on a row went to its owner's {}.",
                self.stop_reason(stop),
                self.store
            ),
            MatchEnd::CannotRefill(side) => {
                format!("{} had too few seeds left to fill a {}.", self.name(side), self.pit)
            }
            _ => format!("That was the last round, and the larger {} wins.", self.store),
        }
    }
}

/// "1 seed" or "4 seeds".
pub fn count(number: impl Into<usize>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// "6 seeds" where that is proven, and "about 6 seeds" where not.
pub fn seeds(value: Value) -> String {
    let about = if value.is_proven() { "" } else { "about " };
    format!("{about}{}", count(value.seeds().abs().round() as usize, "seed"))
}

/// Whether a move's cost rounds to no seeds at all.
pub fn is_free(cost: Value) -> bool {
    cost.seeds() < 0.5
}

/// A move's value to its player, to be read aloud.
pub fn worth(value: Value) -> String {
    let about = if value.is_proven() { "exactly" } else { "about" };
    format!("worth {about} {:+}", value.seeds().round() as i32)
}

pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn shorten(text: &str, most_chars: usize) -> String {
    if text.chars().nth(most_chars).is_none() {
        return text.into();
    }
    text.chars().take(most_chars - 1).chain(['…']).collect()
}
