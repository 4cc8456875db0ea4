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
    app.add_screen(describe).add_observer(change);
}

/// The screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Players;

#[derive(Event, Clone, Debug, PartialEq)]
enum ChangePlayers {
    /// Gives a side to the level at this rung, or with `None` to a person.
    Rung(Side, Option<usize>),
    /// Gives a side to the level that looks exactly this many moves ahead.
    Depth(Side, u32),
    BothHere,
}

fn change(change: On<ChangePlayers>, mut commands: Commands, active: Res<ActiveMatch>) {
    commands.trigger(Submit(match *change {
        ChangePlayers::Rung(side, rung) => Command::Seat(side, Seat::at_rung(active.rules(), rung)),
        ChangePlayers::Depth(side, depth) => {
            Command::Seat(side, Seat::Computer(Level::at_depth(depth)))
        }
        ChangePlayers::BothHere => Command::PlayBothHere,
    }));
}

fn describe(_: In<Players>, table: Table) -> Page {
    let (words, rules) = (table.words(), table.active.rules());
    let mut blocks = Vec::new();
    if table.active.own_side().is_some() {
        blocks.push(Block::Row(vec![Control::new(
            say!(words, "both-play-here"),
            ChangePlayers::BothHere,
        )]));
    }
    for side in Side::BOTH {
        let seat = table.active.seat(side);
        let person =
            if seat.is_person() { say!(words, "person") } else { say!(words, "take-over") };
        let option = |label, rung| Control::new(label, ChangePlayers::Rung(side, rung));
        let name = if seat.level().is_some() { words.side(side) } else { words.name_of(side) };
        blocks.extend(seat_choice(words, rules, [name, person], seat, option));
        blocks.extend((!table.active.has_person()).then(|| depths(words, side, seat)));
    }
    blocks.push(Block::Text(say!(words, "players-note")));
    let done = Control::new(say!(words, "done"), Back).primary();
    Page::new(words, say!(words, "players"), PageSize::Broad, blocks).with_footer([done])
}

fn depths(words: Words, side: Side, seat: &Seat) -> Block {
    let option = |depth: u32| {
        Control::new(depth.to_string(), ChangePlayers::Depth(side, depth))
            .spoken_as(say!(words, "depth-spoken", name = words.side(side), depth))
            .chosen_if(seat.level().and_then(Level::fixed_depth) == Some(depth))
    };
    Block::Choice(say!(words, "depth"), (1..=Level::MOST_DEPTH).map(option).collect())
}
