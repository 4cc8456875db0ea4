//! The open menus, one over another.
//!
//! A screen is a value of any type, such as `History { page: 0 }`, with a system that turns it
//! into a [`Page`]. [`AddScreen::add_screen`] joins the two.

use std::fmt::Debug;

use bevy::prelude::*;

use super::{Action, Draft, Page};
use crate::frame::Describe;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menus>().add_observer(|_: On<Back>, mut menus: ResMut<Menus>| {
        menus.0.pop();
    });
}

pub trait Screen: Clone + PartialEq + Debug + Send + Sync + 'static {}

impl<S: Clone + PartialEq + Debug + Send + Sync + 'static> Screen for S {}

/// Shows a screen. If one of its type is already open, this returns to that one and replaces it,
/// which is how tabs and pages change.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Open<S: Screen>(pub S);

/// Closes the topmost menu.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Back;

/// The screen that always lies at the bottom, and that a lesson or a puzzle leads back to.
#[derive(Clone, Debug, PartialEq)]
pub struct Home;

/// The [`Open`] of each menu, from the bottom up.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Menus(Vec<Action>);

impl Menus {
    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    /// The topmost screen, if it is of this type.
    pub fn top<S: Screen>(&self) -> Option<&S> {
        self.0.last()?.get::<Open<S>>().map(|open| &open.0)
    }

    pub fn contains<S: Screen>(&self) -> bool {
        self.0.iter().any(|open| open.get::<Open<S>>().is_some())
    }

    /// These menus, less all that is not [`Home`].
    pub fn only_home(&self) -> Self {
        Self(self.0[..self.contains::<Home>().into()].into())
    }

    /// Differs for each tab and page of the topmost screen.
    pub(super) fn describe_top(&self) -> String {
        format!("{:?}", self.0.last())
    }

    /// The type of each screen, from the bottom up.
    pub fn path(&self) -> Vec<std::any::TypeId> {
        self.0.iter().map(Action::event_type).collect()
    }
}

pub trait AddScreen {
    /// `describe` runs each frame while its screen is on top.
    fn add_screen<S: Screen, M>(&mut self, describe: impl IntoSystem<In<S>, Page, M>) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<S: Screen, M>(&mut self, describe: impl IntoSystem<In<S>, Page, M>) -> &mut Self {
        let is_on_top = |menus: Res<Menus>| menus.top::<S>().is_some();
        let screen = |menus: Res<Menus>| menus.top::<S>().expect("it is on top").clone();
        let system = screen.pipe(describe).pipe(show).run_if(is_on_top);
        self.add_observer(open::<S>).add_systems(Update, system.in_set(Describe::Menu))
    }
}

fn open<S: Screen>(open: On<Open<S>>, mut menus: ResMut<Menus>) {
    let earlier = menus.0.iter().position(|menu| menu.get::<Open<S>>().is_some());
    let open = Action::new(open.clone());
    let is_home = open.get::<Open<Home>>().is_some();
    let under = if is_home { 0 } else { earlier.unwrap_or(menus.0.len()) };
    menus.0.truncate(under);
    menus.0.push(open);
}

fn show(In(page): In<Page>, mut draft: ResMut<Draft>) {
    draft.page = Some(page);
}
