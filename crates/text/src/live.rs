//! Live matches: what is offered, how they end, and why a server said no.

use mancala_referee::live::{
    Address, Code, Reach, Reason, Refused, State, Status, Ticket, TimeControl,
    client::{Connection, Contact, Failure, Outcome, Unreachable},
};
use mancala_rules::Deal;

use crate::{Words, say};

impl Words<'_> {
    /// "4:07". A clock shows 0:00 only once it has run out.
    pub fn clock_face(self, milliseconds: u64) -> String {
        let seconds = milliseconds.div_ceil(1_000);
        say!(self, "clock-face", minutes = seconds / 60, seconds = format!("{:02}", seconds % 60))
    }

    /// "5 minutes each, and 3 seconds more for every turn."
    pub fn time_control(self, clock: Option<TimeControl>) -> String {
        let Some(clock) = clock else { return say!(self, "clock-is-off") };
        let minutes = (clock.initial_ms() as f32 / 600.0).round() / 100.0;
        say!(self, "clock-is-on", minutes, seconds = clock.increment_ms() as f32 / 1_000.0)
    }

    /// The game's size or its deal, and each house rule that is on.
    pub fn terms(self, deal: Deal) -> String {
        let rules = self.rules();
        let options = rules.as_built_in().map(|(_, options)| options).unwrap_or_default();
        let terms = [
            self.deal_caption(deal).or(Some(say!(self, "terms-seeds", seeds = rules.seeds))),
            rules.rounds.map(|rounds| say!(self, "terms-rounds", rounds)),
            rules.turn_limit.map(|moves| say!(self, "terms-turn-limit", moves)),
            options.empty_capture.then(|| say!(self, "empty-capture")),
            options.play_out.then(|| say!(self, "play-out")),
        ];
        self.facts(terms.into_iter().flatten())
    }

    /// Why a live match ended, unless the rules ended it.
    pub fn live_ending(self, state: &State) -> Option<String> {
        Some(match (state.reason?, state.winner.map(|winner| self.who(!winner))) {
            (Reason::Rules, _) => return None,
            (Reason::Resignation, Some(who)) => say!(self, "ended-resignation", who),
            (Reason::Time, Some(who)) => say!(self, "ended-time", who),
            (Reason::Agreement, _) => say!(self, "ended-agreement"),
            (Reason::Length, _) => say!(self, "ended-length"),
            (Reason::Cancelled, _) => say!(self, "invitation-was-withdrawn"),
            (Reason::Aborted, _) => say!(self, "ended-aborted"),
            (Reason::Absence, Some(who)) => say!(self, "ended-absence", who),
            (Reason::Absence, None) => say!(self, "neither-played"),
            (Reason::Decision, _) => say!(self, "ended-decision"),
            _ => say!(self, "ended-other"),
        })
    }

    /// "Your turn", or whatever else a match that is not on the table waits for.
    pub fn live_standing(self, ticket: &Ticket) -> String {
        match (ticket.state().status, ticket.side().unwrap_or_default()) {
            (Status::Over, _) if ticket.has_rematch_pending() => say!(self, "live-rematch-waits"),
            (Status::Over, _) => say!(self, "live-is-over"),
            _ if ticket.is_gone => say!(self, "match-is-gone"),
            (Status::Waiting, _) => say!(self, "waiting-for-a-friend"),
            _ if ticket.has_unsent_move() => say!(self, "live-move-is-unsent"),
            (Status::Playing, own) => {
                let who = self.who(if ticket.may_move() { own } else { !own });
                say!(self, "turn-begins", who)
            }
        }
    }

    /// "Bo is connected".
    pub fn presence(self, connection: &Connection) -> Option<String> {
        let (state, friend) = (connection.state(), connection.ticket.side().map(|own| !own));
        Some(match (&connection.contact, friend) {
            (Contact::Connecting, _) => say!(self, "connecting"),
            (Contact::Lost(_) | Contact::ShutOut(_), _) => return None,
            (_, None) => say!(self, "watching-live"),
            _ if state.status == Status::Waiting => return None,
            (_, Some(it)) if state.connected[it] => {
                say!(self, "friend-is-here", name = self.name_of(it))
            }
            (_, Some(it)) => say!(self, "friend-is-away", name = self.name_of(it)),
        })
    }

    /// What a break means for the player, while there is one.
    pub fn connection_trouble(self, connection: &Connection) -> Option<String> {
        let ticket = &connection.ticket;
        Some(match (&connection.contact, ticket.state().running.zip(ticket.side())) {
            (Contact::Lost(_), Some((clock, own))) if clock.side == own => {
                say!(self, "offline-clock-runs")
            }
            (Contact::Lost(_), Some(_)) => say!(self, "offline-clock-may-run"),
            (Contact::Lost(_), _) if ticket.sent().is_empty() => say!(self, "reconnecting"),
            (Contact::Lost(_), _) => say!(self, "move-is-waiting"),
            (Contact::Connected, _) if connection.is_resending => {
                say!(self, "server-is-not-taking")
            }
            _ => return None,
        })
    }

    /// The offer that waits for an answer, or else what came of the last one.
    pub fn offer_news(self, connection: &Connection) -> Option<String> {
        let theirs = connection.friends_offer().zip(connection.ticket.side());
        Some(match (theirs, connection.own_offer(), connection.outcome) {
            _ if connection.state().rematch.is_some() => say!(self, "rematch-is-beginning"),
            (Some((offer, own)), ..) => {
                say!(self, "friend-offers", offer = offer.name(), name = self.name_of(!own))
            }
            (_, Some(offer), _) => say!(self, "you-offer", offer = offer.name()),
            (.., Some(Outcome::Declined(offer))) => {
                say!(self, "friend-declined", offer = offer.name())
            }
            (.., Some(Outcome::TakenBack)) => say!(self, "move-was-taken-back"),
            _ => return None,
        })
    }

    /// Who cannot open a link to this server.
    pub fn reach_warning(self, server: &Address) -> Option<String> {
        match server.reach() {
            Reach::ThisMachine => Some(say!(self, "link-is-for-this-machine")),
            Reach::ThisNetwork => Some(say!(self, "link-is-for-this-network")),
            Reach::Anyone => None,
        }
    }

    /// Why a request to this server did not succeed.
    pub fn server_failure(self, failure: &Failure, server: &Address) -> String {
        let server = server.authority();
        match failure {
            Failure::Refused(refused) if refused.code != Code::NotFound => {
                self.server_refusal(refused)
            }
            Failure::OtherVersion { is_newer: true } => say!(self, "server-is-newer", server),
            Failure::OtherVersion { is_newer: false } => say!(self, "server-is-older", server),
            Failure::Refused(_) | Failure::Unreachable(Unreachable::Unknown) => {
                say!(self, "server-is-unreachable", server)
            }
            Failure::Unreachable(Unreachable::Network { cause }) => {
                say!(self, "connection-failed", server, cause)
            }
            Failure::Unreachable(Unreachable::Proxy { proxy, cause }) => {
                say!(self, "proxy-failed", server, proxy, cause)
            }
            Failure::Unreachable(Unreachable::Certificate { cause }) => {
                say!(self, "certificate-is-untrusted", server, cause)
            }
        }
    }

    /// Why the server would not do as it was asked.
    pub fn server_refusal(self, refused: &Refused) -> String {
        use Code::*;
        match refused.code {
            UnknownMatch => say!(self, "refused-unknown-match"),
            NoToken | WrongToken => say!(self, "refused-token"),
            UnknownTransfer => say!(self, "refused-transfer"),
            SeatTaken => say!(self, "refused-seat-taken"),
            MatchOver => say!(self, "refused-match-over"),
            NotYourTurn | StaleMove => say!(self, "refused-stale-move"),
            NoOffer => say!(self, "refused-no-offer"),
            Declined => say!(self, "refused-declined"),
            NoTakeback => say!(self, "refused-no-takeback"),
            BadName => say!(self, "refused-name"),
            UnknownTournament => say!(self, "refused-unknown-tournament"),
            DoorClosed => say!(self, "refused-door-closed"),
            TournamentFull => say!(self, "refused-tournament-full"),
            TournamentOver => say!(self, "tournament-has-ended"),
            TooManyGuesses => say!(self, "refused-too-many-guesses"),
            UnknownPlayer | TooFewPlayers | RoundNotOver | WrongRound => {
                say!(self, "refused-tournament-has-changed")
            }
            TooManyRequests | TooManyMatches | TooManyStreams | TooManyConnections | ServerFull => {
                say!(self, "refused-busy")
            }
            StorageFailed => say!(self, "refused-storage"),
            _ => say!(self, "refused-other", cause = self.refusal_cause(refused)),
        }
    }
}
