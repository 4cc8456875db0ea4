//! The browser: the game in a canvas, and the page's script for all that lies outside it.

mod engine;
pub mod host;
mod language;
mod messages;
mod network;
pub mod storage;
mod tasks;

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
pub use engine::{Engine, Search};
pub use host::{can_share, font, take_update};
pub use messages::PageInput;
pub use network::Http;
pub use storage::Storage;
pub use tasks::{Background, paint_board, sleep};

use super::{Cover, EventSender, Request, rest::rest_when_still};
use crate::settings::SettingChange;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        host::graphics_failed(&error.description);
        RenderErrorPolicy::StopRendering
    }))
    .add_plugins((messages::plugin, language::plugin))
    .add_systems(Last, (serve, lift_the_cover.after(rest_when_still)))
    .add_observer(toggle_full_screen);
}

fn lift_the_cover(mut cover: ResMut<Cover>) {
    match *cover {
        Cover::Needed => *cover = Cover::Unneeded,
        Cover::Unneeded => {
            *cover = Cover::Gone;
            host::ready();
        }
        Cover::Gone => {}
    }
}

fn serve(mut requests: MessageReader<Request>) {
    for request in requests.read() {
        match request {
            Request::Copy { text, confirmation } => host::copy(text, confirmation),
            Request::Share { link, confirmation } => host::share(link, confirmation),
            Request::Paste => host::paste(),
            Request::OpenFile => host::open_file(),
            Request::SaveFile { name, text } => host::save_file(name, text),
        }
    }
}

fn toggle_full_screen(change: On<SettingChange>) {
    if *change == SettingChange::FullScreen {
        host::toggle_full_screen();
    }
}

/// Shows this title in place of the usual one, or the usual one again. A hidden tab runs no
/// frames, so this needs none, and there the page plays the chime itself.
pub fn call_for_attention(_: &EventSender, title: Option<&str>) {
    host::call_for_attention(title);
}

pub fn set_chime(samples: impl FnOnce() -> Vec<f32>) {
    host::set_chime(samples(), mancala_art::SAMPLE_RATE);
}

/// The canvas loses its own focus to the twin's buttons, so the page is asked.
pub fn has_focus(_canvas: &Window) -> bool {
    host::has_focus()
}

/// The date and time here, fit for a file's name: `2026-03-14-153000`.
pub fn local_time() -> String {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    let (hour, minute, second) = (now.get_hours(), now.get_minutes(), now.get_seconds());
    format!("{year}-{month:02}-{day:02}-{hour:02}{minute:02}{second:02}")
}

pub fn unix_millis() -> u64 {
    js_sys::Date::now() as u64
}
