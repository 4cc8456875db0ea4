//! Why a match is on the table, and how a mode adds what runs only while it does.

use bevy::{
    ecs::{
        schedule::ScheduleLabel,
        system::{IntoObserverSystem, ScheduleSystem},
    },
    prelude::*,
};

use crate::{
    frame::{Describe, settle_states},
    ui::ResetFocus,
};

/// Each mode declares its own as a constant, under a name that no other has. It keeps its state on
/// entities that have `DespawnOnExit` of that constant.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mode(pub &'static str);

impl Mode {
    /// A command that ends the current mode at once, even if it is this one, and begins this one.
    /// It leaves the match as it is.
    pub fn enter(self) -> impl Command {
        move |world: &mut World| {
            let is_another = *world.resource::<State<Self>>() != self;
            if is_another {
                world.trigger(ResetFocus);
            }
            world.resource_mut::<NextState<Self>>().set(self);
            settle_states(world);
        }
    }
}

pub trait AddMode {
    /// What is added to the result runs only in this mode.
    fn in_mode(&mut self, mode: Mode) -> InMode<'_>;
}

impl AddMode for App {
    fn in_mode(&mut self, mode: Mode) -> InMode<'_> {
        InMode { app: self, mode }
    }
}

/// An [`App`] that puts `run_if(in_state(mode))` on all that is added to it.
pub struct InMode<'a> {
    pub app: &'a mut App,
    pub mode: Mode,
}

impl InMode<'_> {
    /// Adds a ready-made group of systems and observers, such as [`computer`](super::computer).
    pub fn with(&mut self, part: fn(&mut InMode)) -> &mut Self {
        part(self);
        self
    }

    pub fn add_observer<E: Event, B: Bundle, M: 'static>(
        &mut self,
        observer: impl IntoObserverSystem<E, B, M>,
    ) -> &mut Self {
        self.app.add_observer(observer.run_if(in_state(self.mode)));
        self
    }

    pub fn add_systems<M>(
        &mut self,
        schedule: impl ScheduleLabel,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.app.add_systems(schedule, systems.run_if(in_state(self.mode)));
        self
    }

    /// Adds systems that amend what the table has described.
    pub fn describe<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(Update, systems.in_set(Describe::Mode))
    }
}
