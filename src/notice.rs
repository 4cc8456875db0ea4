//! Messages to the player. They stay until the player's next action, so nobody races a timer.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}

const MOST_AT_ONCE: usize = 3;
/// Errors quote what was opened, and that can be of any length.
const MOST_CHARS: usize = 280;

#[derive(Resource, Default, PartialEq)]
pub struct Notices {
    /// Shown in a banner over everything else.
    banners: Vec<String>,
    /// Why the pit just pressed cannot be played. Shown under the status line.
    pub refusal: Option<String>,
}

impl Notices {
    pub fn tell(&mut self, text: impl AsRef<str>) {
        let text = crate::words::shorten(text.as_ref(), MOST_CHARS);
        self.banners.retain(|shown| *shown != text);
        if self.banners.len() == MOST_AT_ONCE {
            self.banners.remove(0);
        }
        self.banners.push(text);
    }

    pub fn banners(&self) -> &[String] {
        &self.banners
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}
