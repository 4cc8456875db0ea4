//! The buttons that several modes have.

use mancala_art::Glyph;
use mancala_text::{Words, say};

use super::hint::hint_button;
use crate::{
    table::{Table, TableAction},
    ui::{Action, Control},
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

/// Back and Forward, through a line of `length` moves of which `shown` are on the board.
pub fn step_buttons(
    words: Words,
    [back, forward]: [Action; 2],
    shown: usize,
    length: usize,
) -> [Control; 2] {
    [
        Control::with_action(say!(words, "step-back"), back)
            .with_icon(Glyph::Previous)
            .spoken_as(say!(words, "previous-move"))
            .enabled_if(shown > 0),
        Control::with_action(say!(words, "step-forward"), forward)
            .with_icon(Glyph::Next)
            .spoken_as(say!(words, "next-move"))
            .enabled_if(shown < length),
    ]
}
