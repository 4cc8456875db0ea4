//! Keeps Bevy's [`InputFocus`] on a control that is within reach, as screens come and go.

use std::any::TypeId;

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus, InputFocusVisible},
    platform::collections::HashMap,
    prelude::*,
};

use super::{Action, Control, Controls, Kind, Menus, controls::find_those_in_reach, view::Dialog};
use crate::{frame::Step, platform::Awake};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>()
        .init_resource::<Memory>()
        .add_observer(|_: On<ResetFocus>, mut memory: ResMut<Memory>| memory.is_reset = true)
        .add_systems(Update, keep_focus.after(find_those_in_reach).before(Step::Polish));
}

/// Sends the focus to where it would start on a new screen.
#[derive(Event)]
pub struct ResetFocus;

/// The control under the mouse, or under the finger that pressed it.
#[derive(Resource, Default, PartialEq)]
pub struct Pointing(pub Option<Entity>);

/// Which control the player has their eye on.
#[derive(SystemParam)]
pub struct Focus<'w, 's> {
    focus: Res<'w, InputFocus>,
    visible: Res<'w, InputFocusVisible>,
    pointing: Res<'w, Pointing>,
    controls: Query<'w, 's, &'static Control>,
}

impl Focus<'_, '_> {
    /// It is drawn only for those who steer by it: a pointer's press hides it again.
    pub fn shown_on(&self) -> Option<Entity> {
        self.focus.get().filter(|_| self.visible.0)
    }

    pub fn shown(&self) -> Option<&Control> {
        self.controls.get(self.shown_on()?).ok()
    }

    pub fn pointed_or_shown(&self) -> Option<&Control> {
        self.controls.get(self.pointing.0.or(self.shown_on())?).ok()
    }

    pub fn is_on_a_field(&self) -> bool {
        self.controls.iter_many(self.focus.get()).any(Control::is_field)
    }

    pub fn is_changed(&self) -> bool {
        self.focus.is_changed() || self.visible.is_changed()
    }
}

/// The open menus, and whether a card lies on the table.
type Scope = (Vec<TypeId>, bool);

/// Where the focus was on each screen. A screen under a menu has no entities, so this holds actions.
#[derive(Resource, Default)]
struct Memory {
    scope: Scope,
    focused: HashMap<Scope, Action>,
    is_reset: bool,
}

fn keep_focus(
    controls: Controls,
    menus: Res<Menus>,
    dialog: Res<Dialog>,
    visible: Res<InputFocusVisible>,
    mut focus: ResMut<InputFocus>,
    mut memory: ResMut<Memory>,
    mut awake: ResMut<Awake>,
) {
    let scope = (menus.path(), dialog.0.as_ref().is_some_and(|page| !page.is_modal()));
    let mut entity = focus.get();
    if scope != memory.scope {
        // Only what is still open underneath is come back to.
        memory.focused.retain(|(path, is_card), _| scope.0.starts_with(path) && !is_card);
    }
    // A control that takes another form in another row gets a new entity.
    if scope != memory.scope || entity.is_none_or(|it| controls.get(it).is_none()) {
        entity = memory.focused.get(&scope).and_then(|action| controls.find(action));
    }
    let is_reset = std::mem::take(&mut memory.is_reset);
    let was = entity.filter(|_| !is_reset).and_then(|it| Some((it, controls.get(it)?)));
    // A button keeps the focus while it is disabled, and a pit while a move plays out.
    let stays = was.filter(|(_, it)| it.enabled || it.pit().is_none() || controls.board.is_busy);
    let next = stays.or_else(|| fallback(&controls, was.map(|it| it.1), dialog.0.is_some()));
    if let Some((entity, control)) = next {
        memory.focused.insert(scope.clone(), control.action.clone());
        if focus.get() != Some(entity) {
            focus.set(entity, FocusCause::Navigated);
        }
    }
    memory.scope = scope;
    if focus.is_changed() || visible.is_changed() {
        awake.stay();
    }
}

/// Where the focus goes when it cannot stay where it `was`.
fn fallback<'a>(
    controls: &'a Controls,
    was: Option<&Control>,
    has_page: bool,
) -> Option<(Entity, &'a Control)> {
    let pit = was.and_then(Control::pit);
    let distance = |it: &Control| Some(it.pit()?.index().abs_diff(pit.map_or(0, |it| it.index())));
    let is_pit = |(_, it): &(Entity, &Control)| it.pit().is_some();
    let nearest_pit = controls.enabled().filter(is_pit).min_by_key(|(_, it)| distance(it));
    pit.and(nearest_pit)
        .or(controls.enabled().rfind(|(_, control)| control.kind == Kind::Primary))
        .or(nearest_pit)
        .or(controls.all().find(is_pit).filter(|_| !has_page))
        .or(controls.enabled().next())
}
