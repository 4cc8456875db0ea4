//! The buttons that take a match out of the game, and bring one in.

use bevy::prelude::*;
use mancala_text::say;

use super::open::Fetch;
use crate::{
    input::{AddShortcuts, Reach, Shortcut},
    modes::live::{PassOn, Session, transfer_button},
    platform,
    table::{Export, Table},
    ui::{Action, AddScreen, Block, Control, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe);
    // A browser keeps these for itself, and hands over what is pasted.
    if !platform::IN_BROWSER {
        app.add_shortcuts(
            &[Shortcut::Control('v')],
            Reach::Anywhere,
            Action::new(Fetch::Clipboard),
        )
        .add_shortcuts(&[Shortcut::Control('o')], Reach::Anywhere, Action::new(Fetch::File))
        .add_shortcuts(
            &[Shortcut::Control('s')],
            Reach::Anywhere,
            Action::new(Export::SaveRecord),
        );
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Share;

fn describe(_: In<Share>, table: Table, session: Option<Single<&Session>>) -> Page {
    let (words, is_over) = (table.words(), table.active.position().is_over());
    let mut blocks = vec![
        Block::Row(vec![
            Control::new(say!(words, "copy-link"), Export::CopyLink),
            Control::new(say!(words, "copy-position"), Export::CopyPosition).enabled_if(!is_over),
        ]),
        Block::Row(vec![
            Control::new(say!(words, "copy-record"), Export::CopyRecord),
            Control::new(say!(words, "save-record"), Export::SaveRecord),
        ]),
        Block::Note(say!(words, "link-note")),
        Block::Heading(say!(words, "open")),
        Block::Row(vec![
            Control::new(say!(words, "paste"), Fetch::Clipboard),
            Control::new(say!(words, "open-a-file"), Fetch::File),
        ]),
        Block::Note(say!(words, "open-note")),
    ];
    if let Some(session) = session.filter(|session| session.ticket.id() == table.active.id()) {
        let watch = Control::new(say!(words, "copy-link-to-watch"), PassOn::Copy);
        let live = [watch].into_iter().chain(transfer_button(words, &session));
        blocks.splice(..0, live.map(|control| Block::Row(vec![control])));
    }
    Page::new(words, say!(words, "share"), PageSize::Narrow, blocks)
}
