//! Giving a side to someone else in mid-match.

use bevy::prelude::*;
use mancala_referee::{Command, Seat};
use mancala_rules::Side;
use mancala_text::say;

use super::ladder::seat_choice;
use crate::{
    table::{ActiveMatch, Submit, Table},
    ui::{AddScreen, Back, Block, Control, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(reseat);
}

/// The screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Players;

/// Gives a side to the level at this rung, or with `None` to a person.
#[derive(Event, Clone, Debug, PartialEq)]
struct Reseat(Side, Option<usize>);

fn reseat(reseat: On<Reseat>, mut commands: Commands, active: Res<ActiveMatch>) {
    commands.trigger(Submit(Command::Seat(reseat.0, Seat::at_rung(active.rules(), reseat.1))));
}

fn describe(_: In<Players>, table: Table) -> Page {
    let (words, rules) = (table.words(), table.active.rules());
    let mut blocks = Vec::new();
    for side in Side::BOTH {
        let chosen = table.active.seat(side).rung(rules);
        let person =
            if chosen.is_some() { say!(words, "take-over") } else { say!(words, "person") };
        let option = |label, rung| Control::new(label, Reseat(side, rung));
        blocks.extend(seat_choice(words, rules, [words.name_of(side), person], chosen, option));
    }
    blocks.push(Block::Text(say!(words, "players-note")));
    Page::new(words, say!(words, "players"), PageSize::Broad, blocks).with_footer([Control::new(
        say!(words, "done"),
        Back,
    )
    .primary()])
}
