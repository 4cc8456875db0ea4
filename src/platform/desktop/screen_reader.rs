//! Wakes the resting window for a screen reader.
//!
//! Bevy only raises a flag when one attaches, and only queues its requests. Neither wakes the
//! window, so a thread looks at both while the window rests. No frame is drawn for looking.

use std::{
    sync::{Arc, Mutex, atomic::Ordering},
    thread,
    time::Duration,
};

use bevy::{
    a11y::AccessibilityRequested,
    prelude::*,
    winit::accessibility::{WinitActionRequestHandler, WinitActionRequestHandlers},
};

use crate::platform::{Awake, EventSender, rest::rest_when_still};

const LOOK_EVERY: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    let watch = Watch::default();
    let queues = Arc::downgrade(&watch.queues);
    let attached = app.world().resource::<AccessibilityRequested>().clone();
    let sender = app.world().resource::<EventSender>().clone();
    thread::spawn(move || {
        while let Some(queues) = queues.upgrade() {
            if let Some(queues) = &*queues.lock().expect("nothing panics under this lock") {
                let is_asked = queues.iter().any(|it| it.lock().is_ok_and(|it| !it.is_empty()));
                if attached.get() || is_asked {
                    sender.wake();
                }
            }
            thread::sleep(LOOK_EVERY);
        }
    });
    app.insert_resource(watch)
        .add_systems(First, end_watch)
        .add_systems(Last, begin_watch.after(rest_when_still));
}

type Queue = Arc<Mutex<WinitActionRequestHandler>>;

#[derive(Resource, Default)]
struct Watch {
    /// Each window's requests, while the game rests.
    queues: Arc<Mutex<Option<Vec<Queue>>>>,
    was_attached: bool,
}

fn begin_watch(
    mut watch: ResMut<Watch>,
    awake: Res<Awake>,
    attached: Res<AccessibilityRequested>,
    handlers: Option<Res<WinitActionRequestHandlers>>,
) {
    if awake.is_resting() {
        // Bevy never lowers the flag, so a second screen reader would otherwise go unnoticed.
        watch.was_attached = attached.swap(false, Ordering::SeqCst);
        let queues = handlers.iter().flat_map(|it| it.values().cloned()).collect();
        *watch.queues.lock().expect("nothing panics under this lock") = Some(queues);
    }
}

fn end_watch(watch: Res<Watch>, attached: Res<AccessibilityRequested>, mut awake: ResMut<Awake>) {
    if watch.queues.lock().expect("nothing panics under this lock").take().is_none() {
        return;
    }
    if attached.fetch_or(watch.was_attached, Ordering::SeqCst) {
        awake.stay();
    }
}
