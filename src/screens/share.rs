//! The buttons that take a match out of the game, and bring one in.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::say;

use super::open::{Fetch, ways_to_open};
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
    let link = Control::new(say!(words, "copy-link"), Export::CopyLink)
        .with_second_line(words, say!(words, "link-note"))
        .with_icon(Glyph::Link);
    let mut blocks = vec![Block::Doors(vec![link])];
    if let Some(session) = session.filter(|session| session.ticket.id() == table.active.id()) {
        let watch = Control::new(say!(words, "copy-link-to-watch"), PassOn::Copy);
        let transfer = transfer_button(words, &session).map(|it| it.with_icon(Glyph::Send));
        blocks.push(Block::List(
            [watch.with_icon(Glyph::Watch)].into_iter().chain(transfer).collect(),
        ));
    }
    blocks.push(Block::Tiles(vec![
        Control::new(say!(words, "copy-position"), Export::CopyPosition)
            .with_icon(Glyph::Copy)
            .enabled_if(!is_over),
        Control::new(say!(words, "copy-record"), Export::CopyRecord).with_icon(Glyph::List),
        Control::new(say!(words, "save-record"), Export::SaveRecord).with_icon(Glyph::Backup),
    ]));
    blocks.extend(ways_to_open(words));
    Page::new(words, say!(words, "share"), PageSize::Narrow, blocks)
}
