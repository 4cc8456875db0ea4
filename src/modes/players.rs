//! Giving a side to someone else in mid-match.

use bevy::prelude::*;
use mancala_engine::Level;
use mancala_referee::{Command, Seat};
use mancala_rules::Side;
use mancala_text::{Words, say};

use super::ladder::seat_choice;
use crate::{
    table::{ActiveMatch, Submit, Table},
    ui::{AddScreen, Back, Block, Control, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe)
        .add_observer(reseat)
        .add_observer(set_depth)
        .add_observer(play_both_here);
}

/// The screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Players;

/// Gives a side to the level at this rung, or with `None` to a person.
#[derive(Event, Clone, Debug, PartialEq)]
struct Reseat(Side, Option<usize>);

/// Gives a side to the level that looks exactly this many moves ahead.
#[derive(Event, Clone, Debug, PartialEq)]
struct SetDepth(Side, u32);

#[derive(Event, Clone, Debug, PartialEq)]
struct PlayBothHere;

fn play_both_here(_: On<PlayBothHere>, mut commands: Commands) {
    commands.trigger(Submit(Command::PlayBothHere));
}

fn set_depth(set: On<SetDepth>, mut commands: Commands) {
    commands.trigger(Submit(Command::Seat(set.0, Seat::Computer(Level::at_depth(set.1)))));
}

fn reseat(reseat: On<Reseat>, mut commands: Commands, active: Res<ActiveMatch>) {
    commands.trigger(Submit(Command::Seat(reseat.0, Seat::at_rung(active.rules(), reseat.1))));
}

fn describe(_: In<Players>, table: Table) -> Page {
    let (words, rules) = (table.words(), table.active.rules());
    let mut blocks = Vec::new();
    if table.active.own_side().is_some() {
        blocks.push(Block::Row(vec![Control::new(say!(words, "both-play-here"), PlayBothHere)]));
    }
    for side in Side::BOTH {
        let seat = table.active.seat(side);
        let person =
            if seat.is_person() { say!(words, "person") } else { say!(words, "take-over") };
        let option = |label, rung| Control::new(label, Reseat(side, rung));
        blocks.extend(seat_choice(words, rules, [words.name_of(side), person], seat, option));
        blocks.extend(table.mode.explains.then(|| depths(words, side, seat)));
    }
    blocks.push(Block::Text(say!(words, "players-note")));
    Page::new(words, say!(words, "players"), PageSize::Broad, blocks).with_footer([Control::new(
        say!(words, "done"),
        Back,
    )
    .primary()])
}

fn depths(words: Words, side: Side, seat: &Seat) -> Block {
    let option = |depth: u32| {
        Control::new(depth.to_string(), SetDepth(side, depth))
            .spoken_as(say!(words, "depth-spoken", name = words.name_of(side), depth))
            .chosen_if(seat.level().and_then(Level::fixed_depth) == Some(depth))
    };
    Block::Choice(say!(words, "depth"), (1..=Level::MOST_DEPTH).map(option).collect())
}
