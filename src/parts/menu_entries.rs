//! The buttons that modes put in the main menu.

use bevy::prelude::*;

use crate::{table::Table, ui::Control};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuEntries>();
}

/// In the order that they were added.
#[derive(Resource, Default, Deref)]
pub struct MenuEntries(Vec<fn(&Table) -> Control>);

pub trait AddMenuEntry {
    fn add_menu_entry(&mut self, entry: fn(&Table) -> Control) -> &mut Self;
}

impl AddMenuEntry for App {
    fn add_menu_entry(&mut self, entry: fn(&Table) -> Control) -> &mut Self {
        self.world_mut().resource_mut::<MenuEntries>().0.push(entry);
        self
    }
}
