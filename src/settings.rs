//! The player's preferences.

use bevy::prelude::*;
use mancala_referee::live::Address;
use mancala_rules::Side;
use mancala_saves::Preferences;
use mancala_text::Locale;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>().add_observer(change);
}

#[derive(Resource, Clone, Debug, Default, Deref, DerefMut)]
pub struct Settings {
    #[deref]
    pub chosen: Preferences,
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

impl Settings {
    pub fn speed(&self) -> f32 {
        self.for_now.speed.unwrap_or(self.usual_speed)
    }

    pub fn locale(&self) -> &'static Locale {
        match self.for_now.language.as_ref().or(self.language.as_ref()) {
            Some(code) => Locale::choose([code]),
            None => Locale::choose(&self.for_now.system_languages),
        }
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
    ShowThinking,
}

impl SettingChange {
    /// Where the setting that it changes stands in a saved [`Preferences`], as a JSON pointer.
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
            Self::ShowThinking => "/show_thinking",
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
        SettingChange::ShowThinking => settings.show_thinking ^= true,
    }
    commands.trigger(SettingChanged(change.clone()));
}
