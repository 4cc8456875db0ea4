//! Stepping back and forth along a line of moves.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::Referee;
use mancala_text::say;

use super::shelf::OnTable;
use crate::{
    table::{ActiveMatch, InMode, PutOnTable, Table, TableAction, TableAtRest},
    ui::Control,
};

/// Asks the mode to show its match after this many moves.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowMove(pub usize);

/// The moves on the table, and any that have been stepped back over.
#[derive(Component, Deref)]
pub struct Line(pub Referee);

/// Keeps up the [`Line`] that the mode has spawned, and answers [`ShowMove`] from it.
pub fn remembers_its_line(mode: &mut InMode) {
    mode.add_observer(follow).add_observer(show);
}

fn follow(_: On<TableAtRest>, mut line: Single<&mut Line, OnTable>, active: Res<ActiveMatch>) {
    if line.id() != active.id() || !line.covers(&active) {
        line.0 = active.clone();
    }
}

fn show(show: On<ShowMove>, mut commands: Commands, line: Single<&Line, OnTable>) {
    commands.trigger(PutOnTable(line.rewound(show.0)));
}

/// An observer that makes undo and redo step by one move.
pub fn step_by_undo(action: On<TableAction>, mut commands: Commands, active: Res<ActiveMatch>) {
    match (*action, active.moves().len()) {
        (TableAction::Undo, shown) => commands.trigger(ShowMove(shown.saturating_sub(1))),
        (TableAction::Redo, shown) => commands.trigger(ShowMove(shown + 1)),
        _ => {}
    }
}

/// Back and Forward, which undo and redo, through a line of this many moves.
pub fn step_buttons(table: &Table, length: usize) -> [Control; 2] {
    let (words, shown) = (table.words(), table.active.moves().len());
    [
        Control::new(say!(words, "step-back"), TableAction::Undo)
            .icon_only(Glyph::Previous)
            .spoken_as(say!(words, "previous-move"))
            .enabled_if(shown > 0),
        Control::new(say!(words, "step-forward"), TableAction::Redo)
            .icon_only(Glyph::Next)
            .spoken_as(say!(words, "next-move"))
            .enabled_if(shown < length),
    ]
}
