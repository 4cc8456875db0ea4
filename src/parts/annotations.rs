//! Writing on the board, as well as round it.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_engine::Finding;
use mancala_rules::Pit;
use mancala_text::Words;

use crate::{
    table::{Mark, NextMarks, Route},
    ui::{Draft, Menus},
};

#[derive(SystemParam)]
pub struct Annotations<'w> {
    pub draft: ResMut<'w, Draft>,
    marks: ResMut<'w, NextMarks>,
    menus: Res<'w, Menus>,
}

impl Annotations<'_> {
    pub fn mark(&mut self, marks: impl IntoIterator<Item = Mark>) {
        if !self.menus.is_open() {
            self.marks.extend(marks);
        }
    }

    /// Whether a move's path is on the board already, because the player is pointing at it.
    pub fn has_preview(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Path(Route::Preview, _)))
    }

    pub fn finding(&mut self, words: Words, pit: Pit, finding: Finding, is_best: bool) {
        self.mark([Mark::Worth(pit, finding, is_best)]);
        if let Some(control) = self.draft.board.pit_mut(pit) {
            control.label = words.commas([control.label.clone(), words.spoken_finding(finding)]);
        }
    }
}
