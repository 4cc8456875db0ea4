//! Gamepads do not wake the window. A thread waits for them, so that nothing has to poll.

use bevy::prelude::*;

use crate::platform::EventSender;

pub fn plugin(app: &mut App) {
    let sender = app.world().resource::<EventSender>().clone();
    std::thread::spawn(move || {
        // Bevy reports it if gamepads are unavailable, and reads the events through its own handle.
        let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        loop {
            if gamepads.next_event_blocking(None).is_some() {
                sender.wake();
            }
        }
    });
}
