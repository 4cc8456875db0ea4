//! Saves each setting as it is chosen, and takes in those that were chosen elsewhere.

use bevy::prelude::*;
use mancala_saves::{File, Preferences};

use super::{Found, Saves};
use crate::{
    platform,
    settings::{SettingChanged, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SettingsFile>().add_observer(save).add_observer(take_in);
    // Only a gesture can make a page fill the screen.
    if !platform::IN_BROWSER {
        app.add_systems(Startup, fill_the_screen);
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct SettingsFile(pub mancala_saves::SettingsFile);

fn save(
    changed: On<SettingChanged>,
    settings: Res<Settings>,
    mut file: ResMut<SettingsFile>,
    saves: Res<Saves>,
) {
    file.note_choice(changed.0.path(), &settings, platform::unix_millis());
    saves.store(File::Settings(file.0.clone()));
}

fn take_in(found: On<Found>, mut file: ResMut<SettingsFile>, settings: ResMut<Settings>) {
    let File::Settings(copy) = &found.0 else { return };
    file.0 = copy.merge(&file);
    // A window does not fill the screen because another does.
    let chosen = Preferences { full_screen: settings.full_screen, ..file.laid_over(&settings) };
    settings.map_unchanged(|it| &mut it.chosen).set_if_neq(chosen);
}

fn fill_the_screen(file: Res<SettingsFile>, mut settings: ResMut<Settings>) {
    settings.full_screen = file.laid_over(&settings).full_screen;
}
