//! Back up and Restore, and how safe the saves are without them.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::say;

use super::open::Fetch;
use crate::{
    language::Language,
    platform,
    saves::BackUp,
    ui::{AddScreen, Block, Control, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Backups;

fn describe(_: In<Backups>, language: Res<Language>) -> Page {
    let words = language.words();
    let blocks = vec![
        Block::Doors(vec![
            Control::new(say!(words, "back-up"), BackUp)
                .with_second_line(words, say!(words, "backups-text"))
                .with_icon(Glyph::Backup),
            Control::new(say!(words, "restore"), Fetch::File)
                .with_second_line(words, say!(words, "restore-note"))
                .with_icon(Glyph::Folder),
        ]),
        Block::Note(say!(words, "backup-has-no-live-matches")),
        Block::Note(match platform::IN_BROWSER {
            true => say!(words, "saves-in-browser"),
            false => say!(words, "saves-on-desktop"),
        }),
    ];
    Page::new(words, say!(words, "backups"), PageSize::Narrow, blocks)
}
