//! The library: the games of the files that have been opened, to search and to go through.

mod browsing;
mod files;
mod list;

use bevy::prelude::*;
pub use browsing::{GameSteps, review_record};
use mancala_art::Glyph;
use mancala_library::{Filter, Found};
use mancala_rules::Fault;
use mancala_text::{Words, say};

use crate::{
    frame::Step,
    saves::{GamesImported, Librarian, Library, ShowGames},
    ui::{Control, Menus, Open},
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Search>.or_else(resource_changed::<Library>);
    app.init_resource::<Search>()
        .init_resource::<Results>()
        .init_resource::<LastImport>()
        .add_plugins((list::plugin, files::plugin, browsing::plugin))
        .add_observer(show)
        .add_observer(show_what_came)
        .add_systems(Update, search.run_if(has_changed).in_set(Step::Play));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    /// At this page.
    Games(usize),
    Files(usize),
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Search(Filter);

#[derive(Resource, Default, Deref)]
struct Results(Found);

/// What was wrong with the file that was opened last. It is told once, and not stored.
#[derive(Resource, Default)]
struct LastImport {
    file: Option<u64>,
    faults: Vec<(usize, Fault)>,
    warnings: Vec<(usize, Fault)>,
}

/// Only someone who has opened a file is offered it.
pub fn library_button(words: Words, librarian: &Librarian, library: &Library) -> Option<Control> {
    let button = Control::new(say!(words, "library"), ShowGames::AsLeft).with_icon(Glyph::Book);
    librarian.has_files(library).then_some(button)
}

fn show(
    show: On<ShowGames>,
    mut commands: Commands,
    mut search: ResMut<Search>,
    librarian: Res<Librarian>,
) {
    match &*show {
        ShowGames::AsLeft => {}
        ShowGames::All => search.0 = default(),
        ShowGames::Through(spot) => search.0 = Filter { position: Some(spot.clone()), ..default() },
    }
    librarian.load();
    commands.trigger(Open(Tab::Games(0)));
}

fn show_what_came(
    imported: On<GamesImported>,
    mut search: ResMut<Search>,
    mut last: ResMut<LastImport>,
    menus: Res<Menus>,
) {
    if menus.top::<Tab>().is_some() {
        search.0 = Filter { file: imported.file, ..default() };
    }
    let GamesImported { file, faults, warnings } = &*imported;
    *last = LastImport { file: *file, faults: faults.clone(), warnings: warnings.clone() };
}

fn search(mut results: ResMut<Results>, search: Res<Search>, library: Res<Library>) {
    results.0 = library.find(&search);
}

fn count_games(words: Words, games: usize) -> String {
    say!(words, "library-count", games, count = words.large_number(games as u64))
}
