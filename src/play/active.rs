//! The match on the table: the one source of truth for the rules and the moves.

use bevy::prelude::*;
use mancala_rules::{Event as Happening, IllegalMove, Match, Pit, Position, Record, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::Player;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct ActiveMatch {
    pub id: u64,
    pub game: Match,
    /// South, then North.
    pub players: [Player; 2],
    pub random_seed: u64,
    /// Moves taken back, in the order that they were played.
    pub redo: Vec<Pit>,
    pub undo_used: bool,
    /// The record or link that this match came from, for its names, tags and comments.
    pub record: Option<Record>,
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
        let id = rand::random();
        Self { id, game, players, random_seed, redo: Vec::new(), undo_used: false, record: None }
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
        game.truncate(0);
        Self { game, redo: Vec::new(), undo_used: false, ..self.clone() }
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
        !self.players.iter().any(Player::is_human)
    }

    /// The side of the only person, when one plays the computer.
    pub fn lone_person(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.player(side).is_human() && !self.player(!side).is_human())
    }

    /// Whether leaving now would leave something unfinished.
    pub fn is_under_way(&self) -> bool {
        let begun = !self.game.moves().is_empty() || !self.redo.is_empty();
        begun && !self.position().is_over() && !self.is_demo()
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
        Ok(events)
    }

    fn last_human_move(&self) -> Option<usize> {
        self.game.moves().iter().rposition(|pit| self.player(pit.side()).is_human())
    }

    pub fn can_undo(&self) -> bool {
        self.last_human_move().is_some()
    }

    /// Takes back a person's last move and every reply of the computer's.
    pub fn undo(&mut self) {
        if let Some(index) = self.last_human_move() {
            self.redo.splice(..0, self.game.moves()[index..].iter().copied());
            self.game.truncate(index);
            self.undo_used = true;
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
