//! What is typed into a field. The field's owner keeps the text.

use bevy::prelude::*;

use super::{Action, signs::signs};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Typed {
    /// The action of the field's control.
    pub field: Action,
    pub edit: Edit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Append(char),
    EraseLast,
    Paste(String),
    /// A browser's own field sends all of its text.
    #[cfg(target_arch = "wasm32")]
    Replace(String),
}

impl Edit {
    /// The text after this edit, on one line and cut to a length. A sign goes whole or stays whole.
    pub fn applied_to(&self, text: &str, most_chars: usize) -> String {
        let mut text = text.to_owned();
        match self {
            Self::Append(letter) => text.push(*letter),
            Self::EraseLast => text.truncate(signs(&text).pop().map_or(0, |last| last.start)),
            Self::Paste(more) => text.push_str(more.trim()),
            #[cfg(target_arch = "wasm32")]
            Self::Replace(all) => text.clone_from(all),
        }
        text.retain(|letter| !letter.is_control());
        if let Some((excess, _)) = text.char_indices().nth(most_chars) {
            let cut = signs(&text).into_iter().find(|sign| sign.contains(&excess));
            text.truncate(cut.map_or(excess, |sign| sign.start));
        }
        text
    }
}
