//! Giving a side to someone else in mid-match.

use bevy::prelude::*;
use mancala_engine::Level;
use mancala_referee::{Command, Seat};
use mancala_rules::Side;
use mancala_text::{Words, say};

use super::opponents::Opponents;
use crate::{
    saves::History,
    settings::Settings,
    table::{ActiveMatch, Submit, Table},
    ui::{Action, AddScreen, Back, Block, Control, Figure, Page, PageSize},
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

fn describe(_: In<Players>, table: Table, history: Res<History>, settings: Res<Settings>) -> Page {
    let (words, active) = (table.words(), &table.active);
    let mut blocks = Vec::new();
    if active.own_side().is_some() {
        let both = Control::new(say!(words, "both-play-here"), ChangePlayers::BothHere);
        blocks.push(Block::Row(vec![both]));
    }
    for side in Side::BOTH {
        let choose = |rung| Action::new(ChangePlayers::Rung(side, rung));
        let ladder = Opponents::of_side(words, active, &history, side, choose);
        blocks.push(Block::Figure(Figure::new(ladder)));
        // A fixed depth is for studying the search.
        let has_depths = settings.show_thinking && !active.has_person();
        blocks.extend(has_depths.then(|| depths(words, side, active.seat(side))));
    }
    blocks.push(Block::Note(say!(words, "players-note")));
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
