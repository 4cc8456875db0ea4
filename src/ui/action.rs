//! What a control does when it is pressed: it triggers an event, of a type that `ui` never names.

use std::{
    any::{Any, TypeId},
    fmt::{self, Debug},
    sync::Arc,
};

use bevy::prelude::*;

use super::Notices;
use crate::frame::{Step, settle_states};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, perform.in_set(Step::Act));
}

/// An event that a player can ask for. It also identifies the control that asks for it, which is
/// how a control keeps its entity.
#[derive(Message, Clone)]
pub struct Action(Arc<dyn AnyEvent>);

/// What an event must be to become an [`Action`].
pub trait ActionEvent: for<'a> Event<Trigger<'a>: Default> + Clone + PartialEq + Debug {}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone + PartialEq + Debug> ActionEvent for E {}

trait AnyEvent: Any + Debug + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn equals(&self, other: &Action) -> bool;
    fn type_name(&self) -> ShortName<'static>;
}

impl<E: ActionEvent> AnyEvent for E {
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn equals(&self, other: &Action) -> bool {
        other.get() == Some(self)
    }

    fn type_name(&self) -> ShortName<'static> {
        ShortName::of::<E>()
    }
}

impl Action {
    pub fn new(event: impl ActionEvent) -> Self {
        Self(Arc::new(event))
    }

    /// The event, if it is of this type.
    pub fn get<E: Event>(&self) -> Option<&E> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(super) fn event_type(&self) -> TypeId {
        (&*self.0 as &dyn Any).type_id()
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

/// Different for any two actions that differ, so the page can name a control by it.
impl Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:?}", self.0.type_name(), self.0)
    }
}

/// One at a time, so that two presses in one frame never see a stale state.
fn perform(world: &mut World) {
    let actions: Vec<_> = world.resource_mut::<Messages<Action>>().drain().collect();
    for action in actions {
        // Acting on the game shows that what was on screen has been seen.
        world.resource_mut::<Notices>().set_if_neq(default());
        action.0.trigger(world);
        settle_states(world);
    }
}
