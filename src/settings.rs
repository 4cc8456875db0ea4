//! The player's preferences.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use mancala_referee::live::Address;
use mancala_rules::Side;
use mancala_text::Locale;
use serde::{Deserialize, Serialize};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>().add_observer(change);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The animation speed that the player has chosen; 1 is normal.
    #[serde(rename = "speed")]
    pub usual_speed: f32,
    /// The code of the language that the player has chosen.
    pub language: Option<String>,
    /// In percent.
    pub volume: u8,
    pub previews: bool,
    pub stars: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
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
    pub explanations: bool,
    #[serde(skip)]
    pub for_now: ForNow,
}

/// What comes from a flag, a toolbar, the page or the system. It is in force, but is never saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ForNow {
    pub speed: Option<f32>,
    pub server: Option<Address>,
    pub language: Option<String>,
    /// Those that the system or the browser prefers, first to last.
    pub system_languages: Vec<String>,
}

impl Default for Settings {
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
            names: default(),
            own_name: default(),
            server: default(),
            joining: None,
            face_to_face: false,
            clockwise: false,
            move_list: true,
            explanations: true,
            for_now: default(),
        }
    }
}

impl Settings {
    pub const SPEEDS: RangeInclusive<f32> = 0.1..=1000.0;

    pub fn speed(&self) -> f32 {
        self.for_now.speed.unwrap_or(self.usual_speed)
    }

    pub fn locale(&self) -> &'static Locale {
        match self.for_now.language.as_ref().or(self.language.as_ref()) {
            Some(code) => Locale::choose([code]),
            None => Locale::choose(&self.for_now.system_languages),
        }
    }

    /// From 0 to 1. It is squared, so that equal steps of the volume sound roughly equal.
    pub fn loudness(&self) -> f32 {
        (f32::from(self.volume) / 100.0).powi(2)
    }

    /// A page may ask only the site that it came from.
    pub fn can_reach(&self, server: &Address) -> bool {
        cfg!(not(target_arch = "wasm32")) || self.for_now.server.as_ref() == Some(server)
    }

    pub fn server(&self) -> Option<Address> {
        self.for_now.server.clone().or_else(|| Address::parse(&self.server))
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum SettingChange {
    Speed(f32),
    Language(&'static str),
    Volume(u8),
    Previews,
    Stars,
    ReducedMotion,
    HighContrast,
    FullScreen,
    Name(Side, String),
    OwnName(String),
    Server(String),
    Joining(Option<(String, String)>),
    FaceToFace,
    Clockwise,
    MoveList,
    Explanations,
}

impl SettingChange {
    /// Where the setting that it changes stands in a saved [`Settings`], as a JSON pointer.
    pub fn path(&self) -> &'static str {
        match self {
            Self::Speed(_) => "/speed",
            Self::Language(_) => "/language",
            Self::Volume(_) => "/volume",
            Self::Previews => "/previews",
            Self::Stars => "/stars",
            Self::ReducedMotion => "/reduced_motion",
            Self::HighContrast => "/high_contrast",
            Self::FullScreen => "/full_screen",
            Self::Name(Side::South, _) => "/names/0",
            Self::Name(Side::North, _) => "/names/1",
            Self::OwnName(_) => "/own_name",
            Self::Server(_) => "/server",
            Self::Joining(_) => "/joining",
            Self::FaceToFace => "/face_to_face",
            Self::Clockwise => "/clockwise",
            Self::MoveList => "/move_list",
            Self::Explanations => "/explanations",
        }
    }
}

/// The player's change has been made.
#[derive(Event)]
pub struct SettingChanged(pub SettingChange);

fn change(change: On<SettingChange>, mut commands: Commands, mut settings: ResMut<Settings>) {
    match *change {
        SettingChange::Speed(speed) => {
            (settings.usual_speed, settings.for_now.speed) = (speed, None)
        }
        SettingChange::Language(code) => {
            (settings.language, settings.for_now.language) = (Some(code.into()), None)
        }
        SettingChange::Volume(volume) => settings.volume = volume,
        SettingChange::Previews => settings.previews ^= true,
        SettingChange::Stars => settings.stars ^= true,
        SettingChange::ReducedMotion => settings.reduced_motion ^= true,
        SettingChange::HighContrast => settings.high_contrast ^= true,
        SettingChange::FullScreen => settings.full_screen ^= true,
        SettingChange::Name(side, ref name) => settings.names[side.index()].clone_from(name),
        SettingChange::OwnName(ref name) => settings.own_name.clone_from(name),
        SettingChange::Server(ref typed) => {
            (settings.server, settings.for_now.server) = (typed.clone(), None)
        }
        SettingChange::Joining(ref joining) => settings.joining.clone_from(joining),
        SettingChange::FaceToFace => settings.face_to_face ^= true,
        SettingChange::Clockwise => settings.clockwise ^= true,
        SettingChange::MoveList => settings.move_list ^= true,
        SettingChange::Explanations => settings.explanations ^= true,
    }
    commands.trigger(SettingChanged(change.clone()));
}
