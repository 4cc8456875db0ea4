//! The page's loading picture, which hides the canvas until its first frame is complete.

use bevy::prelude::*;

use super::IN_BROWSER;

/// Whoever has yet to draw something says so here, each frame. A desktop has no cover.
#[derive(Resource, PartialEq)]
pub enum Cover {
    Needed,
    Unneeded,
    Gone,
}

impl Default for Cover {
    fn default() -> Self {
        if IN_BROWSER { Self::Unneeded } else { Self::Gone }
    }
}

impl Cover {
    pub fn is_up(&self) -> bool {
        *self != Self::Gone
    }

    pub fn keep(&mut self) {
        if self.is_up() {
            *self = Self::Needed;
        }
    }
}
