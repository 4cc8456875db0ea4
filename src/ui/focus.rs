//! Which control has the focus, and which is pointed at. Each is known by its action, so it
//! outlives any widget.

use std::any::TypeId;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Action, Control, Kind, Menus, View, publish::publish};
use crate::frame::Describe;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .init_resource::<Pointing>()
        .add_systems(Update, keep_focus.after(publish).in_set(Describe::Publish));
}

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Focus {
    pub action: Option<Action>,
    /// Drawn only for those who steer by it: a pointer's press hides it again.
    pub visible: bool,
    /// Set this to have it go where it would on a new screen, and forget where it has been.
    pub starts_over: bool,
}

#[derive(Resource, Default)]
pub struct Pointing {
    /// The control under the mouse, or under the finger that pressed it.
    pub over: Option<Action>,
    /// Whether letting go now would press that control.
    pub is_pressing: bool,
}

/// The open menus, and whether a summary lies on the table.
type Scope = (Vec<TypeId>, bool);

fn keep_focus(
    mut focus: ResMut<Focus>,
    view: View,
    menus: Res<Menus>,
    mut last_scope: Local<Scope>,
    mut remembered: Local<HashMap<Scope, Action>>,
) {
    let scope = (menus.path(), view.dialog.0.is_some() && !view.is_modal());
    let mut action = focus.action.clone();
    if scope != *last_scope {
        remembered.extend(action.map(|action| (last_scope.clone(), action)));
        // Only what is still open underneath is come back to.
        remembered.retain(|(path, is_summary), _| scope.0.starts_with(path) && !is_summary);
        action = remembered.get(&scope).cloned();
        *last_scope = scope;
    }
    let control = action.filter(|_| !focus.starts_over).and_then(|action| view.control(&action));
    // A button keeps the focus while it is disabled, and a pit while a move plays out.
    let stays = |it: &&Control| it.enabled || it.pit().is_none() || view.board.is_busy;
    let next = control.filter(stays).or_else(|| fallback(&view, control));
    let action = next.map(|control| control.action.clone());
    let visible = focus.visible;
    focus.set_if_neq(Focus { action, visible, starts_over: false });
}

/// Where the focus goes when it cannot stay where it `was`.
fn fallback<'a>(view: &'a View, was: Option<&Control>) -> Option<&'a Control> {
    let pit = was.and_then(Control::pit);
    let enabled = || view.controls().filter(|control| control.enabled);
    let distance =
        |it: &&Control| Some(it.pit()?.index().abs_diff(pit.map_or(0, |pit| pit.index())));
    let nearest_pit = enabled().filter(|it| it.pit().is_some()).min_by_key(distance);
    let first_pit = view.board.pits().next().filter(|_| view.dialog.0.is_none());
    pit.and(nearest_pit)
        .or(enabled().find(|control| control.kind == Kind::Primary))
        .or(nearest_pit)
        .or(first_pit)
        .or_else(|| enabled().next())
}
