//! Only English is built in. Any other language is fetched when the settings ask for it.

use bevy::prelude::*;
use mancala_text::{Catalogue, Locale};
use wasm_bindgen_futures::JsFuture;

use super::{Background, host};
use crate::{
    frame::Step,
    language::Language,
    platform::{EventSender, Report},
    settings::{SettingChange, SettingChanged, Settings},
};

pub(super) fn plugin(app: &mut App) {
    // By then the settings have been read, and may want another language than the page expected.
    app.add_systems(PostStartup, fetch)
        .add_systems(Update, fetch.run_if(wants_another).in_set(Step::Hear))
        .add_observer(choose)
        .add_observer(take_in);
}

#[derive(Event)]
struct Fetched(Catalogue);

fn wants_another(settings: Res<Settings>, mut last: Local<Option<&'static Locale>>) -> bool {
    last.replace(settings.locale()).is_some_and(|last| last != settings.locale())
}

fn choose(change: On<SettingChanged>, mut commands: Commands) {
    if let SettingChange::Language(code) = change.0 {
        host::remember_language(code);
        // Choosing it again is how a download that failed is tried again.
        commands.run_system_cached(fetch);
    }
}

fn fetch(settings: Res<Settings>, language: Res<Language>, sender: Res<EventSender>) {
    let (locale, sender) = (settings.locale(), sender.clone());
    if locale == language.locale() {
        return;
    }
    if locale == Locale::english() {
        return sender.send(Fetched(Catalogue::english()));
    }
    Background::spawn(async move {
        let messages = JsFuture::from(host::fetch_language(locale.code)).await;
        match messages.ok().and_then(|text| text.as_string()) {
            Some(messages) => sender.send(Fetched(Catalogue::parse(locale, &messages))),
            None => sender.send(Report::NoLanguage { name: locale.name.into() }),
        }
    });
}

fn take_in(fetched: On<Fetched>, settings: Res<Settings>, mut language: ResMut<Language>) {
    if fetched.0.locale() == settings.locale() {
        language.0 = fetched.0.clone();
        host::show_language(settings.locale().code);
    }
}
