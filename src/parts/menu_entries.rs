//! The buttons that modes put in the table's menu.

use bevy::prelude::*;

use super::shelf::Shelf;
use crate::{table::Table, ui::Control};

/// A mode's button, while it applies.
type MenuEntry = fn(&Table, &Shelf) -> Option<Control>;

/// In the order that they were added.
#[derive(Resource, Default, Deref)]
pub struct MenuEntries(Vec<MenuEntry>);

pub trait AddMenuEntry {
    fn add_menu_entry(&mut self, entry: MenuEntry) -> &mut Self;
}

impl AddMenuEntry for App {
    fn add_menu_entry(&mut self, entry: MenuEntry) -> &mut Self {
        self.world_mut().get_resource_or_init::<MenuEntries>().0.push(entry);
        self
    }
}
