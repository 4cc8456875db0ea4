//! Draws, takebacks, rematches and resigning.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::live::{
    Offer, Say, Status,
    client::{Contact, Order},
};
use mancala_text::{Words, say};

use super::Session;
use crate::{
    language::Language,
    table::Table,
    ui::{AddScreen, Back, Block, Control, Menus, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send).add_screen(ask_before_resigning);
}

/// The screen.
#[derive(Clone, Debug, PartialEq)]
struct Resignation;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct SendOrder(pub Order);

fn send(order: On<SendOrder>, mut session: Single<&mut Session>, mut menus: ResMut<Menus>) {
    session.send(order.0);
    menus.set_if_neq(default());
}

/// What a player can offer or answer just now.
pub fn buttons(table: &Table, session: &Session) -> Vec<Control> {
    let words = table.words();
    let (state, Some(own)) = (session.state(), session.ticket.side()) else { return Vec::new() };
    let button = |label, icon, offer, say| {
        Control::new(label, SendOrder(Order::Say(offer, say)))
            .with_icon(icon)
            .enabled_if(session.contact == Contact::Connected && state.rematch.is_none())
    };
    if let Some(offer) = session.friends_offer() {
        return vec![
            button(say!(words, "decline"), Glyph::Decline, offer, Say::Decline),
            button(say!(words, "accept"), Glyph::Done, offer, Say::Accept)
                // In mid-match it must not take the focus, where a key meant for a pit would press it.
                .primary_if(state.status == Status::Over),
        ];
    }
    let make = |offer, label, spoken: Option<String>, icon| match session.own_offer() == Some(offer)
    {
        true => button(say!(words, "withdraw"), Glyph::Decline, offer, Say::Decline),
        false => Control { spoken, ..button(label, icon, offer, Say::Offer) },
    };
    let draw =
        make(Offer::Draw, say!(words, "draw"), Some(say!(words, "draw-spoken")), Glyph::Draw);
    if state.tournament.is_some() {
        return Vec::from_iter((state.status != Status::Over).then_some(draw));
    } else if state.status == Status::Over {
        let rematch = make(Offer::Rematch, say!(words, "rematch"), None, Glyph::Restart);
        return vec![rematch.primary_if(session.own_offer().is_none())];
    }
    let has_moved = table.active.moves().iter().skip(state.given_moves).any(|it| it.side() == own);
    let spoken = Some(say!(words, "takeback-spoken"));
    let takeback = make(Offer::Takeback, say!(words, "takeback"), spoken, Glyph::Undo);
    vec![Control { enabled: takeback.enabled && has_moved, ..takeback }, draw]
}

pub fn resign_button(words: Words) -> Control {
    Control::opens(say!(words, "resign"), Resignation).with_icon(Glyph::Resign)
}

fn ask_before_resigning(_: In<Resignation>, language: Res<Language>) -> Page {
    let words = language.words();
    let text = Block::Text(say!(words, "ask-resign-text"));
    Page::new(words, say!(words, "ask-resign"), PageSize::Narrow, vec![text]).with_footer([
        Control::new(say!(words, "cancel"), Back).primary(),
        Control::new(say!(words, "resign"), SendOrder(Order::Resign)),
    ])
}
