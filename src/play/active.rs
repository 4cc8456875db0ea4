//! The match on the table: the one source of truth for the rules and the moves.

use bevy::prelude::*;
use mancala_coach::Exercise;
use mancala_rules::{Event as Happening, IllegalMove, Match, Pit, Position, Record, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{Aids, Player};

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct ActiveMatch {
    pub id: u64,
    pub game: Match,
    /// South, then North.
    pub players: [Player; 2],
    pub random_seed: u64,
    /// Moves taken back, in the order that they were played.
    pub redo: Vec<Pit>,
    pub aids: Aids,
    /// It has had a result, even if an undo has since taken that back.
    pub has_ended: bool,
    /// The record or link that this match came from, for its names, tags and comments.
    pub record: Option<Record>,
    pub purpose: Purpose,
}

/// Why a match is on the table. Only [`Purpose::Play`] is saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Play,
    Exercise(Exercise),
    /// The person at the table moves for both sides.
    Review,
    /// Playing on from a reviewed match, after this many of its moves.
    Retry {
        from: usize,
    },
}

impl Default for ActiveMatch {
    fn default() -> Self {
        let rules = Ruleset::default();
        let players = [Player::Human, Player::usual_opponent(&rules)];
        Self::new(Match::new(rules, Side::South), players, rand::random())
    }
}

impl ActiveMatch {
    pub fn new(game: Match, players: [Player; 2], random_seed: u64) -> Self {
        let head_start = *game.position() != game.rules().opening(game.start().to_move());
        Self {
            id: rand::random(),
            has_ended: game.position().is_over(),
            game,
            players,
            random_seed,
            redo: Vec::new(),
            aids: Aids { head_start, ..default() },
            record: None,
            purpose: Purpose::Play,
        }
    }

    /// Another match, whose random seed follows from this one's, so that a run of them repeats.
    pub fn followed_by(&self, game: Match, players: [Player; 2]) -> Self {
        Self::new(game, players, ChaCha8Rng::seed_from_u64(self.random_seed).random())
    }

    /// The same players in another game, each computer at the same place on its ladder.
    pub fn moved_to(&self, game: Match) -> Self {
        let seat = |side| Player::at_rung(game.rules(), self.player(side).rung(self.rules()));
        let players = Side::BOTH.map(seat);
        self.followed_by(game, players)
    }

    pub fn rematch(&self) -> Self {
        let mut game = self.game.clone();
        game.truncate(0);
        self.followed_by(game, self.players.clone())
    }

    pub fn restarted(&self) -> Self {
        let mut game = self.game.clone();
        game.truncate(self.given_moves());
        let fresh = Self::new(game, self.players.clone(), self.random_seed);
        // The history keeps a result under its match's id.
        let id = if self.has_ended { fresh.id } else { self.id };
        Self { id, record: self.record.clone(), purpose: self.purpose.clone(), ..fresh }
    }

    /// How many moves at the start cannot be taken back.
    pub fn given_moves(&self) -> usize {
        match &self.purpose {
            Purpose::Retry { from } => *from,
            _ => 0,
        }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.purpose {
            Purpose::Exercise(exercise) => Some(exercise),
            _ => None,
        }
    }

    /// Whether the end of a round or of the match gets a card over the board.
    pub fn has_summaries(&self) -> bool {
        matches!(self.purpose, Purpose::Play | Purpose::Retry { .. })
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.purpose == Purpose::Play && !self.game.moves().is_empty()
    }

    pub fn rules(&self) -> &Ruleset {
        self.game.rules()
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.players[side.index()]
    }

    pub fn is_demo(&self) -> bool {
        self.purpose == Purpose::Play && !self.players.iter().any(Player::is_human)
    }

    /// Whether a person plays it in earnest, and not in a lesson, a puzzle or a review.
    pub fn is_kept(&self) -> bool {
        self.purpose == Purpose::Play && !self.is_demo()
    }

    /// The side of the only person, when one plays the computer.
    pub fn lone_person(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.player(side).is_human() && !self.player(!side).is_human())
    }

    /// The side that is drawn nearest and named first: a lone person's, or else South.
    pub fn near_side(&self) -> Side {
        self.lone_person().unwrap_or_default()
    }

    /// Whether leaving now would leave something unfinished.
    pub fn is_under_way(&self) -> bool {
        let begun = !self.game.moves().is_empty() || !self.redo.is_empty();
        begun && !self.position().is_over() && self.is_kept()
    }

    /// Whether this is a later moment of a match between two people, with nothing of it lost.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        let names = |active: &Self| {
            Side::BOTH.map(|side| active.record.as_ref()?.name(side).map(str::to_owned))
        };
        earlier.is_under_way()
            && earlier.players.iter().all(Player::is_human)
            && (earlier.rules(), earlier.game.start()) == (self.rules(), self.game.start())
            && self.game.moves().starts_with(earlier.game.moves())
            && names(earlier) == names(self)
    }

    /// How many moves the player to move has already made in this turn.
    pub fn moves_this_turn(&self) -> usize {
        let now = self.position();
        let same_turn =
            |then: &&Position| then.to_move() == now.to_move() && then.round() == now.round();
        self.game.positions().iter().rev().skip(1).take_while(same_turn).count()
    }

    pub fn play(&mut self, pit: Pit) -> Result<Vec<Happening>, IllegalMove> {
        let events = self.game.play(pit)?;
        self.redo.clear();
        self.has_ended |= self.position().is_over();
        Ok(events)
    }

    fn last_human_move(&self) -> Option<usize> {
        let last = self.game.moves().iter().rposition(|pit| self.player(pit.side()).is_human());
        last.filter(|&index| index >= self.given_moves() && self.purpose != Purpose::Review)
    }

    pub fn can_undo(&self) -> bool {
        self.last_human_move().is_some()
    }

    /// Takes back a person's last move and every reply of the computer's.
    pub fn undo(&mut self) {
        if let Some(index) = self.last_human_move() {
            self.redo.splice(..0, self.game.moves()[index..].iter().copied());
            self.game.truncate(index);
            self.aids.undo = true;
        }
    }

    /// Plays again what one undo took back.
    pub fn redo(&mut self) {
        let replies = self.redo.iter().skip(1);
        let replies = replies.take_while(|pit| !self.player(pit.side()).is_human()).count();
        for pit in self.redo.drain(..self.redo.len().min(1 + replies)) {
            self.game.play_into(pit, &mut ()).expect("the redo tail was legal when it was kept");
        }
    }
}
