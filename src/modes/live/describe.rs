//! The header and the toolbar: who is there, the connection, and what is offered.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::live::{Status, client::Contact};
use mancala_text::say;

use super::{LIVE, Session, offers, turns::SkipToNow};
use crate::{
    parts::toolbar::skip_button,
    platform,
    table::{AddMode, Mark, NextMarks, Table, Turn},
    ui::{Control, Draft, News},
};

pub(super) fn plugin(app: &mut App) {
    app.in_mode(LIVE).describe(describe);
}

fn describe(
    mut draft: ResMut<Draft>,
    mut marks: ResMut<NextMarks>,
    table: Table,
    session: Single<&Session>,
) {
    let (words, state, draft) = (table.words(), session.state(), &mut *draft);
    let is_playing =
        state.status == Status::Playing && !matches!(session.contact, Contact::ShutOut(_));
    let near = table.active.near_side();
    let (won, lost) = (state.score.wins[near], state.score.wins[!near]);
    let is_a_series = won + lost + state.score.draws > u32::from(state.status == Status::Over);
    let is_watching = !table.active.has_person();
    let moves = state.moves.len().saturating_sub(table.active.moves().len());
    let behind = (is_watching && moves > 0).then(|| say!(words, "moves-behind", moves));
    if let Some(presence) = behind.or_else(|| words.presence(&session)) {
        let series = is_a_series.then(|| say!(words, "series-short", won, lost));
        draft.header.caption = [presence].into_iter().chain(table.round()).chain(series).collect();
    }
    draft.board.is_busy |= is_playing && *table.turn == Turn::Remote;
    let trouble = words.connection_trouble(&session);
    match (table.turn.get(), table.active.result()) {
        _ if state.status == Status::Waiting => {
            draft.header.status = say!(words, "waiting-for-a-friend");
        }
        (Turn::MatchOver, _) if table.active.position().is_over() => {}
        (Turn::MatchOver, Some(winner)) => {
            draft.header.status = words.verdict_for(winner);
            draft.header.detail = words.live_ending(state).unwrap_or_default();
            draft.header.last_move = None;
        }
        (Turn::MatchOver, None) => draft.header.status = say!(words, "live-is-over"),
        (Turn::Remote, _) if session.ticket.has_unsent_move() && trouble.is_some() => {
            draft.header.status = say!(words, "live-move-is-unsent");
        }
        (Turn::Remote, _)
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
        draft.header.last_move = None;
        if let News::Turn { story, .. } = &mut draft.news {
            story.clear();
        }
    }
    if let Some(left) = session.time_for_first_turn(platform::unix_millis()).filter(|_| is_playing)
    {
        draft.header.detail = say!(words, "first-turn-is-due", time = words.clock_face(left));
        draft.header.last_move = None;
    }
    draft.header.urgent = trouble.or_else(|| words.offer_news(&session));
    if let News::Turn { story, .. } = &mut draft.news {
        story.extend(draft.header.urgent.clone());
    }

    if is_playing && table.active.has_person() {
        draft.toolbar.main = offers::buttons(&table, &session);
        draft
            .toolbar
            .main
            .push(offers::resign_button(words).enabled_if(session.contact == Contact::Connected));
    }
    let skip = match is_watching {
        true => Control::new(say!(words, "skip-to-now"), SkipToNow).with_icon(Glyph::Step),
        false => skip_button(words),
    };
    if is_playing || table.is_sowing() {
        draft.toolbar.main.insert(0, skip.enabled_if(table.is_sowing()));
    }
}
