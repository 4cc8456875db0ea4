//! A match: a ruleset, a start, and the moves since.

use std::collections::{HashMap, hash_map::Entry};

use serde::{Deserialize, Serialize};

use crate::{Event, EventSink, Fault, IllegalMove, MoveList, Pit, Position, Rules, Ruleset, Side};

/// A match from its start to its latest move. Everything else about it derives from those.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredMatch", into = "StoredMatch")]
pub struct Match {
    rules: Ruleset,
    moves: Vec<Pit>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
    /// How often each of those has come up, kept only where a repetition ends the game.
    seen: HashMap<Position, u8>,
}

impl Match {
    /// A match from the game's opening position.
    pub fn new(rules: Ruleset, first: Side) -> Self {
        let start = rules.opening(first);
        Self::starting_at(rules, start)
    }

    /// A match from a position in notation.
    pub fn from_position(rules: Ruleset, position: &str) -> Result<Self, Fault> {
        let start = rules.parse_position(position)?;
        Ok(Self::starting_at(rules, start))
    }

    pub(crate) fn starting_at(rules: Ruleset, start: Position) -> Self {
        let seen = rules.repetition_ends.then_some((start, 1)).into_iter().collect();
        Self { rules, moves: Vec::new(), positions: vec![start], seen }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    /// How many moves the two matches open with in common, whatever their rules and starts.
    pub fn shared_moves(&self, other: &Self) -> usize {
        self.moves.iter().zip(&other.moves).take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// The moves so far as letters, such as `CFb`.
    pub fn moves_text(&self) -> String {
        self.moves.iter().map(|pit| pit.letter()).collect()
    }

    /// The number that each move stands under in a record, from 1.
    /// One number covers a turn of each player, however many moves those take.
    ///
    /// ```
    /// # use mancala_rules::{Match, Ruleset, Side};
    /// let mut game = Match::new(Ruleset::built_in("kalah")?, Side::South);
    /// game.play_text("CFbaA")?;
    /// assert_eq!(Vec::from_iter(game.move_numbers()), [1, 1, 1, 1, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn move_numbers(&self) -> impl Iterator<Item = usize> {
        let first = self.start().to_move();
        let (mut number, mut previous) = (0, !first);
        self.moves.iter().map(move |pit| {
            number += usize::from(pit.side() == first && previous != first);
            previous = pit.side();
            number
        })
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The moves that may be played now.
    pub fn legal_moves(&self) -> MoveList {
        self.rules.legal_moves(self.position())
    }

    /// What a move would do, without making it.
    pub fn preview(&self, pit: Pit) -> Result<Vec<Event>, IllegalMove> {
        let mut events = Vec::new();
        self.after(pit, &mut events)?;
        Ok(events)
    }

    /// Makes a move, and returns what it did.
    pub fn play(&mut self, pit: Pit) -> Result<Vec<Event>, IllegalMove> {
        let mut events = Vec::new();
        self.play_into(pit, &mut events)?;
        Ok(events)
    }

    /// Makes a move, and tells `events` what it did.
    pub fn play_into(&mut self, pit: Pit, events: &mut impl EventSink) -> Result<(), IllegalMove> {
        let next = self.after(pit, events)?;
        if self.rules.repetition_ends {
            *self.seen.entry(next).or_default() += 1;
        }
        self.moves.push(pit);
        self.positions.push(next);
        Ok(())
    }

    fn after(&self, pit: Pit, events: &mut impl EventSink) -> Result<Position, IllegalMove> {
        self.rules.check_move(self.position(), pit)?;
        let next = self.rules.play_unchecked(self.position(), pit, events);
        if self.seen.get(&next).is_some_and(|times| times + 1 >= self.rules.repetition_count) {
            return Ok(self.rules.end_by_repetition(&next, events));
        }
        Ok(next)
    }

    /// Plays moves written as letters, skipping white space. A lone `-` is no moves.
    /// If one is refused, none is played.
    pub fn play_text(&mut self, moves: &str) -> Result<(), Fault> {
        let before = self.moves.len();
        let letters = if moves.trim() == "-" { "" } else { moves };
        (1..)
            .zip(letters.chars().filter(|letter| !letter.is_whitespace()))
            .try_for_each(|(number, letter)| {
                let pit = Pit::try_from(letter)
                    .map_err(|cause| Fault::InMove { number, cause: cause.into() })?;
                self.play_into(pit, &mut ()).map_err(|why| Fault::illegal(number, pit, why))
            })
            .inspect_err(|_| self.truncate(before))
    }

    /// Takes back every move after the first `moves`.
    pub fn truncate(&mut self, moves: usize) {
        if moves < self.moves.len() {
            self.moves.truncate(moves);
            for position in self.positions.drain(moves + 1..) {
                if self.rules.repetition_ends
                    && let Entry::Occupied(mut times) = self.seen.entry(position)
                {
                    *times.get_mut() -= 1;
                    if *times.get() == 0 {
                        times.remove();
                    }
                }
            }
        }
    }

    /// What the move at `index` did when it was played.
    ///
    /// # Panics
    ///
    /// If fewer moves than that were played.
    pub fn events_of(&self, index: usize) -> Vec<Event> {
        let mut events = Vec::new();
        let next =
            self.rules.play_unchecked(&self.positions[index], self.moves[index], &mut events);
        if next != self.positions[index + 1] {
            self.rules.end_by_repetition(&next, &mut events);
        }
        events
    }

    /// The number of legal sequences of exactly `depth` more moves.
    pub fn perft(&self, depth: u32) -> u64 {
        self.clone().count_sequences(depth)
    }

    fn count_sequences(&mut self, depth: u32) -> u64 {
        let moves = self.legal_moves();
        match depth {
            0 => return 1,
            1 => return moves.len() as u64,
            _ => {}
        }
        let played = self.moves.len();
        let count_after = |pit| {
            self.play_into(pit, &mut ()).expect("the move is legal");
            let sequences = self.count_sequences(depth - 1);
            self.truncate(played);
            sequences
        };
        moves.into_iter().map(count_after).sum()
    }
}

/// A match as it is stored: in notation, and unchecked until it becomes a [`Match`].
///
/// Serde passes on only an error's text, so a reader that wants the [`Fault`] reads this.
#[derive(Serialize, Deserialize)]
pub struct StoredMatch {
    rules: Rules,
    start: String,
    moves: String,
}

impl From<Match> for StoredMatch {
    fn from(game: Match) -> Self {
        Self { start: game.start().to_string(), moves: game.moves_text(), rules: game.rules.into() }
    }
}

impl TryFrom<StoredMatch> for Match {
    type Error = Fault;

    fn try_from(stored: StoredMatch) -> Result<Self, Fault> {
        let rules = Ruleset::try_from(stored.rules)?;
        // A built-in game may have gained choices since, and must still equal its own records.
        let current = rules.as_built_in().and_then(|(base, options)| base.with(options).ok());
        let mut game = Self::from_position(current.unwrap_or(rules), &stored.start)?;
        game.play_text(&stored.moves)?;
        Ok(game)
    }
}
