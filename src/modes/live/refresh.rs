//! Asks how the live matches that are not on the table stand, and sends their kept moves.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use mancala_art::Sound;
use mancala_referee::live::{
    Offer, Ticket,
    client::{Client, Refreshed},
};
use mancala_text::say;

use super::Session;
use crate::{
    frame::Describe,
    language::Language,
    platform::{self, EventSender, Http},
    saves::{DeleteTicket, KeepTicket, Tickets},
    table::PlaySound,
    ui::{Home, Menus, Notices},
};

const ASK_EVERY_MS: u64 = 20_000;

pub(super) fn plugin(app: &mut App) {
    let ask_about_new_ones = (|| ASK_EVERY_MS).pipe(ask).run_if(resource_changed::<Tickets>);
    app.init_resource::<Asked>()
        .add_systems(Update, ask_about_new_ones.in_set(Describe::Mode))
        .add_observer(|_: On<RefreshTickets>, mut commands: Commands| {
            commands.run_system_cached_with(ask, 0);
        })
        .add_observer(take_in);
}

/// Asks their servers how the waiting matches stand.
#[derive(Event)]
pub struct RefreshTickets;

#[derive(Event)]
struct Answered(Refreshed);

#[derive(Resource, Default)]
struct Asked {
    /// When each ticket was last asked about.
    at: HashMap<u64, u64>,
    timer: Option<Task<()>>,
}

#[derive(SystemParam)]
struct Seats<'w, 's> {
    tickets: Res<'w, Tickets>,
    sessions: Query<'w, 's, &'static Session>,
}

impl Seats<'_, '_> {
    fn off_the_table(&self) -> impl Iterator<Item = &Ticket> {
        let connected = self.sessions.single().ok().map(|session| session.ticket.id());
        self.tickets.seated().filter(move |ticket| Some(ticket.id()) != connected)
    }
}

/// Asks about each ticket that has had its pause, or the given one if that is longer.
fn ask(In(least_pause): In<u64>, seats: Seats, mut asked: ResMut<Asked>, sender: Res<EventSender>) {
    let now = platform::unix_millis();
    let wait = |ticket: &Ticket, at: u64, least: u64| {
        ticket.pause_after_asking(at).max(least).saturating_sub(now.abs_diff(at))
    };
    let (earlier, mut due, mut waits) = (std::mem::take(&mut asked.at), Vec::new(), Vec::new());
    for ticket in seats.off_the_table() {
        let at = earlier.get(&ticket.id()).filter(|&&at| wait(ticket, at, least_pause) > 0);
        due.extend(at.is_none().then(|| ticket.clone()));
        let at = *at.unwrap_or(&now);
        asked.at.insert(ticket.id(), at);
        waits.push(wait(ticket, at, ASK_EVERY_MS));
    }
    asked.timer = waits.into_iter().min().map(|wait| {
        sender.when_done(async move {
            platform::sleep(Duration::from_millis(wait)).await;
            RefreshTickets
        })
    });
    // Those that the player waits for go at once, and the rest one after another.
    let (waiting, others): (Vec<_>, _) = due.into_iter().partition(Ticket::is_waiting);
    for tickets in waiting.into_iter().map(|ticket| vec![ticket]).chain([others]) {
        let sender = sender.clone();
        let work = async move {
            for ticket in tickets {
                sender.send(Answered(Client::holding(Http, &ticket).refresh(ticket).await));
            }
        };
        IoTaskPool::get().spawn(work).detach();
    }
}

fn take_in(
    answered: On<Answered>,
    mut commands: Commands,
    seats: Seats,
    menus: Res<Menus>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    let Refreshed { ticket, rematch } = &answered.0;
    let Some(known) = seats.off_the_table().find(|it| it.id() == ticket.id()) else { return };
    let mut ticket = known.clone().merge(ticket.clone());
    let new_match = rematch.as_ref().filter(|it| seats.tickets.find(it.id()).is_none());

    // Home shows all this by itself.
    if menus.top::<Home>().is_none() {
        let shown = ticket.to_referee();
        let (words, friend) = (language.of(&shown), !shown.near_side());
        let mut tell = |news| notices.tell(words.sentences([news, say!(words, "answer-at-home")]));
        let is_offered = |ticket: &Ticket| ticket.state().offers.rematch == Some(friend);
        if ticket.may_move() && !known.may_move() || new_match.is_some_and(Ticket::may_move) {
            tell(say!(words, "your-turn-notice"));
            commands.trigger(PlaySound::plain(Sound::YourTurn));
        } else if is_offered(&ticket) && !is_offered(known) {
            let (offer, name) = (Offer::Rematch.name(), words.name_of(friend));
            tell(say!(words, "friend-offers", offer, name));
        }
    }

    if ticket != *known {
        ticket.is_open = false;
        commands.trigger(KeepTicket(ticket.clone()));
    }
    // The rematch takes its match's place, so that its turns and its result are not missed.
    if let Some(next) = new_match {
        commands.trigger(KeepTicket(next.clone()));
    }
    if rematch.is_some() || ticket.is_spent(platform::unix_millis()) {
        commands.trigger(DeleteTicket(ticket.id()));
    }
}
