//! What differs between the desktop and the browser. The game writes [`Request`]s and observes
//! [`Arrival`]s, and never blocks, opens a file or reads a clock itself.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod rest;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

use async_channel::{Receiver, Sender};
use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Engine, Stop, breathe, run, unix_millis};
pub use rest::Awake;
#[cfg(target_arch = "wasm32")]
pub use web::{Engine, Stop, breathe, run, unix_millis};
pub use window::default_plugins;

use crate::{Step, notice::Notices, settle_states};

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
pub const TOO_LARGE: &str = "That is over 1 MiB, the most that the game opens.";

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = async_channel::unbounded();
    let window = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (*proxy).clone());
    app.insert_resource(Post { sender, window })
        .insert_resource(Inbox(receiver))
        .init_resource::<Stored>()
        .add_message::<Request>()
        .add_plugins(rest::plugin)
        .add_observer(pass_on_notices)
        .add_systems(Update, open_the_post.after(Step::Act).before(Step::Play));
}

/// Something that only the platform can do. Any answer comes later, as an [`Arrival`].
#[derive(Message, Clone, Debug)]
pub enum Request {
    Storage(StorageJob),
    Copy { what: &'static str, text: String },
    Paste,
    OpenFile,
    SaveFile { name: String, text: String },
}

/// Jobs are done in order, each whole or not at all.
#[derive(Clone, Debug)]
pub enum StorageJob {
    Put(String, String),
    Remove(String),
    /// Keep the value under another key, where nothing overwrites it.
    SetAside(String),
    /// The history can be long, so the first frame does not wait for it.
    ReadHistory,
}

#[derive(Event, Debug)]
pub enum Arrival {
    /// Text that was pasted, dropped or chosen.
    Opened(String),
    Notice(String),
    StorageFailed(String),
    History(Stored),
    /// Input that does not wake the window is on its way.
    Stirring,
}

/// Keys, each with its text or why that could not be read. As a resource, what storage held at
/// the start, less the history.
#[derive(Resource, Debug, Default)]
pub struct Stored(pub Vec<(String, Result<String, String>)>);

/// The address of the page that links lead to.
#[derive(Resource)]
pub struct Site(pub String);

/// Reaches the game from any thread or callback, and wakes it if it rests.
#[derive(Resource, Clone)]
pub struct Post {
    sender: Sender<Arrival>,
    window: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Post {
    pub fn send(&self, arrival: Arrival) {
        // Both fail only once the game has closed.
        _ = self.sender.try_send(arrival);
        if let Some(window) = &self.window {
            _ = window.send_event(WinitUserEvent::WakeUp);
        }
    }
}

#[derive(Resource)]
struct Inbox(Receiver<Arrival>);

fn open_the_post(world: &mut World) {
    while let Ok(arrival) = world.resource::<Inbox>().0.try_recv() {
        world.resource_mut::<Awake>().stay();
        world.trigger(arrival);
        settle_states(world);
    }
}

fn pass_on_notices(arrival: On<Arrival>, mut notices: ResMut<Notices>) {
    if let Arrival::Notice(text) = &*arrival {
        notices.tell(text);
    }
}
