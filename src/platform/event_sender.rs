//! Carries events from other threads and callbacks into the game.

use async_channel::{Receiver, Sender};
use bevy::{
    prelude::*,
    tasks::{ConditionalSendFuture, IoTaskPool, Task},
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use super::Awake;
use crate::frame::{Step, settle_states};

pub(super) fn plugin(app: &mut App) {
    let (channel, receiver) = async_channel::unbounded();
    let window = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (*proxy).clone());
    app.insert_resource(EventSender { channel, window })
        .insert_resource(Inbox(receiver))
        .add_systems(Update, take_messages.in_set(Step::Hear));
}

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

/// Reaches the game from any thread or callback, and wakes it if it rests.
#[derive(Resource, Clone)]
pub struct EventSender {
    channel: Sender<Delivery>,
    window: Option<EventLoopProxy<WinitUserEvent>>,
}

#[derive(Resource)]
struct Inbox(Receiver<Delivery>);

impl EventSender {
    /// Triggers the event in the next frame.
    pub fn send(&self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.deliver(Box::new(|world| world.trigger(event)));
    }

    /// Does the work in a task, and sends the event that it gives. Dropping the task stops it.
    pub fn when_done<E: for<'a> Event<Trigger<'a>: Default>>(
        &self,
        work: impl ConditionalSendFuture<Output = E> + 'static,
    ) -> Task<()> {
        let sender = self.clone();
        IoTaskPool::get().spawn(async move { sender.send(work.await) })
    }

    /// Makes sure of a next frame, for input that does not wake the window by itself.
    pub fn wake(&self) {
        self.deliver(Box::new(|_| {}));
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_waiting(&self) -> bool {
        !self.channel.is_empty()
    }

    fn deliver(&self, delivery: Delivery) {
        // Both fail only once the game has closed.
        _ = self.channel.try_send(delivery);
        if let Some(window) = &self.window {
            _ = window.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn take_messages(world: &mut World) {
    while let Ok(deliver) = world.resource::<Inbox>().0.try_recv() {
        world.resource_mut::<Awake>().stay();
        deliver(world);
        settle_states(world);
    }
}
