//! The player's preferences.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::flags::Flags;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>().add_observer(change);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Animation speed; 1 is normal.
    pub speed: f32,
    /// In percent.
    pub volume: u8,
    pub previews: bool,
    pub stars: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub full_screen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: 1.0,
            volume: 75,
            previews: true,
            stars: true,
            reduced_motion: false,
            high_contrast: false,
            full_screen: false,
        }
    }
}

impl Settings {
    /// The speed in force: `--speed` wins until the player picks another, and is never saved.
    pub fn speed_with(&self, flags: &Flags) -> f32 {
        flags.speed.unwrap_or(self.speed)
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum SettingChange {
    Speed(f32),
    Volume(u8),
    Previews,
    Stars,
    ReducedMotion,
    HighContrast,
    FullScreen,
}

fn change(change: On<SettingChange>, mut settings: ResMut<Settings>, mut flags: ResMut<Flags>) {
    match *change {
        SettingChange::Speed(speed) => (settings.speed, flags.speed) = (speed, None),
        SettingChange::Volume(volume) => settings.volume = volume,
        SettingChange::Previews => settings.previews ^= true,
        SettingChange::Stars => settings.stars ^= true,
        SettingChange::ReducedMotion => settings.reduced_motion ^= true,
        SettingChange::HighContrast => settings.high_contrast ^= true,
        SettingChange::FullScreen => settings.full_screen ^= true,
    }
}
