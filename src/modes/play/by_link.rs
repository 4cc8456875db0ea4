//! In a match played by link, one button sends the player's turn.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::say;

use crate::{
    parts::hint::hint_button,
    table::{Export, Table, Turn},
    ui::{Control, Draft, Kind},
};

pub(super) fn offer_to_send(mut draft: ResMut<Draft>, table: Table) {
    if !table.active.awaits_sending() || table.is_sowing() {
        return;
    }
    let (words, hint) = (table.words(), hint_button(&table));
    let send = Control::new(say!(words, "send"), Export::SendLink)
        .with_icon(Glyph::Send)
        .spoken_as(say!(words, "send-spoken"))
        .primary();
    match (&mut draft.page, table.turn.get()) {
        (Some(card), Turn::MatchOver) => {
            card.footer.iter_mut().for_each(|control| control.kind = Kind::Button);
            card.footer.push(send);
        }
        _ => {
            draft.header.urgent.get_or_insert(say!(words, "send-your-turn"));
            let place = draft.toolbar.main.iter_mut().find(|it| it.action == hint.action);
            *place.expect("the toolbar has a hint button") = send;
        }
    }
}
