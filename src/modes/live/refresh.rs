//! Asks how the live matches that are not on the table stand, and sends their kept moves.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use mancala_art::Sound;
use mancala_referee::live::{Code, Offer, Status, Ticket};
use mancala_text::say;

use super::{Client, Failure, Session};
use crate::{
    frame::Describe,
    language::Language,
    platform::{self, EventSender},
    saves::{DeleteTicket, KeepTicket, Tickets},
    table::PlaySound,
    ui::{Home, Menus, Notices},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asking>()
        .add_systems(Update, keep_asking.run_if(resource_changed::<Tickets>).in_set(Describe::Mode))
        .add_observer(refresh)
        .add_observer(take_in)
        .add_observer(go_on);
}

const ASK_EVERY_MS: u64 = 20_000;
/// A match that has ended is asked about this many times in as long as it has been quiet.
const ASKS_WHILE_QUIET: u64 = 100;

/// Asks their servers how the waiting matches stand.
#[derive(Event)]
pub struct RefreshTickets;

#[derive(Resource, Default)]
struct Asking {
    /// When each ticket was last asked about.
    last: HashMap<u64, u64>,
    timer: Option<Task<()>>,
}

/// A ticket's id, and its match as it now stands unless the server no longer has it.
#[derive(Event)]
struct Refreshed(u64, Option<Ticket>);

/// A ticket's id, and the ticket for its rematch unless the server no longer has that.
#[derive(Event)]
struct Rematched(u64, Option<Ticket>);

#[derive(SystemParam)]
struct Held<'w> {
    tickets: Res<'w, Tickets>,
    session: Option<Res<'w, Session>>,
}

impl Held<'_> {
    fn off_the_table(&self) -> impl Iterator<Item = &Ticket> {
        let connected = self.session.as_ref().map(|session| session.ticket.id());
        self.tickets.seated().filter(move |ticket| Some(ticket.id()) != connected)
    }

    fn find(&self, id: u64) -> Option<&Ticket> {
        self.off_the_table().find(|ticket| ticket.id() == id)
    }
}

/// Tells the player what Home would show, unless it is in sight.
#[derive(SystemParam)]
struct Notifier<'w> {
    menus: Res<'w, Menus>,
    language: Res<'w, Language>,
    notices: ResMut<'w, Notices>,
}

impl Notifier<'_> {
    fn tell_of_offer(&mut self, ticket: &Ticket) {
        if self.menus.top::<Home>().is_none() {
            let line = ticket.to_referee();
            let words = self.language.of(&line);
            let name = words.name_of(!line.near_side());
            let offer = say!(words, "friend-offers", offer = Offer::Rematch.name(), name);
            self.notices.tell(words.sentences([offer, say!(words, "answer-at-home")]));
        }
    }

    fn tell_of_turn(&mut self, commands: &mut Commands) {
        if self.menus.top::<Home>().is_none() {
            let words = self.language.words();
            let turn = say!(words, "your-turn-notice");
            self.notices.tell(words.sentences([turn, say!(words, "answer-at-home")]));
            commands.trigger(PlaySound::plain(Sound::YourTurn));
        }
    }
}

/// The least time until the next question. Seats are kept long after the end, and can be many.
fn pause_ms(ticket: &Ticket, asked_at: u64) -> u64 {
    let has_ended = ticket.is_gone || ticket.state().status == Status::Over;
    // A rematch that is accepted begins at once, and its first turn may be timed.
    if has_ended && !ticket.has_rematch_pending() {
        asked_at.saturating_sub(ticket.heard_at()) / ASKS_WHILE_QUIET
    } else {
        0
    }
}

fn keep_asking(
    mut commands: Commands,
    held: Held,
    mut asking: ResMut<Asking>,
    sender: Res<EventSender>,
) {
    let ids = Vec::from_iter(held.off_the_table().map(Ticket::id));
    asking.last.retain(|id, _| ids.contains(id));
    if asking.last.len() < ids.len() {
        commands.trigger(RefreshTickets);
    } else {
        asking.set_timer(&held, &sender);
    }
}

