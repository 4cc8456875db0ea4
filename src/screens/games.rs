//! The games of a file that holds several, to pick one from.

use std::sync::Arc;

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_rules::{Reading, RecordError, RecordFile};
use mancala_text::say;

use super::{arrival::Arrived, open::warn};
use crate::{
    language::Language,
    table::ActiveMatch,
    ui::{AddScreen, Block, Control, Notices, Open, Page, PageSize, Paging},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(list).add_observer(read_a_page).add_observer(pick);
}

const GAMES_A_PAGE: usize = 20;

#[derive(Event)]
pub struct SeveralGames(pub Arc<RecordFile>);

/// A file can hold thousands of games, so only those on the open page are read.
#[derive(Resource)]
struct Listed {
    file: Arc<RecordFile>,
    page: Vec<(usize, Result<Reading, RecordError>)>,
}

impl Listed {
    fn paging(&self, page: usize) -> Paging {
        Paging::new(page, self.file.count(), GAMES_A_PAGE)
    }
}

/// The list, at this page.
#[derive(Clone, Debug, PartialEq)]
struct Games(usize);

#[derive(Event, Clone, Debug, PartialEq)]
struct PickGame(usize);

fn list(games: On<SeveralGames>, mut commands: Commands) {
    commands.insert_resource(Listed { file: games.0.clone(), page: Vec::new() });
    commands.trigger(Open(Games(0)));
}

fn read_a_page(open: On<Open<Games>>, mut listed: ResMut<Listed>) {
    let indices = listed.paging(open.0.0).select(0..listed.file.count());
    listed.page = indices.map(|index| (index, listed.file.read(index))).collect();
}

fn pick(
    pick: On<PickGame>,
    mut commands: Commands,
    listed: Res<Listed>,
    active: Res<ActiveMatch>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    if let Some((_, Ok(reading))) = listed.page.iter().find(|(index, _)| *index == pick.0) {
        warn(&mut notices, language.words(), &reading.warnings);
        let record = reading.record.clone();
        commands.trigger(Arrived(active.followed_by_record(rand::random(), record)));
    }
}

fn describe(In(Games(page)): In<Games>, language: Res<Language>, listed: Res<Listed>) -> Page {
    let (words, paging) = (language.words(), listed.paging(page));
    let entry = |&(index, ref game): &(usize, Result<Reading, RecordError>)| match game {
        Ok(reading) => {
            let [title, facts] = words.record_entry(index + 1, &reading.record);
            let game = Control::new(title, PickGame(index)).with_second_line(words, facts);
            Block::List(vec![game.with_icon(Glyph::Continue)])
        }
        Err(cause) => {
            let cause = words.error(&cause.clone().into());
            Block::Note(say!(words, "game-not-opened", number = index + 1, cause))
        }
    };
    let blocks = listed.page.iter().map(entry).chain(paging.blocks(words, Games)).collect();
    let title = say!(words, "pick-a-game", games = listed.file.count());
    Page::new(words, title, PageSize::List, blocks)
}
