//! In a match played by link, one button sends the player's turn.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::say;

use crate::{
    parts::hint::hint_button,
    table::{Export, NextEnding, Table},
    ui::{Control, Draft},
};

pub(super) fn offer_to_send(mut draft: ResMut<Draft>, mut next: ResMut<NextEnding>, table: Table) {
    if !table.active.awaits_sending() || table.is_sowing() {
        return;
    }
    let (words, hint) = (table.words(), hint_button(&table));
    let send = Control::new(say!(words, "send"), Export::SendLink)
        .with_icon(Glyph::Send)
        .spoken_as(say!(words, "send-spoken"))
        .primary();
    match next.0.as_mut() {
        Some(ending) => ending.lead_with(send),
        None => {
            draft.header.urgent.get_or_insert(say!(words, "send-your-turn"));
            let place = draft.toolbar.main.iter_mut().find(|it| it.action == hint.action);
            *place.expect("the toolbar has a hint button") = send;
        }
    }
}
