//! The games of a file that holds several, to pick one from.

use bevy::prelude::*;
use mancala_referee::Who;
use mancala_rules::{Record, RecordError, Side};
use mancala_text::{Words, say, shorten};

use super::{entries::short_name, open::Arrived};
use crate::{
    language::Language,
    table::ActiveMatch,
    ui::{AddScreen, Back, Block, Control, Open, Page, PageSize, Paging},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listed>().add_screen(describe).add_observer(list).add_observer(pick);
}

const GAMES_A_PAGE: usize = 20;
const DATE_CHARS: usize = 18;

#[derive(Event)]
pub struct SeveralGames(pub Vec<Result<Record, RecordError>>);

#[derive(Resource, Default)]
struct Listed(Vec<Result<Record, RecordError>>);

/// The list, at this page.
#[derive(Clone, Debug, PartialEq)]
struct Games(usize);

#[derive(Event, Clone, Debug, PartialEq)]
struct PickGame(usize);

fn list(mut games: On<SeveralGames>, mut commands: Commands, mut listed: ResMut<Listed>) {
    listed.0 = std::mem::take(&mut games.0);
    commands.trigger(Open(Games(0)));
}

fn pick(pick: On<PickGame>, mut commands: Commands, listed: Res<Listed>, active: Res<ActiveMatch>) {
    if let Some(Ok(record)) = listed.0.get(pick.0) {
        commands.trigger(Arrived(active.followed_by_record(rand::random(), record.clone())));
    }
}

fn describe(In(Games(page)): In<Games>, language: Res<Language>, listed: Res<Listed>) -> Page {
    let (words, paging) = (language.words(), Paging::new(page, listed.0.len(), GAMES_A_PAGE));
    let entries = paging.select(listed.0.iter().enumerate()).map(|(index, game)| match game {
        Ok(record) => Block::List(vec![entry(words, index, record)]),
        Err(cause) => Block::Note(say!(
            words,
            "game-not-opened",
            number = index + 1,
            cause = words.error(cause)
        )),
    });
    let blocks = entries.chain(paging.blocks(words, Games)).collect();
    Page::new(words, say!(words, "pick-a-game", games = listed.0.len()), PageSize::List, blocks)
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
    let date =
        record.tag("Date").map(|date| shorten(&date.replace(char::is_control, " "), DATE_CHARS));
    let facts = words.facts([short_name(words, game.rules()), outcome].into_iter().chain(date));
    let label = say!(words, "game-entry", number = index + 1, south = south, north = north);
    Control::new(label, PickGame(index)).with_second_line(words, facts)
}
