//! The screen that gives the player's seat to another device of theirs.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use mancala_referee::live::{Invitation, Transfers};
use mancala_text::{Words, say};

use super::{Client, Failure, Session, cards::warning};
use crate::{
    language::Language,
    platform::{EventSender, Request},
    ui::{AddScreen, Block, Control, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(ask).add_observer(hear);
    app.add_observer(copy);
}

/// The screen.
#[derive(Clone, Debug, PartialEq)]
struct AnotherDevice;

/// The link for the match on the table.
pub enum SeatLink {
    Asking { _task: Task<()> },
    Answered(Result<Invitation, Failure>),
}

#[derive(Event)]
struct Answered(u64, Result<Invitation, Failure>);

#[derive(Event, Clone, Debug, PartialEq)]
struct CopySeatLink;

/// A watcher has none.
pub fn transfer_button(words: Words, session: &Session) -> Option<Control> {
    session.ticket.seat().map(|_| Control::opens(say!(words, "transfer"), AnotherDevice))
}

fn ask(_: On<Open<AnotherDevice>>, If(mut session): If<ResMut<Session>>, sender: Res<EventSender>) {
    let (ticket, sender) = (session.ticket.clone(), sender.clone());
    let ask = async move { sender.send(Answered(ticket.id(), Client::transfer(&ticket).await)) };
    session.seat_link = Some(SeatLink::Asking { _task: IoTaskPool::get().spawn(ask) });
}

fn hear(answered: On<Answered>, If(mut session): If<ResMut<Session>>) {
    if answered.0 == session.ticket.id() {
        session.seat_link = Some(SeatLink::Answered(answered.1.clone()));
    }
}

fn copy(
    _: On<CopySeatLink>,
    If(session): If<Res<Session>>,
    language: Res<Language>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(SeatLink::Answered(Ok(link))) = &session.seat_link {
        let confirmation = say!(language.words(), "link-copied");
        requests.write(Request::Copy { text: link.to_string(), confirmation });
    }
}

fn describe(_: In<AnotherDevice>, session: Option<Res<Session>>, language: Res<Language>) -> Page {
    let words = language.words();
    let mut page = Page::new(words, say!(words, "transfer-title"), PageSize::Narrow, Vec::new());
    let Some(session) = session else { return page };
    match &session.seat_link {
        Some(SeatLink::Answered(Ok(link))) => {
            let text = say!(words, "transfer-text", minutes = Transfers::MINUTES);
            page.blocks = vec![
                Block::Text(text),
                Block::Code(link.to_string(), say!(words, "invitation-code-spoken")),
            ];
            page.blocks.extend(warning(words, &session).map(Block::Note));
            page.footer.push(Control::new(say!(words, "copy-link"), CopySeatLink).primary());
        }
        Some(SeatLink::Answered(Err(failure))) => {
            let server = session.ticket.invitation().server;
            page.blocks.push(Block::Text(failure.explain(words, &server)));
            let again = Control::opens(say!(words, "try-invitation-again"), AnotherDevice);
            page.footer.push(again.primary());
        }
        _ => page.blocks.push(Block::Text(say!(words, "getting-a-link"))),
    }
    page
}
