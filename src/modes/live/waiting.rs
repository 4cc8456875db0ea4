//! The way back to the live matches that are not on the table.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::live::{Status, Ticket};
use mancala_text::{NAME_CHARS, Words, say, shorten};

use super::{Enter, LIVE, Session};
use crate::{
    language::Language,
    parts::shelf::SwitchMatch,
    saves::Tickets,
    settings::Settings,
    ui::{Control, Notices},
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
    session: Option<Res<Session>>,
    settings: Res<Settings>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    match (session, tickets.find(resume.0)) {
        // It came in a backup.
        (_, Some(ticket)) if !settings.can_reach(&ticket.invitation().server) => {
            let server = ticket.invitation().server;
            notices.tell(say!(
                language.words(),
                "match-is-on-another-site",
                server = server.authority()
            ));
        }
        (Some(session), _) if session.ticket.id() == resume.0 => {
            commands.trigger(SwitchMatch(session.line.clone(), LIVE));
        }
        (_, Some(ticket)) => commands.trigger(Enter(ticket.clone())),
        (_, None) => {}
    }
}

/// "Kalah with Bo", over "Your turn".
pub fn ticket_entry(words: Words, ticket: &Ticket) -> Control {
    let line = ticket.to_referee();
    let (words, friend) = (words.of(&line), !line.near_side());
    let game = shorten(&words.game_name(line.rules()), NAME_CHARS);
    let title = match ticket.state().status {
        Status::Waiting => say!(words, "live-invitation", game),
        _ => say!(words, "live-against", game, name = words.name_of(friend)),
    };
    let standing = match ticket.state().status {
        Status::Over if ticket.has_rematch_pending() => say!(words, "live-rematch-waits"),
        Status::Over => say!(words, "live-is-over"),
        _ if ticket.is_gone => say!(words, "match-is-gone"),
        Status::Waiting => say!(words, "waiting-for-a-friend"),
        Status::Playing if ticket.has_unsent_move() => say!(words, "live-move-is-unsent"),
        Status::Playing => {
            let mover = if ticket.may_move() { !friend } else { friend };
            say!(words, "turn-begins", who = line.who(mover))
        }
    };
    Control::new(title, ResumeLive(ticket.id()))
        .with_second_line(words, standing)
        .with_icon(if ticket.may_move() { Glyph::Continue } else { Glyph::Friend })
}
