//! The player's preferences.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::{Locale, say};

use super::{backup::Backups, live_fields::server_field};
use crate::{
    input::{AddShortcuts, Reach, Shortcut},
    language::Language,
    settings::{SettingChange, Settings},
    ui::{Action, AddScreen, Block, Control, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_screen(list_languages).add_shortcuts(
        &[Shortcut::F11],
        Reach::Anywhere,
        Action::new(SettingChange::FullScreen),
    );
}

const SPEEDS: [f32; 4] = [0.5, 1.0, 2.0, 4.0];
const VOLUMES: [u8; 5] = [0, 25, 50, 75, 100];

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsPage;

#[derive(Clone, Debug, PartialEq)]
struct Languages;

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
    let switch = |label, change, on| Control::new(label, change).switched(on);
    let languages = Control::opens(say!(words, "language"), Languages)
        .with_second_line(words, language.locale().name.into());
    let backups = Control::opens(say!(words, "saves"), Backups)
        .with_second_line(words, say!(words, "backups"));
    let mut blocks = vec![
        Block::List(vec![languages.with_icon(Glyph::Globe), backups.with_icon(Glyph::Backup)]),
        Block::Heading(say!(words, "settings-table")),
        Block::Choice(say!(words, "speed"), speeds.into()),
        Block::Choice(say!(words, "volume"), volumes.into()),
        Block::List(vec![
            switch(say!(words, "show-previews"), SettingChange::Previews, settings.previews),
            switch(say!(words, "show-stars"), SettingChange::Stars, settings.stars),
            switch(say!(words, "sow-clockwise"), SettingChange::Clockwise, settings.clockwise),
        ]),
        Block::Heading(say!(words, "settings-screen")),
        Block::List(vec![
            switch(
                say!(words, "reduced-motion"),
                SettingChange::ReducedMotion,
                settings.reduced_motion,
            ),
            switch(
                say!(words, "high-contrast"),
                SettingChange::HighContrast,
                settings.high_contrast,
            ),
            switch(say!(words, "full-screen"), SettingChange::FullScreen, settings.full_screen),
        ]),
    ];
    let server = server_field(words, &settings);
    blocks.extend((!server.is_empty()).then(|| Block::Heading(say!(words, "play-live-title"))));
    blocks.extend(server);
    Page::new(words, say!(words, "settings"), PageSize::List, blocks)
}

fn list_languages(_: In<Languages>, language: Res<Language>) -> Page {
    let words = language.words();
    let languages = Locale::ALL.iter().map(|locale| {
        Control::new(locale.name, SettingChange::Language(locale.code))
            .chosen_if(locale == language.locale())
    });
    let blocks = vec![Block::List(languages.collect()), Block::Note(say!(words, "language-note"))];
    Page::new(words, say!(words, "language"), PageSize::Narrow, blocks)
}
