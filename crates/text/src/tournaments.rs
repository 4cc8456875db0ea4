//! Tournaments: how far one has got, a player's place in it, and what came of each match.

use mancala_referee::{
    live::Status,
    tournament::{Pairing, Player, TournamentState},
};
use mancala_rules::Side;

use crate::{Words, say};

impl Words<'_> {
    /// What its organiser called it, or else "Kalah tournament".
    pub fn tournament_name(self, state: &TournamentState) -> String {
        let untitled = || say!(self, "untitled-tournament", game = self.game_name(self.rules()));
        state.title.get().map_or_else(untitled, String::from)
    }

    /// "2½".
    pub fn points(self, points: f32) -> String {
        match (points as u32, points.fract() > 0.0) {
            (0, true) => "½".into(),
            (whole, true) => format!("{whole}½"),
            (whole, false) => whole.to_string(),
        }
    }

    /// "Round 4 of 5 · 9 of 12 matches have finished".
    pub fn tournament_status(self, state: &TournamentState) -> String {
        let (round, rounds) = (state.round, state.rounds);
        let all = || state.latest_round().filter(|it| it.id.is_some());
        let (matches, over) = (all().count(), all().filter(|it| it.status == Status::Over).count());
        match state.status {
            Status::Waiting => self.facts([
                self.short_name(self.rules()),
                say!(self, "count-of-rounds", rounds),
                say!(self, "count-of-players", players = state.players.len()),
            ]),
            Status::Playing if over == matches => say!(self, "round-has-ended", round, rounds),
            Status::Playing => self.facts([
                say!(self, "tournament-round", round, rounds),
                say!(self, "matches-finished", over, matches),
            ]),
            Status::Over => say!(self, "final-standings"),
        }
    }

    /// "Place 3 of 24", or before the first round the name that the player goes by.
    pub fn place_in(self, state: &TournamentState, own: &Player) -> String {
        match state.status {
            Status::Waiting => say!(self, "you-are-in", name = own.name),
            _ => say!(self, "your-place", rank = own.rank, players = state.players.len()),
        }
    }

    /// What a player should expect next.
    pub fn outlook_in(self, state: &TournamentState, own: &Player) -> String {
        let pairing = state.pairing_of(own.player);
        let opponent = |it: &Pairing| it.player(!it.side_of(own.player)?);
        match pairing.map(|it| (it, opponent(it))) {
            _ if state.status == Status::Over => say!(self, "tournament-has-ended"),
            Some((it, Some(other))) if it.status == Status::Playing => {
                let name = state.name_of(other);
                match state.is_at_a_real_board(it) {
                    true => say!(self, "play-at-a-real-board", name),
                    false => say!(self, "you-are-playing", name),
                }
            }
            Some((_, None)) => say!(self, "you-have-a-bye"),
            _ if state.round == state.rounds => say!(self, "last-matches-go-on"),
            _ => say!(self, "board-opens-by-itself", number = state.round + 1),
        }
    }

    /// "Points: 2½ · not connected".
    pub fn player_facts(self, player: &Player) -> String {
        let presence = match player {
            Player { withdrawn: true, .. } => Some(say!(self, "player-has-left")),
            Player { has_device: false, .. } => Some(say!(self, "player-has-no-device")),
            Player { connected, .. } => (!connected).then(|| say!(self, "away")),
        };
        let points = say!(self, "points-are", points = self.points(player.points));
        self.facts([points].into_iter().chain(presence))
    }

    /// "Dana – Emre".
    pub fn pairing_names(self, state: &TournamentState, pairing: &Pairing) -> String {
        let [south, north] = state.names_in(pairing);
        say!(self, "library-players", south, north)
    }

    /// "Winner: Dana", or with no winner "Draw".
    pub fn pairing_winner(
        self,
        state: &TournamentState,
        pairing: &Pairing,
        winner: Option<Side>,
    ) -> String {
        match winner.and_then(|side| pairing.player(side)) {
            Some(player) => say!(self, "winner-is", name = state.name_of(player)),
            None => say!(self, "draw"),
        }
    }

    /// How a match or a bye stands.
    pub fn pairing_outcome(self, state: &TournamentState, pairing: &Pairing) -> String {
        match pairing.status {
            _ if pairing.id.is_none() => {
                say!(self, "has-a-bye", name = state.name_of(pairing.south))
            }
            Status::Over if Side::BOTH.map(|it| pairing.halves(it)) == [0, 0] => {
                say!(self, "neither-played")
            }
            Status::Over => self.pairing_winner(state, pairing, pairing.winner),
            _ => say!(self, "match-is-under-way"),
        }
    }
}
