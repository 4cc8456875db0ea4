//! A match that is being listened to: its ticket, and how things stand with its server.

use async_channel::Sender;
use mancala_rules::{Pit, Side};

use super::{Client, Failure, Network, News, Order, exchange::Exchange};
use crate::{
    Referee,
    live::{Offer, Refused, RunningClock, Say, State, Ticket},
};

/// Of the time for a first turn, this much is never spent on showing moves.
const FIRST_TURN_KEPT_MS: u64 = 25_000;

/// All that is known of a match. The player's orders go in, and the server's [`News`].
///
/// Times are in milliseconds since 1970.
pub struct Connection {
    /// Its owner saves it after each change.
    pub ticket: Ticket,
    /// Whether the server is heard.
    pub contact: Contact,
    /// An order has failed for now, and is being sent again.
    pub is_resending: bool,
    /// What has become of the latest offer, until the next move.
    pub outcome: Option<Outcome>,
    /// The ticket for the rematch, once that has begun.
    pub rematch: Option<Ticket>,
    orders: Sender<Order>,
}

/// Whether the server is heard.
#[derive(Clone, Debug, PartialEq)]
pub enum Contact {
    /// Nothing has come yet.
    Connecting,
    /// The ticket's state is the latest.
    Connected,
    /// It is being tried again.
    Lost(Failure),
    /// For good: the match has expired, or the server does not know the player.
    ShutOut(Refused),
}

/// What came of an offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The friend turned down the player's.
    Declined(Offer),
    /// The player has withdrawn their own, so its going is no news.
    Withdrawn,
    /// A takeback was agreed.
    TakenBack,
}

impl Connection {
    /// The future does the talking, and begins with the ticket's kept moves. Dropping it hangs up.
    /// Whatever it passes to `tell` must reach [`Self::hear`], in that order.
    pub fn open<N: Network, T: Fn(News)>(
        network: N,
        ticket: Ticket,
        tell: T,
    ) -> (Self, impl Future<Output = ()> + use<N, T>) {
        let (orders, inbox) = async_channel::unbounded();
        ticket.sent().iter().for_each(|&sent| _ = orders.try_send(Order::Move(sent)));
        let (client, id) = (Client::holding(network, &ticket), ticket.state().id.clone());
        let talk = Exchange { client, id, tell }.run(ticket.clone(), inbox);
        let contact = Contact::Connecting;
        (Self { ticket, contact, is_resending: false, outcome: None, rematch: None, orders }, talk)
    }

    /// The latest state.
    pub fn state(&self) -> &State {
        self.ticket.state()
    }

    /// Notes and sends the move that `shown` has just taken from the player. It does neither if the
    /// match had gone on, or back, before that move was made.
    pub fn play(&mut self, pit: Pit, shown: &Referee) {
        let before = shown.moves().strip_suffix(&[pit]).unwrap_or(shown.moves());
        if self.ticket.game().moves() == before
            && let Some(chosen) = self.ticket.choose(pit)
        {
            self.send(Order::Move(chosen));
        }
    }

    /// Sends an order, after those before it, until the server takes or refuses it.
    pub fn send(&mut self, order: Order) {
        let withdraws = self.own_offer().is_some_and(|it| order == Order::Say(it, Say::Decline));
        self.outcome = withdraws.then_some(Outcome::Withdrawn);
        // It fails only after hanging up.
        _ = self.orders.try_send(order);
    }

    /// Takes news in.
    pub fn hear(&mut self, news: News) {
        match news {
            News::State(state, at) => {
                self.outcome = self.outcome_with(&state);
                match self.ticket.hear(*state, at) {
                    Ok(()) => self.contact = Contact::Connected,
                    Err(unplayable) => self.hear(News::ShutOut(unplayable)),
                }
            }
            News::Lost(failure) => self.contact = Contact::Lost(failure),
            News::ShutOut(refused) => {
                self.ticket.is_gone = true;
                self.contact = Contact::ShutOut(refused);
            }
            News::Resending(is_resending) => self.is_resending = is_resending,
            News::Refused(Order::Move(sent), _) => _ = self.ticket.withdraw(sent),
            News::Refused(..) => {}
            News::Rematch(ticket) => self.rematch = Some(*ticket),
        }
    }

    fn outcome_with(&self, next: &State) -> Option<Outcome> {
        let last = self.state();
        let has_moved_on = next.moves != last.moves || next.status != last.status;
        match self.own_offer().filter(|&offer| next.offers.made_by(offer).is_none()) {
            _ if next.takebacks > last.takebacks => Some(Outcome::TakenBack),
            _ if has_moved_on || next.rematch.is_some() => None,
            Some(gone) if self.outcome != Some(Outcome::Withdrawn) => Some(Outcome::Declined(gone)),
            _ => self.outcome,
        }
    }

    /// The player's offer that waits for an answer.
    pub fn own_offer(&self) -> Option<Offer> {
        self.offer_by(self.ticket.side()?)
    }

    /// The friend's offer that waits for an answer.
    pub fn friends_offer(&self) -> Option<Offer> {
        self.offer_by(!self.ticket.side()?)
    }

    fn offer_by(&self, side: Side) -> Option<Offer> {
        Offer::ALL.into_iter().find(|&offer| self.state().offers.made_by(offer) == Some(side))
    }

    /// The clock that is known to run. With no contact the friend may have moved, but the player's
    /// own moves have not arrived.
    pub fn running_clock(&self) -> Option<RunningClock> {
        self.state().running.filter(|clock| match self.contact {
            Contact::Connected => true,
            Contact::Connecting | Contact::Lost(_) => self.ticket.side() == Some(clock.side),
            Contact::ShutOut(_) => false,
        })
    }

    /// The time that a side is known to have left.
    pub fn time_left(&self, side: Side, now: u64) -> Option<u64> {
        let is_running = self.running_clock().is_some_and(|clock| clock.side == side);
        self.state().clock_after(side, if is_running { self.elapsed(now) } else { 0 })
    }

    /// How long the player has for a first turn that is theirs to make.
    pub fn time_for_first_turn(&self, now: u64) -> Option<u64> {
        let left = self.state().first_turn_after(self.ticket.side()?, self.elapsed(now));
        left.filter(|_| self.ticket.may_move())
    }

    /// Whether showing a move any longer would cost the player time.
    pub fn is_on_the_clock(&self, now: u64) -> bool {
        let is_own = |side| self.ticket.side() == Some(side) && self.ticket.sent().is_empty();
        self.state().running.is_some_and(|it| is_own(it.side) && self.elapsed(now) > it.after_ms)
            || self.time_for_first_turn(now).is_some_and(|left| left < FIRST_TURN_KEPT_MS)
    }

    /// When the time that is counting down next loses a whole second.
    pub fn next_tick(&self, now: u64) -> Option<u64> {
        let (stands_for, left) = match self.running_clock() {
            Some(clock) => (clock.after_ms, self.time_left(clock.side, now)?),
            None => (0, self.time_for_first_turn(now)?),
        };
        Some(now.max(self.ticket.heard_at() + stands_for) + left.checked_sub(1)? % 1_000 + 1)
    }

    fn elapsed(&self, now: u64) -> u64 {
        now.saturating_sub(self.ticket.heard_at())
    }
}
