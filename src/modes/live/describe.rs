//! The header and the toolbar: who is there, the connection, and what is offered.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::live::Status;
use mancala_text::{Words, say};

use super::{Health, LIVE, Session, clocks, offers};
use crate::{
    frame::Describe,
    table::{Mark, NextMarks, Table, TableAction, Turn},
    ui::{Control, Draft, News},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_state(LIVE)).in_set(Describe::Mode));
}

fn describe(
    mut draft: ResMut<Draft>,
    mut marks: ResMut<NextMarks>,
    table: Table,
    session: Res<Session>,
) {
    let (words, state, draft) = (table.words(), session.state(), &mut *draft);
    let is_playing =
        state.status == Status::Playing && !matches!(session.health, Health::Refused(_));
    let near = table.active.near_side();
    let (won, lost) = (state.score.wins[near], state.score.wins[!near]);
    let is_a_series = won + lost + state.score.draws > u32::from(state.status == Status::Over);
    if let Some(presence) = presence(words, &session) {
        let series = is_a_series.then(|| say!(words, "series-short", won, lost));
        draft.header.caption = [presence].into_iter().chain(table.round()).chain(series).collect();
    }
    draft.board.is_busy |= is_playing && *table.turn == Turn::Held;
    let trouble = trouble(words, &session);
    match (table.turn.get(), table.active.result()) {
        _ if state.status == Status::Waiting => {
            draft.header.status = say!(words, "waiting-for-a-friend");
        }
        (Turn::MatchOver, _) if table.active.position().is_over() => {}
        (Turn::MatchOver, Some(winner)) => {
            draft.header.status = words.verdict_for(winner);
            draft.header.detail = words.live_ending(state).unwrap_or_default();
        }
        (Turn::MatchOver, None) => draft.header.status = say!(words, "live-is-over"),
        (Turn::Held, _) if session.ticket.has_unsent_move() && trouble.is_some() => {
            draft.header.status = say!(words, "live-move-is-unsent");
        }
        (Turn::Held, _)
            if table.active.position().is_chosen_unseen() && table.active.has_person() =>
        {
            draft.header.status = say!(words, "waiting-for-a-choice");
            marks.extend(session.ticket.sent().last().map(|own| Mark::Chosen(own.pit)));
        }
        (Turn::Waiting, _) if draft.header.detail.is_empty() => {
            draft.header.detail = say!(words, "play-first-words");
        }
        _ => {}
    }
    // The table holds a stand-in for the friend's choice, which they may not have made yet.
    if table.active.keeps_a_secret() && state.next[!near].is_some() {
        draft.header.detail = say!(words, "start-together-note");
        if let News::Turn { story, .. } = &mut draft.news {
            story.clear();
        }
    }
    if let Some(left) = clocks::own_first_turn_ms(&session.ticket).filter(|_| is_playing) {
        draft.header.detail = say!(words, "first-turn-is-due", time = words.clock_face(left));
    }
    draft.header.urgent = trouble.or_else(|| offers::news(words, &session));
    if let News::Turn { story, .. } = &mut draft.news {
        story.extend(draft.header.urgent.clone());
    }

    if is_playing && table.active.has_person() {
        draft.toolbar.main = offers::buttons(words, &session);
        draft
            .toolbar
            .main
            .push(offers::resign_button(words).enabled_if(session.health == Health::Connected));
    }
    let skip = Control::new(say!(words, "skip"), TableAction::Skip).with_icon(Glyph::Skip);
    draft
        .toolbar
        .main
        .extend((is_playing || table.is_sowing()).then(|| skip.enabled_if(table.is_sowing())));
}

fn presence(words: Words, session: &Session) -> Option<String> {
    let (state, name) = (session.state(), |side| words.name_of(side));
    Some(match (&session.health, session.ticket.side()) {
        (Health::Connecting, _) => say!(words, "connecting"),
        (Health::Lost(_) | Health::Refused(_), _) => return None,
        (_, None) => say!(words, "watching-live"),
        _ if state.status == Status::Waiting => return None,
        (_, Some(own)) if state.connected[!own] => say!(words, "friend-is-here", name = name(!own)),
        (_, Some(own)) => say!(words, "friend-is-away", name = name(!own)),
    })
}

fn trouble(words: Words, session: &Session) -> Option<String> {
    let running = session.state().running.zip(session.ticket.side());
    match session.health {
        Health::Lost(_) if let Some((clock, own)) = running => Some(match clock.side == own {
            true => say!(words, "offline-clock-runs"),
            false => say!(words, "offline-clock-may-run"),
        }),
        Health::Lost(_) if session.ticket.sent().is_empty() => Some(say!(words, "reconnecting")),
        Health::Lost(_) => Some(say!(words, "move-is-waiting")),
        Health::Connected if session.is_held_up => Some(say!(words, "server-is-not-taking")),
        _ => None,
    }
}
