//! The toolbar that every mode has in which a person plays on.

use mancala_art::Glyph;
use mancala_text::say;

use super::hint::hint_button;
use crate::{
    table::{Table, TableAction},
    ui::Control,
};

/// Undo, Hint, and the way forward: Skip while there is something to skip, and otherwise Redo.
pub fn playing_buttons(table: &Table) -> Vec<Control> {
    let (words, active) = (table.words(), &table.active);
    let undo = Control::new(say!(words, "undo"), TableAction::Undo).with_icon(Glyph::Undo);
    let redo = Control::new(say!(words, "redo"), TableAction::Redo).with_icon(Glyph::Redo);
    let skip = Control::new(say!(words, "skip"), TableAction::Skip).with_icon(Glyph::Skip);
    let forward = if table.turn.is_busy() { skip } else { redo.enabled_if(active.can_redo()) };
    vec![
        undo.enabled_if(active.can_undo()),
        hint_button(table),
        table.move_now().unwrap_or(forward),
    ]
}
