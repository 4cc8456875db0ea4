//! Keys and buttons that ask for an action wherever the focus is. Each feature adds its own.

use bevy::prelude::*;

use crate::{table::TableAction, ui::Action};

pub(super) fn plugin(app: &mut App) {
    use Shortcut::*;
    let undo = [Letter('u'), Control('z'), Pad(GamepadButton::West)];
    let redo = [Letter('r'), Control('y'), ControlShift('z'), Pad(GamepadButton::North)];
    app.init_resource::<Shortcuts>()
        .add_shortcuts(&undo, Reach::Table, Action::new(TableAction::Undo))
        .add_shortcuts(&redo, Reach::Table, Action::new(TableAction::Redo));
}

/// Letters are in lower case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Letter(char),
    /// With Control, or Command on a Mac.
    Control(char),
    ControlShift(char),
    F1,
    F11,
    /// Escape or Start, with no menu open.
    Menu,
    Pad(GamepadButton),
}

/// Where a shortcut works.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Only with no menu open.
    Table,
    Anywhere,
    /// Anywhere, and it shows the focus: whoever opens a menu by key will steer it by key.
    OpensMenu,
}

#[derive(Resource, Default)]
pub(super) struct Shortcuts(Vec<(Shortcut, Reach, Action)>);

impl Shortcuts {
    pub fn find(&self, wanted: Shortcut) -> Option<(Reach, &Action)> {
        self.0.iter().find(|(key, ..)| *key == wanted).map(|(_, reach, action)| (*reach, action))
    }
}

pub trait AddShortcuts {
    fn add_shortcuts(&mut self, keys: &[Shortcut], reach: Reach, action: Action) -> &mut Self;
}

impl AddShortcuts for App {
    fn add_shortcuts(&mut self, keys: &[Shortcut], reach: Reach, action: Action) -> &mut Self {
        let mut shortcuts = self.world_mut().resource_mut::<Shortcuts>();
        for &key in keys {
            assert!(shortcuts.find(key).is_none(), "{key:?} already has an action");
            shortcuts.0.push((key, reach, action.clone()));
        }
        self
    }
}
