//! The browser: the game in a canvas, and the page's script for all that lies outside it.

mod engine;
mod host;
mod launch;
mod twin;

use std::process::ExitCode;

use bevy::{
    input::keyboard::Key,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
pub use engine::{Engine, Stop};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::{Arrival, Post, Request, StorageJob, Stored, default_plugins};
use crate::{
    Step,
    action::Action,
    board::BoardPainted,
    play::{ActiveMatch, MatchChanged, Purpose},
    players::{Intent, intent_of},
    saves::format,
    settings::{SettingChange, Settings},
    ui::Navigator,
};

/// Starts the game in the page's canvas.
pub fn run() -> ExitCode {
    let window = Window {
        canvas: Some("#board".into()),
        fit_canvas_to_parent: true,
        // Otherwise the canvas traps Tab, F5 and every other key of the browser's.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(default_plugins(window));
    std::panic::set_hook(Box::new(|info| host::crashed(&info.to_string())));
    app.add_plugins((crate::plugin, launch::plugin, twin::plugin, plugin)).run();
    ExitCode::SUCCESS
}

fn plugin(app: &mut App) {
    let post = app.world().resource::<Post>().clone();
    let (sender, receiver) = async_channel::unbounded();
    let listener = Closure::<dyn Fn(String)>::new(move |json: String| {
        let message = serde_json::from_str(&json).expect("the page sends only these messages");
        _ = sender.try_send(message);
        post.send(Arrival::Stirring);
    });
    host::listen(&listener);
    listener.forget();

    app.insert_resource(Messages(receiver))
        .insert_resource(RenderErrorHandler(|error, _, _| {
            host::graphics_failed(&error.description);
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(Update, hear_the_page.before(Step::Input))
        .add_systems(Last, (serve, show_when_ready))
        .add_observer(keep_for_recovery)
        .add_observer(toggle_full_screen);
}

/// What the page tells the game. web/types.d.ts has the same list.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum PageMessage {
    Press { control: String },
    Focus { control: String },
    Key { key: String, shift: bool, control: bool },
    Opened { text: String },
    Notice { text: String },
    StorageFailed { text: String },
    History { entries: Vec<(String, String)> },
    FullScreen { on: bool },
    Wake,
}

#[derive(Resource)]
struct Messages(async_channel::Receiver<PageMessage>);

fn hear_the_page(
    messages: Res<Messages>,
    post: Res<Post>,
    mut navigator: Navigator,
    mut settings: ResMut<Settings>,
    mut intents: MessageWriter<Intent>,
    mut actions: MessageWriter<Action>,
) {
    while let Ok(message) = messages.0.try_recv() {
        match message {
            PageMessage::Press { control } => {
                actions.write_batch(
                    navigator.press_from_outside(|action| twin::key(action) == control),
                );
            }
            PageMessage::Focus { control } => {
                let action = navigator.actions().find(|&action| twin::key(action) == control);
                navigator.go_to(action);
            }
            PageMessage::Key { key, shift, control } => {
                intents.write_batch(intent_of(&named_key(&key), shift, control));
            }
            PageMessage::Opened { text } => post.send(Arrival::Opened(text)),
            PageMessage::Notice { text } => post.send(Arrival::Notice(text)),
            PageMessage::StorageFailed { text } => post.send(Arrival::StorageFailed(text)),
            PageMessage::History { entries } => post.send(Arrival::History(stored(entries))),
            PageMessage::FullScreen { on } => settings.full_screen = on,
            PageMessage::Wake => {}
        }
    }
}

/// IndexedDB has no entry that it can list but not read.
fn stored(entries: Vec<(String, String)>) -> Stored {
    Stored(entries.into_iter().map(|(key, text)| (key, Ok(text))).collect())
}

/// From a DOM `KeyboardEvent.key`.
fn named_key(name: &str) -> Key {
    match name {
        "ArrowLeft" => Key::ArrowLeft,
        "ArrowRight" => Key::ArrowRight,
        "ArrowUp" => Key::ArrowUp,
        "ArrowDown" => Key::ArrowDown,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Escape" => Key::Escape,
        other => Key::Character(other.into()),
    }
}

fn serve(mut requests: MessageReader<Request>) {
    for request in requests.read() {
        match request {
            Request::Storage(StorageJob::Put(key, text)) => host::put(key, text),
            Request::Storage(StorageJob::Remove(key)) => host::remove(key),
            Request::Storage(StorageJob::SetAside(key)) => host::set_aside(key),
            Request::Storage(StorageJob::ReadHistory) => host::read_history(),
            Request::Copy { what, text } => host::copy(what, text),
            Request::Paste => host::paste(),
            Request::OpenFile => host::open_file(),
            Request::SaveFile { name, text } => host::save_file(name, text),
        }
    }
}

/// The loading picture stays until there is a board to show in its place.
fn show_when_ready(painted: Res<BoardPainted>, mut shown: Local<bool>) {
    if painted.0 && !std::mem::replace(&mut *shown, true) {
        host::ready();
    }
}

/// A lost WebGL context is recovered by a reload, which must not depend on storage.
fn keep_for_recovery(_: On<MatchChanged>, active: Res<ActiveMatch>) {
    if active.purpose == Purpose::Play {
        host::keep_for_recovery(&format::write_match(&active, unix_millis()), active.is_demo());
    }
}

fn toggle_full_screen(change: On<SettingChange>) {
    if *change == SettingChange::FullScreen {
        host::toggle_full_screen();
    }
}

/// Lets the browser draw a frame if one is due. Merely yielding would not.
pub async fn breathe() {
    _ = wasm_bindgen_futures::JsFuture::from(host::breathe()).await;
}

pub fn unix_millis() -> u64 {
    js_sys::Date::now() as u64
}
