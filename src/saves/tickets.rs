//! The live matches that this device has a seat in.

use bevy::prelude::*;
use mancala_referee::live::Ticket;
use mancala_saves::File;

use super::{Found, History, Saves};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tickets>().add_observer(keep).add_observer(take_in).add_observer(delete);
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Tickets(mancala_saves::Tickets);

/// Saves a ticket, and puts its match in the history once it has been played to a result.
#[derive(Event)]
pub struct KeepTicket(pub Ticket);

#[derive(Event)]
pub struct DeleteTicket(pub u64);

fn keep(
    keep: On<KeepTicket>,
    mut tickets: ResMut<Tickets>,
    mut history: ResMut<History>,
    saves: Res<Saves>,
) {
    tickets.keep(&keep.0, &mut history, &saves);
}

fn take_in(found: On<Found>, mut tickets: ResMut<Tickets>) {
    if let File::Live(copy) = &found.0 {
        tickets.take_in(copy);
    }
}

fn delete(delete: On<DeleteTicket>, mut tickets: ResMut<Tickets>, saves: Res<Saves>) {
    tickets.delete(delete.0, &saves);
}