fn refresh(
    _: On<RefreshTickets>,
    held: Held,
    mut asking: ResMut<Asking>,
    sender: Res<EventSender>,
) {
    let (now, pool) = (platform::unix_millis(), IoTaskPool::get());
    let is_due = |ticket: &&Ticket| {
        let last = asking.last.get(&ticket.id());
        last.is_none_or(|&last| now.abs_diff(last) >= pause_ms(ticket, last))
    };
    let due = Vec::from_iter(held.off_the_table().filter(is_due).cloned());
    asking.last.extend(due.iter().map(|ticket| (ticket.id(), now)));
    // Those that the player waits for go at once, and the rest one after another.
    let (waiting, others): (Vec<_>, _) = due.into_iter().partition(Ticket::is_waiting);
    for tickets in waiting.into_iter().map(|ticket| vec![ticket]).chain([others]) {
        let sender = sender.clone();
        let work = async move {
            for ticket in &tickets {
                ask_about(ticket, &sender).await;
            }
        };
        pool.spawn(work).detach();
    }
    asking.set_timer(&held, &sender);
}

impl Asking {
    fn set_timer(&mut self, held: &Held, sender: &EventSender) {
        let (now, sender) = (platform::unix_millis(), sender.clone());
        let wait = |ticket: &Ticket| {
            let last = *self.last.get(&ticket.id())?;
            Some(pause_ms(ticket, last).max(ASK_EVERY_MS).saturating_sub(now.abs_diff(last)))
        };
        self.timer = held.off_the_table().filter_map(wait).min().map(|wait| {
            IoTaskPool::get().spawn(async move {
                platform::sleep(Duration::from_millis(wait)).await;
                sender.send(RefreshTickets);
            })
        });
    }
}

async fn ask_about(ticket: &Ticket, sender: &EventSender) {
    let Some(latest) = unless_gone(Client::catch_up(ticket).await) else { return };
    let seat = latest.as_ref().and_then(Ticket::seat_in_rematch);
    sender.send(Refreshed(ticket.id(), latest));
    if let Some(seat) = seat
        && let Some(next) =
            unless_gone(Client::of(ticket).ticket(&seat.id.clone(), Some(seat)).await)
    {
        sender.send(Rematched(ticket.id(), next));
    }
}

/// `None` if nothing was learnt, and `Some(None)` if the server does not have the match.
fn unless_gone(answer: Result<Ticket, Failure>) -> Option<Option<Ticket>> {
    match answer {
        Ok(ticket) => Some(Some(ticket)),
        Err(Failure::Refused(refused)) if refused.code == Code::UnknownMatch => Some(None),
        Err(_) => None,
    }
}

fn take_in(refreshed: On<Refreshed>, mut commands: Commands, held: Held, mut notifier: Notifier) {
    let Some(known) = held.find(refreshed.0) else { return };
    let mut ticket = known.clone();
    match &refreshed.1 {
        Some(latest) if known.is_gone || latest.state().version > known.state().version => {
            ticket.hear(latest.state().clone(), latest.heard_at()).expect("it was checked");
        }
        Some(_) => {}
        None => ticket.is_gone = true,
    }
    let friend = ticket.side().map(|own| !own);
    let is_offered = |ticket: &Ticket| ticket.state().offers.rematch == friend;
    if is_offered(&ticket) && !is_offered(known) {
        notifier.tell_of_offer(&ticket);
    }
    if ticket.may_move() && !known.may_move() {
        notifier.tell_of_turn(&mut commands);
    }
    if ticket.is_spent(platform::unix_millis()) {
        commands.trigger(DeleteTicket(ticket.id()));
    } else if ticket != *known {
        ticket.is_open = false;
        commands.trigger(KeepTicket(ticket));
    }
}

/// The rematch takes its match's place, so that its turns and its result are not missed.
fn go_on(rematched: On<Rematched>, mut commands: Commands, held: Held, mut notifier: Notifier) {
    let Rematched(id, next) = &*rematched;
    if held.find(*id).is_some() {
        if let Some(next) = next.as_ref().filter(|next| held.tickets.find(next.id()).is_none()) {
            if next.may_move() {
                notifier.tell_of_turn(&mut commands);
            }
            commands.trigger(KeepTicket(next.clone()));
        }
        commands.trigger(DeleteTicket(*id));
    }
}
