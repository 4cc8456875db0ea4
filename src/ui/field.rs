//! Typing into a field: Bevy's `EditableText` on the desktop, and a real `<input>` in a page.

use bevy::prelude::*;

use super::{Action, Control, Kind, signs::signs};

/// A field's whole new text. The field's owner keeps it.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Typed {
    /// The action of the field's control.
    pub field: Action,
    pub text: String,
}

/// Puts text at the cursor of the field that has the focus. A page's fields see to that themselves.
#[derive(Event)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub struct PasteIntoField(pub String);

impl Typed {
    /// As much of the text as the field takes, on one line. A sign goes whole or stays whole.
    pub fn into_field(control: &Control, text: &str) -> Option<Self> {
        let Kind::Field { most_chars } = control.kind else { return None };
        let mut text = text.replace(char::is_control, "");
        if let Some((excess, _)) = text.char_indices().nth(most_chars) {
            let cut = signs(&text).into_iter().find(|sign| sign.contains(&excess));
            text.truncate(cut.map_or(excess, |sign| sign.start));
        }
        Some(Self { field: control.action.clone(), text })
    }
}
