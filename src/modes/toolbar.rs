//! The toolbar that every mode has in which a person plays on.

use mancala_text::say;

use super::hint::hint_button;
use crate::{
    table::{Table, TableAction},
    ui::Control,
};

/// Undo, Redo, Skip and Hint.
pub fn playing_buttons(table: &Table) -> Vec<Control> {
    let (words, active) = (table.words(), &table.active);
    let skip =
        Control::new(say!(words, "skip"), TableAction::Skip).enabled_if(table.turn.is_busy());
    vec![
        Control::new(say!(words, "undo"), TableAction::Undo).enabled_if(active.can_undo()),
        Control::new(say!(words, "redo"), TableAction::Redo).enabled_if(active.can_redo()),
        table.move_now().unwrap_or(skip),
        hint_button(table),
    ]
}
