//! The library's page of files, where one is chosen or removed.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_library::File;
use mancala_text::{Words, say};

use super::{
    Search, Tab, count_games,
    list::{GAMES_A_PAGE, Refine},
};
use crate::{
    language::Language,
    platform,
    saves::{Librarian, Library, file_title},
    screens::open::Fetch,
    ui::{AddScreen, Back, Block, Control, Menus, Page, PageSize, Paging},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(ask_before_removing).add_observer(remove);
}

/// The screen that asks before it removes the file with this id.
#[derive(Clone, Debug, PartialEq)]
struct Removal(u64);

#[derive(Event, Clone, Debug, PartialEq)]
struct Remove;

pub fn blocks(words: Words, library: &Library, page: usize) -> Vec<Block> {
    let open = Control::new(say!(words, "open-a-file"), Fetch::File).with_icon(Glyph::Add);
    let paging = Paging::new(page, library.files().len(), GAMES_A_PAGE);
    let pair = |file: &File| {
        let entry = entry(words, file);
        let spoken = say!(words, "delete-spoken", entry = entry.name());
        let remove = Control::opens(say!(words, "delete"), Removal(file.head.id)).spoken_as(spoken);
        [entry, remove.icon_only(Glyph::Delete)]
    };
    let mut blocks = vec![Block::Pairs(paging.select(library.files()).map(pair).collect())];
    blocks.extend(paging.blocks(words, Tab::Files));
    blocks.extend([Block::List(vec![open]), Block::Note(say!(words, "library-note"))]);
    blocks
}

fn entry(words: Words, file: &File) -> Control {
    let standing = match file.is_kept {
        true => words.age(file.head.opened_at, platform::unix_millis()),
        false => say!(words, "library-is-not-kept"),
    };
    Control::new(file_title(words, &file.head), Refine::File(Some(file.head.id)))
        .with_second_line(words, words.facts([count_games(words, file.count()), standing]))
        .with_icon(Glyph::Folder)
}

fn ask_before_removing(
    In(Removal(id)): In<Removal>,
    language: Res<Language>,
    library: Res<Library>,
) -> Page {
    let words = language.words();
    let file = library.file(id).map(|file| Block::Text(entry(words, file).label));
    let blocks = file.into_iter().chain([Block::Note(say!(words, "library-removal-note"))]);
    Page::new(words, say!(words, "library-ask-to-remove"), PageSize::Narrow, blocks.collect())
        .with_footer([
            Control::new(say!(words, "cancel"), Back).primary(),
            Control::new(say!(words, "delete"), Remove),
        ])
}

fn remove(
    _: On<Remove>,
    mut commands: Commands,
    mut library: ResMut<Library>,
    mut search: ResMut<Search>,
    librarian: Res<Librarian>,
    menus: Res<Menus>,
) {
    if let Some(&Removal(id)) = menus.top() {
        librarian.remove(id, &mut library);
        search.file.take_if(|file| *file == id);
        commands.trigger(Back);
    }
}
