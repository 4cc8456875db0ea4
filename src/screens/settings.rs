//! The player's preferences.

use bevy::prelude::*;
use mancala_text::{Locale, say};

use super::live_fields::server_field;
use crate::{
    input::{AddShortcuts, Reach, Shortcut},
    language::Language,
    settings::{SettingChange, Settings},
    ui::{Action, AddScreen, Block, Control, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_shortcuts(
        &[Shortcut::F11],
        Reach::Anywhere,
        Action::new(SettingChange::FullScreen),
    );
}

const SPEEDS: [f32; 4] = [0.5, 1.0, 2.0, 4.0];
const VOLUMES: [u8; 5] = [0, 25, 50, 75, 100];

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsPage;

fn describe(_: In<SettingsPage>, language: Res<Language>, settings: Res<Settings>) -> Page {
    let words = language.words();
    let speeds = SPEEDS.map(|speed| {
        Control::new(say!(words, "speed-factor", speed), SettingChange::Speed(speed))
            .chosen_if(speed == settings.speed())
    });
    let volumes = VOLUMES.map(|volume| {
        Control::new(say!(words, "volume-level", volume), SettingChange::Volume(volume))
            .chosen_if(volume == settings.volume)
    });
    let switches = [
        (say!(words, "show-previews"), SettingChange::Previews, settings.previews),
        (say!(words, "show-stars"), SettingChange::Stars, settings.stars),
        (say!(words, "sow-clockwise"), SettingChange::Clockwise, settings.clockwise),
        (say!(words, "reduced-motion"), SettingChange::ReducedMotion, settings.reduced_motion),
        (say!(words, "high-contrast"), SettingChange::HighContrast, settings.high_contrast),
        (say!(words, "full-screen"), SettingChange::FullScreen, settings.full_screen),
    ];
    let languages = Locale::ALL.iter().map(|locale| {
        Control::new(locale.name, SettingChange::Language(locale.code))
            .chosen_if(locale == language.locale())
    });
    let mut blocks = vec![
        Block::Choice(say!(words, "speed"), speeds.into()),
        Block::Choice(say!(words, "volume"), volumes.into()),
        Block::List(
            switches.map(|(label, change, on)| Control::new(label, change).switched(on)).into(),
        ),
        Block::Choice(say!(words, "language"), languages.collect()),
        Block::Note(say!(words, "language-note")),
    ];
    blocks.extend(server_field(words, &settings));
    Page::new(words, say!(words, "settings"), PageSize::Broad, blocks)
}
