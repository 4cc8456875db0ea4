//! What a player can choose in Settings.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The settings that are saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The animation speed that the player has chosen; 1 is normal.
    #[serde(rename = "speed")]
    pub usual_speed: f32,
    /// The code of the language that the player has chosen.
    pub language: Option<String>,
    /// In percent.
    pub volume: u8,
    /// A pit that is aimed at shows what its move would do.
    pub previews: bool,
    /// Stars are shown in games with relays.
    pub stars: bool,
    /// Nothing flies.
    pub reduced_motion: bool,
    /// No text is dim.
    pub high_contrast: bool,
    /// The window fills the screen.
    pub full_screen: bool,
    /// What the two who last played here called themselves. An empty name was left to the game.
    pub names: [String; 2],
    /// What the player is called by friends far away.
    pub own_name: String,
    /// The server for live matches, as it was typed.
    pub server: String,
    /// An invitation whose seat has been asked for, and the key that gets the answer again.
    pub joining: Option<(String, String)>,
    /// Two people sit on opposite sides of the device.
    pub face_to_face: bool,
    /// The board is drawn mirrored, so that sowing runs clockwise.
    pub clockwise: bool,
    /// The moves are listed beside the board, where there is room.
    pub move_list: bool,
    /// The computer shows what it weighs when it plays itself.
    pub show_thinking: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            usual_speed: 1.0,
            language: None,
            volume: 75,
            previews: true,
            stars: true,
            reduced_motion: false,
            high_contrast: false,
            full_screen: false,
            names: Default::default(),
            own_name: Default::default(),
            server: Default::default(),
            joining: None,
            face_to_face: false,
            clockwise: false,
            move_list: false,
            show_thinking: false,
        }
    }
}

impl Preferences {
    /// The slowest animation and the quickest.
    pub const SPEEDS: RangeInclusive<f32> = 0.1..=1000.0;

    /// From 0 to 1. It is squared, so that equal steps of the volume sound roughly equal.
    pub fn loudness(&self) -> f32 {
        (f32::from(self.volume) / 100.0).powi(2)
    }
}
