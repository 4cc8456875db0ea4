//! The games of a file that holds several, to pick one from.

use std::sync::Arc;

use bevy::prelude::*;
use mancala_referee::Who;
use mancala_rules::{Reading, Record, RecordError, RecordFile, Side};
use mancala_text::{Words, say, shorten};

use super::{arrival::Arrived, entries::short_name, open::warn};
use crate::{
    language::Language,
    table::ActiveMatch,
    ui::{AddScreen, Back, Block, Control, Notices, Open, Page, PageSize, Paging},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(list).add_observer(read_a_page).add_observer(pick);
}

const GAMES_A_PAGE: usize = 20;
const DATE_CHARS: usize = 18;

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
    let entries = listed.page.iter().map(|&(index, ref game)| match game {
        Ok(reading) => Block::List(vec![entry(words, index, &reading.record)]),
        Err(cause) => Block::Note(say!(
            words,
            "game-not-opened",
            number = index + 1,
            cause = words.error(&cause.clone().into())
        )),
    });
    let blocks = entries.chain(paging.blocks(words, Games)).collect();
    Page::new(
        words,
        say!(words, "pick-a-game", games = listed.file.count()),
        PageSize::List,
        blocks,
    )
    .with_footer([Control::new(say!(words, "cancel"), Back)])
}

fn entry(words: Words, index: usize, record: &Record) -> Control {
    let who = |side| record.name(side).map_or(Who::Side(side), |name| Who::Named(name.into()));
    let [south, north] = Side::BOTH.map(|side| words.name(&who(side)));
    let (game, score) = (record.game(), record.game().position().score());
    let outcome = match game.position().is_over() {
        true => format!("{}–{}", score.of(Side::South), score.of(Side::North)),
        false => say!(words, "sows", sows = game.moves().len()),
    };
    let result = words.recorded_result(record);
    let date =
        record.tag("Date").map(|date| shorten(&date.replace(char::is_control, " "), DATE_CHARS));
    let facts = words
        .facts([short_name(words, game.rules()), outcome].into_iter().chain(result).chain(date));
    let label = say!(words, "game-entry", number = index + 1, south = south, north = north);
    Control::new(label, PickGame(index)).with_second_line(words, facts)
}
