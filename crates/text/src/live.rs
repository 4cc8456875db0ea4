//! Live matches: what is offered, how they end, and why a server said no.

use mancala_referee::live::{Code, Reason, Refused, State, TimeControl};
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
            _ => say!(self, "ended-other"),
        })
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
            TooManyRequests | TooManyMatches | TooManyStreams | TooManyConnections | ServerFull => {
                say!(self, "refused-busy")
            }
            StorageFailed => say!(self, "refused-storage"),
            _ => say!(self, "refused-other", cause = self.refusal_cause(refused)),
        }
    }
}
