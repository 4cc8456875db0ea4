//! What the page tells the game. `PageMessage` in web/types.d.ts has the same list.

use async_channel::Receiver;
use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::host;
use crate::{
    frame::Step,
    platform::{EventSender, Opened, Report},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    let sender = app.world().resource::<EventSender>().clone();
    let (incoming, receiver) = async_channel::unbounded();
    let listener = Closure::<dyn Fn(String)>::new(move |json: String| {
        let message = serde_json::from_str(&json).expect("the page sends only these messages");
        _ = incoming.try_send(message);
        sender.wake();
    });
    host::listen(&listener);
    listener.forget();
    app.insert_resource(FromPage(receiver))
        .add_message::<PageInput>()
        .add_systems(Update, pass_on.before(Step::Input));
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum PageMessage {
    Input(PageInput),
    Opened(Opened),
    Report(Report),
    FullScreen { on: bool },
    Wake,
}

/// What the player did outside the canvas. A `control` is named as the twin names it.
#[derive(Message, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageInput {
    Press {
        control: String,
        by_script: bool,
    },
    Focus {
        control: String,
    },
    /// All that a field now holds.
    Text {
        control: String,
        text: String,
    },
    Key {
        key: String,
        code: String,
        shift: bool,
        control: bool,
    },
    /// The browser's Back button, this many times.
    Back {
        levels: usize,
    },
}

#[derive(Resource)]
struct FromPage(Receiver<PageMessage>);

fn pass_on(
    messages: Res<FromPage>,
    sender: Res<EventSender>,
    mut settings: ResMut<Settings>,
    mut inputs: MessageWriter<PageInput>,
) {
    while let Ok(message) = messages.0.try_recv() {
        match message {
            PageMessage::Input(input) => _ = inputs.write(input),
            PageMessage::Opened(opened) => sender.send(opened),
            PageMessage::Report(report) => sender.send(report),
            PageMessage::FullScreen { on } => settings.full_screen = on,
            PageMessage::Wake => {}
        }
    }
}
