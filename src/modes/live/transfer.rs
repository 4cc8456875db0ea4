//! The screen that gives the player's seat to another device of theirs.

use bevy::{prelude::*, tasks::Task};
use mancala_referee::live::{
    Invitation, Transfers,
    client::{Client, Failure},
};
use mancala_text::{Words, say};

use super::Session;
use crate::{
    language::Language,
    platform::{EventSender, Http, Request},
    ui::{AddScreen, Block, Control, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(ask).add_observer(hear).add_observer(copy);
}

/// The screen.
#[derive(Clone, Debug, PartialEq)]
struct AnotherDevice;

/// On the session's entity, so that it ends with that.
#[derive(Component)]
enum SeatLink {
    Asking { _task: Task<()> },
    Answered(Result<Invitation, Failure>),
}

#[derive(Event)]
struct Answered(Entity, Result<Invitation, Failure>);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct CopyLink(pub String);

/// A watcher has none.
pub fn transfer_button(words: Words, session: &Session) -> Option<Control> {
    session.ticket.seat().map(|_| Control::opens(say!(words, "transfer"), AnotherDevice))
}

fn ask(
    _: On<Open<AnotherDevice>>,
    mut commands: Commands,
    session: Single<(Entity, &Session)>,
    sender: Res<EventSender>,
) {
    let (entity, session) = *session;
    let (client, id) = (Client::holding(Http, &session.ticket), session.state().id.clone());
    let _task = sender.when_done(async move { Answered(entity, client.transfer(&id).await) });
    commands.entity(entity).insert(SeatLink::Asking { _task });
}

fn hear(answered: On<Answered>, mut links: Query<&mut SeatLink>) {
    if let Ok(mut link) = links.get_mut(answered.0) {
        *link = SeatLink::Answered(answered.1.clone());
    }
}

fn copy(link: On<CopyLink>, language: Res<Language>, mut requests: MessageWriter<Request>) {
    let confirmation = say!(language.words(), "link-copied");
    requests.write(Request::Copy { text: link.0.clone(), confirmation });
}

fn describe(
    _: In<AnotherDevice>,
    links: Query<(&SeatLink, &Session)>,
    language: Res<Language>,
) -> Page {
    let words = language.words();
    let mut page = Page::new(words, say!(words, "transfer-title"), PageSize::Narrow, Vec::new());
    match links.single() {
        Ok((SeatLink::Answered(Ok(link)), _)) => {
            page.blocks = vec![
                Block::Text(say!(words, "transfer-text", minutes = Transfers::MINUTES)),
                Block::Code(link.to_string(), say!(words, "invitation-code-spoken")),
            ];
            page.blocks.extend(words.reach_warning(&link.server).map(Block::Note));
            let copy = Control::new(say!(words, "copy-link"), CopyLink(link.to_string()));
            page.footer.push(copy.primary());
        }
        Ok((SeatLink::Answered(Err(failure)), session)) => {
            let server = session.ticket.invitation().server;
            page.blocks.push(Block::Text(words.server_failure(failure, &server)));
            let again = Control::opens(say!(words, "try-invitation-again"), AnotherDevice);
            page.footer.push(again.primary());
        }
        Ok(_) => page.blocks.push(Block::Text(say!(words, "getting-a-link"))),
        Err(_) => {}
    }
    page
}
