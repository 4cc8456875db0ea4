//! Giving a side to someone else in mid-match.

use bevy::prelude::*;
use mancala_engine::Level;
use mancala_referee::{Command, Seat};
use mancala_rules::{Ruleset, Side};
use mancala_text::{Words, say};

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
        blocks.extend(seat_choice(words, rules, side, chosen, |label, rung| {
            let takes_over = rung.is_none() && chosen.is_some();
            Control::new(
                if takes_over { say!(words, "take-over") } else { label },
                Reseat(side, rung),
            )
        }));
    }
    blocks.push(Block::Text(say!(words, "players-note")));
    Page::new(words, say!(words, "players"), PageSize::Broad, blocks).with_footer([Control::new(
        say!(words, "done"),
        Back,
    )
    .primary()])
}

/// A person or a level for one side, and what the chosen level does. A level is known by its rung.
pub fn seat_choice(
    words: Words,
    rules: &Ruleset,
    side: Side,
    chosen: Option<usize>,
    option: impl Fn(String, Option<usize>) -> Control,
) -> Vec<Block> {
    let ladder = Level::ladder(rules);
    let levels =
        ladder.iter().enumerate().map(|(rung, it)| (words.level_title(it.id()), Some(rung)));
    let options = [(say!(words, "person"), None)].into_iter().chain(levels);
    let options = options.map(|(label, rung)| option(label, rung).chosen_if(rung == chosen));
    let note = chosen.map(|rung| Block::Note(words.level_description(rules, &ladder[rung])));
    [Block::Choice(words.side(side), options.collect())].into_iter().chain(note).collect()
}
