//! The live matches that this device has a seat in.

use bevy::{platform::collections::HashSet, prelude::*};
use mancala_referee::live::Ticket;
use mancala_saves::{File, Key};

use super::{Found, History, Saves};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tickets>().add_observer(keep).add_observer(take_in).add_observer(delete);
}

#[derive(Resource, Default)]
pub struct Tickets {
    /// The one that was last heard of comes first.
    all: Vec<Ticket>,
    /// A reading of storage that began before their deletion must not bring these back.
    deleted: HashSet<u64>,
}

/// Saves a ticket, and puts its match in the history once it has been played to a result.
#[derive(Event)]
pub struct KeepTicket(pub Ticket);

#[derive(Event)]
pub struct DeleteTicket(pub u64);

impl Tickets {
    pub fn find(&self, id: u64) -> Option<&Ticket> {
        self.all().find(|ticket| ticket.id() == id)
    }

    pub fn all(&self) -> impl Iterator<Item = &Ticket> {
        self.all.iter()
    }

    /// The one that holds a seat in the match that has this id on its server.
    pub fn seated_in(&self, match_id: &str) -> Option<&Ticket> {
        self.seated().find(|ticket| ticket.state().id == match_id)
    }

    /// Those that hold a seat.
    pub fn seated(&self) -> impl Iterator<Item = &Ticket> {
        self.all().filter(|ticket| ticket.seat().is_some())
    }

    /// Those that the player has a reason to go back to.
    pub fn waiting(&self) -> impl Iterator<Item = &Ticket> {
        self.all().filter(|ticket| ticket.is_waiting())
    }

    /// The one that was on the table when the game closed, unless that was before this time.
    pub fn left_open_after(&self, unix_millis: u64) -> Option<&Ticket> {
        self.all().find(|ticket| ticket.is_open && ticket.heard_at() >= unix_millis)
    }

    fn put(&mut self, ticket: Ticket) {
        self.all.retain(|other| other.id() != ticket.id());
        let place = self.all.partition_point(|other| other.heard_at() > ticket.heard_at());
        self.all.insert(place, ticket);
    }
}

fn keep(
    keep: On<KeepTicket>,
    mut tickets: ResMut<Tickets>,
    mut history: ResMut<History>,
    saves: Res<Saves>,
) {
    let (ticket, id) = (&keep.0, keep.0.id());
    let mut played = ticket.to_referee();
    let had_ended = tickets.find(id).is_some_and(|known| known.state().reason.is_some());
    if played.has_person() && played.has_ended() && played.result().is_some() && !had_ended {
        played.set_save_identity(id, ticket.heard_at());
        history.keep(played, &saves);
    }
    saves.store(File::Live(ticket.clone()));
    let known = tickets.find(id).cloned();
    tickets.put(known.into_iter().fold(ticket.clone(), Ticket::merge));
}

fn take_in(found: On<Found>, mut tickets: ResMut<Tickets>) {
    if let File::Live(copy) = &found.0
        && !tickets.deleted.contains(&copy.id())
    {
        let known = tickets.find(copy.id()).cloned();
        tickets.put(known.map_or_else(|| copy.clone(), |known| known.merge(copy.clone())));
    }
}

fn delete(delete: On<DeleteTicket>, mut tickets: ResMut<Tickets>, saves: Res<Saves>) {
    tickets.all.retain(|ticket| ticket.id() != delete.0);
    tickets.deleted.insert(delete.0);
    saves.delete(Key::Live(delete.0));
}
