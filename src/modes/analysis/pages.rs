//! The analysis board's menus: what a press on a pit cannot set, and whom to play.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_engine::Level;
use mancala_referee::Seat;
use mancala_rules::{Ruleset, Side};
use mancala_text::say;

use super::{
    edit::{Change, Editing},
    study::Study,
};
use crate::{
    table::{ActiveMatch, PlayMatch, Table},
    ui::{AddScreen, Block, Control, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(board_choices).add_screen(opponents).add_observer(play);
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardChoices;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayFromHere;

/// Against the level at this rung.
#[derive(Event, Clone, Debug, PartialEq)]
struct Play(usize);

fn board_choices(_: In<BoardChoices>, table: Table, editing: Single<&Editing>) -> Page {
    let words = table.words();
    let sides = Side::BOTH.map(|side| {
        Control::new(words.side(side), Change::ToMove(side))
            .chosen_if(side == editing.board.position().to_move())
    });
    let others = Ruleset::all_built_in().filter(|game| game != editing.board.rules());
    let games = others.map(|game| Control::new(words.game_name(&game), Change::Opening(game)));
    let blocks = vec![
        Block::Choice(say!(words, "who-moves"), sides.into()),
        Block::List(vec![
            Control::new(say!(words, "clear-board"), Change::Clear),
            Control::new(
                say!(words, "opening-position"),
                Change::Opening(editing.board.rules().clone()),
            ),
        ]),
        Block::Heading(say!(words, "another-game")),
        Block::Row(games.collect()),
    ];
    Page::new(words, say!(words, "board"), PageSize::Popup, blocks)
}

fn opponents(_: In<PlayFromHere>, table: Table) -> Page {
    let (words, ladder) = (table.words(), Level::ladder(table.active.rules()));
    let level = |(rung, level): (usize, &Level)| {
        Control::new(words.level_title(level.id()), Play(rung))
            .with_icon(Glyph::of_emblem(level.emblem()))
    };
    let side = words.side(table.active.position().to_move());
    let blocks = vec![
        Block::Text(say!(words, "play-from-here-note", side)),
        Block::Tiles(ladder.iter().enumerate().map(level).collect()),
    ];
    Page::new(words, say!(words, "play-from-here"), PageSize::Popup, blocks)
}

fn play(play: On<Play>, mut commands: Commands, active: Res<ActiveMatch>, study: Single<&Study>) {
    let mut seats = [Seat::Person, Seat::Person];
    seats[(!active.position().to_move()).index()] = Seat::at_rung(active.rules(), Some(play.0));
    let next = active.followed_by(rand::random(), active.game().clone(), seats);
    commands.trigger(PlayMatch(next.taken_from(&study.origin)));
}
