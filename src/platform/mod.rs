//! What differs between the desktop and the browser. Nothing above this blocks, opens a file or
//! reads the wall clock.

mod cover;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod event_sender;
mod requests;
mod rest;
mod thinker;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;

use bevy::prelude::*;
pub use cover::Cover;
#[cfg(not(target_arch = "wasm32"))]
use desktop as this;
pub use event_sender::EventSender;
pub use requests::{AskProgram, FileFault, Opened, ProgramAnswer, Report, Request, Site};
pub use rest::Awake;
pub use thinker::{Thinker, Thought, WindowIsSeen};
pub use this::{
    Background, Http, Storage, call_for_attention, can_share, font, has_focus, local_time,
    paint_board, set_chime, sleep, unix_millis,
};
use this::{Engine, Search};
#[cfg(target_arch = "wasm32")]
use web as this;
pub use window::{SMALLEST_WINDOW, bevy_plugins};

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>().init_resource::<Cover>();
    app.add_plugins((event_sender::plugin, rest::plugin, thinker::plugin, this::plugin));
}
