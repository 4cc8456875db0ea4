//! The buttons that several modes have.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::{Words, say};

use super::{hint::hint_button, shelf::StepOut};
use crate::{
    table::{ActiveMatch, PutOnTable, Table, TableAction},
    ui::Control,
};

/// Undo, Hint, and the way forward: Skip while there is something to skip, and otherwise Redo.
pub fn playing_buttons(table: &Table) -> Vec<Control> {
    let (words, active) = (table.words(), &table.active);
    let undo = Control::new(say!(words, "undo"), TableAction::Undo).with_icon(Glyph::Undo);
    let redo = Control::new(say!(words, "redo"), TableAction::Redo).with_icon(Glyph::Redo);
    let forward =
        if table.turn.is_busy() { skip_button(words) } else { redo.enabled_if(active.can_redo()) };
    vec![
        undo.enabled_if(active.can_undo()),
        hint_button(table),
        table.move_now().unwrap_or(forward),
    ]
}

pub fn skip_button(words: Words) -> Control {
    Control::new(say!(words, "skip"), TableAction::Skip).with_icon(Glyph::Skip)
}

pub fn done_button(words: Words) -> Control {
    Control::new(say!(words, "done"), StepOut).with_icon(Glyph::Done)
}

/// A mode that has the button observes this.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Restart;

pub fn restart_button(table: &Table) -> Control {
    Control::new(say!(table.words(), "restart"), Restart)
        .with_icon(Glyph::Restart)
        .enabled_if(table.active.can_restart())
}

/// An observer for a mode in which a restart loses nothing.
pub fn restart_at_once(_: On<Restart>, mut commands: Commands, active: Res<ActiveMatch>) {
    commands.trigger(PutOnTable(active.restarted(rand::random())));
}
