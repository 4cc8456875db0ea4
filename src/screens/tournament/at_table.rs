//! What a tournament adds to its live matches: the way to its room, and no help while one lasts.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{
    live::{Status, Ticket},
    tournament::TournamentLink,
};
use mancala_text::say;

use super::{attendance::Attendance, join::OpenTournament};
use crate::{
    frame::{Describe, Step},
    language::Language,
    modes::live::{LIVE, ResumeLive, Session},
    parts::earlier_move::EARLIER_MOVE,
    platform,
    saves::Tickets,
    screens::table_buttons::TableButtons,
    settings::Settings,
    table::{Mode, NextEnding, Table},
    ui::{Control, Draft, Notices},
};

/// A match that nothing has been heard of for this long holds nobody, as its server may be gone.
const HOLDS_FOR_MS: u64 = 60 * 60 * 1_000;

pub(super) fn plugin(app: &mut App) {
    let describe = lead_to_the_room.run_if(in_state(LIVE)).in_set(Describe::Screens);
    app.add_systems(Update, (hold_the_table.in_set(Step::Play), describe.before(TableButtons)));
}

/// A live match gives no help. So that no other mode does, none gets the table until it is over.
fn hold_the_table(
    mut commands: Commands,
    (tickets, settings, mode): (Res<Tickets>, Res<Settings>, Res<State<Mode>>),
    session: Option<Single<&Session>>,
    (language, mut notices): (Res<Language>, ResMut<Notices>),
) {
    let holds = |ticket: &Ticket| {
        ticket.state().tournament.is_some()
            && ticket.state().status == Status::Playing
            && ticket.seat().is_some()
            && !ticket.is_gone
            && platform::unix_millis() < ticket.heard_at().saturating_add(HOLDS_FOR_MS)
            && settings.can_reach(&ticket.invitation().server)
    };
    let Some(held) = tickets.all().find(|it| holds(it)) else { return };
    let is_there = session.is_some_and(|it| it.ticket.id() == held.id() || holds(&it.ticket));
    if !is_there || ![LIVE, EARLIER_MOVE].contains(mode.get()) {
        commands.trigger(ResumeLive(held.id()));
        notices.tell(say!(language.words(), "finish-your-match-first"));
    }
}

fn lead_to_the_room(
    mut draft: ResMut<Draft>,
    mut next: ResMut<NextEnding>,
    table: Table,
    session: Single<&Session>,
    attendance: Option<Res<Attendance>>,
) {
    let Some(code) = session.state().tournament.clone() else { return };
    let link = TournamentLink { server: session.ticket.invitation().server, code, transfer: None };
    let words = table.words();
    let room = Control::new(say!(words, "tournament"), OpenTournament(link.to_string()));
    let room = room.with_icon(Glyph::Trophy);
    let Some(ending) = &mut next.0 else {
        match table.active.has_person() {
            true => draft.toolbar.back = Some(room),
            false => draft.toolbar.main.push(room.primary()),
        }
        return;
    };
    ending.lead_with(Control { label: say!(words, "standings"), ..room });
    if let Some(attendance) = attendance.filter(|it| it.kept.link() == link)
        && let Some((state, own)) = attendance.known.as_ref().zip(attendance.own())
    {
        ending.notes = vec![words.outlook_in(state, own)];
        ending.news = Some(words.place_in(state, own));
    }
}
