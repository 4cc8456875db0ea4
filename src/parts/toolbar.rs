//! The buttons that several modes have.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::{Words, say};

use super::hint::hint_button;
use crate::{
    table::{ActiveMatch, PutOnTable, Table, TableAction},
    ui::Control,
};

/// Redo, Undo, and Hint or else a way to hurry. Those that apply least often come first.
pub fn playing_buttons(table: &Table) -> Vec<Control> {
    let (words, active) = (table.words(), &table.active);
    let undo = Control::new(say!(words, "undo"), TableAction::Undo).with_icon(Glyph::Undo);
    let redo = Control::new(say!(words, "redo"), TableAction::Redo).with_icon(Glyph::Redo);
    let last = if table.turn.is_busy() { skip_button(words) } else { hint_button(table) };
    vec![
        redo.enabled_if(active.can_redo()),
        undo.enabled_if(active.can_undo()),
        table.move_now().unwrap_or(last),
    ]
}

pub fn skip_button(words: Words) -> Control {
    Control::new(say!(words, "skip"), TableAction::Skip).with_icon(Glyph::Skip)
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
