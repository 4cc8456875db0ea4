//! Messages to the player. They stay until the player's next action, so nobody races a timer.

use bevy::prelude::*;
use mancala_text::shorten;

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
    /// Why the control just pressed did nothing. Shown under the status line.
    pub refusal: Option<String>,
}

/// The action of the banner's button. Every action clears the notices, so nothing observes it.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Dismiss;

impl Notices {
    pub fn tell(&mut self, text: String) {
        let text = shorten(&text, MOST_CHARS);
        self.banners.retain(|shown| *shown != text);
        if self.banners.len() == MOST_AT_ONCE {
            self.banners.remove(0);
        }
        self.banners.push(text);
    }

    pub fn banners(&self) -> &[String] {
        &self.banners
    }
}
