//! The way back to the live matches that are not on the table.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::live::{Status, Ticket};
use mancala_text::{NAME_CHARS, Words, say, shorten};

use super::{EnterLive, Session};
use crate::{
    language::Language,
    parts::shelf::{Shelf, StepOut},
    saves::Tickets,
    settings::Settings,
    ui::{Control, Menus, Notices},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(resume);
}

/// Goes back to the match whose ticket has this id.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ResumeLive(pub u64);

fn resume(
    resume: On<ResumeLive>,
    mut commands: Commands,
    tickets: Res<Tickets>,
    session: Option<Single<&Session>>,
    shelf: Res<Shelf>,
    settings: Res<Settings>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    match (session, tickets.find(resume.0)) {
        // It came in a backup.
        (_, Some(ticket)) if !settings.can_reach(&ticket.invitation().server) => {
            let server = ticket.invitation().server;
            let server = server.authority();
            notices.tell(say!(language.words(), "match-is-on-another-site", server));
        }
        (Some(session), _) if session.ticket.id() == resume.0 => {
            shelf.iter().for_each(|_| commands.trigger(StepOut));
            commands.insert_resource(Menus::default());
        }
        (_, Some(ticket)) => commands.trigger(EnterLive(ticket.clone())),
        (_, None) => {}
    }
}

/// "Kalah with Bo", over "Your turn".
pub fn ticket_entry(words: Words, ticket: &Ticket) -> Control {
    let shown = ticket.to_referee();
    let (words, friend) = (words.of(&shown), !shown.near_side());
    let game = shorten(&words.game_name(shown.rules()), NAME_CHARS);
    let title = match ticket.state().status {
        Status::Waiting => say!(words, "live-invitation", game),
        _ => say!(words, "live-against", game, name = words.name_of(friend)),
    };
    Control::new(title, ResumeLive(ticket.id()))
        .with_second_line(words, words.live_standing(ticket))
        .with_icon(if ticket.may_move() { Glyph::Continue } else { Glyph::Friend })
}
