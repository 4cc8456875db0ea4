//! Which control has the focus. It is known by its action, so it outlives any widget.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Menu,
    describe::Describing,
    view::{Control, Kind, View},
};
use crate::{
    Step,
    action::Action,
    play::{ActiveMatch, Purpose, Turn},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_systems(Update, keep_focus.after(Describing).in_set(Step::Describe));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Focus {
    pub action: Option<Action>,
    /// Drawn only for those who steer by it: a pointer's press hides it again.
    pub visible: bool,
}

/// A menu, and whether a summary lies on the table. Its tabs and pages count as one.
type Screen = (Menu, bool);

fn keep_focus(
    mut focus: ResMut<Focus>,
    view: View,
    menu: Res<State<Menu>>,
    turn: Res<State<Turn>>,
    active: Res<ActiveMatch>,
    mut last_purpose: Local<Option<Purpose>>,
    mut last_screen: Local<Screen>,
    mut remembered: Local<HashMap<Screen, Action>>,
) {
    let screen = match *menu.get() {
        Menu::Closed => (Menu::Closed, view.dialog.0.is_some()),
        menu => (menu.front_page(), false),
    };
    let mut action = focus.action;
    if screen != *last_screen {
        remembered.extend(action.map(|action| (*last_screen, action)));
        if screen.0 == Menu::Closed {
            remembered.retain(|(menu, _), _| *menu == Menu::Closed);
        }
        action =
            remembered.get(&screen).copied().filter(|_| !screen.1 && screen.0 != Menu::Confirm);
        *last_screen = screen;
    }
    // A new lesson or review starts on the board, not on the button that led to it.
    if last_purpose.replace(active.purpose.clone()).as_ref() != Some(&active.purpose) {
        action = None;
    }

    let control = action.and_then(|action| view.control(action));
    let pit = action.and_then(Action::pit);
    // A button keeps the focus while it is disabled, and a pit while a move plays out.
    let stays = control.is_some_and(|it| it.enabled || pit.is_none() || turn.is_busy());
    if !stays {
        let enabled = || view.controls().filter(|control| control.enabled);
        let distance = |control: &&Control| {
            Some(control.action.pit()?.index().abs_diff(pit.map_or(0, |pit| pit.index())))
        };
        let nearest_pit = enabled().filter(|it| it.action.pit().is_some()).min_by_key(distance);
        let first_pit = view.board.pits().next().filter(|_| view.dialog.0.is_none());
        action = pit
            .and(nearest_pit)
            .or(enabled().find(|control| control.kind == Kind::Primary))
            .or(nearest_pit)
            .or(first_pit)
            .or_else(|| enabled().next())
            .map(|control| control.action);
    }
    focus.set_if_neq(Focus { action, ..*focus });
}
