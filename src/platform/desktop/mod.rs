//! The desktop: a window of its own, threads, and files.

mod engine;
pub mod failure;
pub mod files;
pub mod gamepad;
mod language;
mod programs;
mod screen_reader;
mod tasks;
pub mod window;

use bevy::prelude::*;
pub use engine::{Engine, Search};
pub use mancala_http::{Http, sleep, unix_millis};
pub use mancala_saves::Folder as Storage;
pub use programs::Programs;
pub use tasks::{Background, paint_board};
pub use window::call_for_attention;

/// The parts that need no display. The launch adds the others.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen_reader::plugin,
        window::plugin,
        language::plugin,
        files::drops,
        programs::plugin,
    ));
}

/// The whole font. The site has a trimmed copy of its own.
pub fn font() -> Vec<u8> {
    damascene_fonts_inter::INTER_VARIABLE.into()
}

/// A desktop has no share sheet.
pub fn can_share() -> bool {
    false
}

/// A hidden window still runs frames, so the game plays its own sounds.
pub fn set_chime(_samples: impl FnOnce() -> Vec<f32>) {}

pub fn has_focus(window: &Window) -> bool {
    window.focused
}

/// The date and time here, fit for a file's name: `2026-03-14-153000`.
pub fn local_time() -> String {
    chrono::Local::now().format("%Y-%m-%d-%H%M%S").to_string()
}
