//! The live matches that this device has a seat in.

use mancala_referee::live::Ticket;

use crate::{File, History, Key, Writer, writer::Job};

/// The tickets that this window knows of.
#[derive(Default)]
pub struct Tickets {
    all: Vec<Ticket>,
    /// A reading of storage that began before their deletion must not bring these back.
    deleted: Vec<u64>,
}

impl Tickets {
    /// By the id of its match on this device.
    pub fn find(&self, id: u64) -> Option<&Ticket> {
        self.all().find(|ticket| ticket.id() == id)
    }

    /// The one that was last heard of comes first.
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

    /// Saves a ticket, and puts its match in the history once it has been played to a result.
    pub fn keep(&mut self, ticket: &Ticket, history: &mut History, writer: &Writer) {
        let id = ticket.id();
        let mut played = ticket.to_referee();
        let had_ended = self.find(id).is_some_and(|known| known.state().reason.is_some());
        if played.has_person() && played.has_ended() && played.result().is_some() && !had_ended {
            played.set_save_identity(id, ticket.heard_at());
            history.keep(played, writer);
        }
        writer.store(File::Live(ticket.clone()));
        let known = self.find(id).cloned();
        self.put(known.into_iter().fold(ticket.clone(), Ticket::merge));
    }

    /// Merges a stored copy with what is known.
    pub fn take_in(&mut self, copy: &Ticket) {
        if !self.deleted.contains(&copy.id()) {
            let known = self.find(copy.id()).cloned();
            self.put(known.map_or_else(|| copy.clone(), |known| known.merge(copy.clone())));
        }
    }

    /// Forgets a ticket, here and in storage.
    pub fn delete(&mut self, id: u64, writer: &Writer) {
        self.all.retain(|ticket| ticket.id() != id);
        self.deleted.push(id);
        writer.send(Job::Delete(Key::Live(id)));
    }

    fn put(&mut self, ticket: Ticket) {
        self.all.retain(|other| other.id() != ticket.id());
        let place = self.all.partition_point(|other| other.heard_at() > ticket.heard_at());
        self.all.insert(place, ticket);
    }
}
