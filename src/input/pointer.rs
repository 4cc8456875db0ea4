//! Mouse and touch. A press arms a control, a release on it acts, and sliding off cancels.
//!
//! Each input is tested against the controls where it happened. Picking's own `Click` compares
//! the hover of two frames, and so misses a tap that begins and ends within one.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::MouseScrollUnit,
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
    window::{CursorIcon, PrimaryWindow, SystemCursorIcon},
};

use super::{Aim, LastPress, Source};
use crate::{
    frame::Step,
    ui::{Action, Back, Control, Layout, Navigator, PageSize, Pointing, View},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (read_pointers, set_cursor).chain().in_set(Step::Input));
}

/// A press that travels this far in a list scrolls it instead. In logical pixels.
const DRAG_SLOP: f32 = 10.0;
/// In UI pixels.
const WHEEL_LINE: f32 = 48.0;

struct Press {
    pointer: PointerId,
    began_at: Vec2,
    hold: Hold,
}

/// What a pressed pointer has hold of.
enum Hold {
    Nothing,
    /// A control, which acts if the pointer is let go on it.
    Control(Action),
    /// The page, which follows the pointer.
    Page,
    /// The scrollbar's thumb, so the page goes the other way.
    Thumb,
    /// The graph, which acts as it is dragged along.
    Graph,
}

#[derive(SystemParam)]
struct Pointers<'w, 's> {
    navigator: Navigator<'w, 's>,
    last_press: ResMut<'w, LastPress>,
    aim: ResMut<'w, Aim>,
    actions: MessageWriter<'w, Action>,
}

fn read_pointers(
    mut inputs: MessageReader<PointerInput>,
    mut left_window: MessageReader<CursorLeft>,
    mut pointers: Pointers,
    mut pointing: ResMut<Pointing>,
    layout: Res<Layout>,
    mut press: Local<Option<Press>>,
    // What lies under a pointer can change while it rests there.
    mut resting_at: Local<Option<Vec2>>,
) {
    for input in inputs.read() {
        let (pointer, at) = (input.pointer_id, input.location.position);
        pointers.last_press.pointer_moved(at);
        if press.is_some() || !matches!(input.action, PointerAction::Move { .. }) {
            pointers.aim.note_input();
        }
        match (input.action, press.as_mut().filter(|press| press.pointer == pointer)) {
            (PointerAction::Press(PointerButton::Primary), _) => {
                *press = Some(Press { pointer, began_at: at, hold: pointers.press(at, pointer) });
            }
            (PointerAction::Move { delta }, Some(press)) => pointers.drag(press, at, delta),
            // Two pits that both looked chosen would be one too many.
            (PointerAction::Move { .. }, None) if pointers.is_on_pit(at) => {
                pointers.navigator.point_at(None)
            }
            (PointerAction::Release(PointerButton::Primary), Some(held)) => {
                pointers.release(held, at);
                *press = None;
            }
            (PointerAction::Cancel, Some(_)) => *press = None,
            (PointerAction::Scroll { y, unit, .. }, _) => {
                // Unlike the pointer's position, a touchpad's pixels are the screen's own.
                let ui_pixels =
                    if unit == MouseScrollUnit::Line { y * WHEEL_LINE } else { y / layout.density };
                pointers.navigator.scrolling.by_pixels(-ui_pixels * layout.scale);
            }
            _ => {}
        }
        if press.as_ref().is_none_or(|press| press.pointer == pointer) {
            *resting_at = (pointer.is_mouse() || press.is_some()).then_some(at);
        }
    }
    let focus = &pointers.navigator.focus;
    if left_window.read().count() > 0 || focus.is_changed() && focus.visible {
        *resting_at = None;
    }
    let under = resting_at.and_then(|at| pointers.action_at(at));
    *pointing = match press.as_ref().map(|press| &press.hold) {
        None => Pointing { over: under, is_pressing: false },
        Some(Hold::Control(armed)) => {
            Pointing { over: under.filter(|it| it == armed), is_pressing: true }
        }
        Some(_) => default(),
    };
}

impl Pointers<'_, '_> {
    fn action_at(&self, at: Vec2) -> Option<Action> {
        self.navigator.control_at(at).map(|control| control.action.clone())
    }

    fn is_on_pit(&self, at: Vec2) -> bool {
        self.navigator.control_at(at).and_then(Control::pit).is_some()
    }

    /// What a press here does as it goes down, if anything. It then arms nothing, so its release
    /// cannot sow.
    fn instant_action(&self, at: Vec2) -> Option<Action> {
        let (view, is_on_control) = (&self.navigator.view, self.navigator.control_at(at).is_some());
        match view.dialog.0.as_ref().map(|page| page.size) {
            _ if self.navigator.is_over_panel(at) || is_on_control && !self.is_on_pit(at) => None,
            None | Some(PageSize::Card) => view.board.skip.clone(),
            Some(PageSize::Popup) => Some(Action::new(Back)),
            Some(_) => None,
        }
    }

    fn press(&mut self, at: Vec2, pointer: PointerId) -> Hold {
        let (under, instant) = (self.action_at(at), self.instant_action(at));
        if under.is_none() && self.navigator.scrolling.grab_thumb(at, pointer.is_mouse()) {
            return Hold::Thumb;
        }
        let effect = instant.as_ref().or(under.as_ref());
        let (source, armed) = (Source::Pointer(at), under.clone().filter(|_| instant.is_none()));
        if armed.as_ref().is_some_and(|armed| self.aim.is_at_another(source, armed))
            || !self.last_press.admits(source, under.as_ref(), effect)
        {
            return Hold::Nothing;
        }
        self.actions.write_batch(instant);
        self.navigator.point_at(armed.clone());
        match armed {
            Some(action) if self.navigator.is_graph(&action) => {
                self.actions.write_batch(self.navigator.bar_at(at));
                Hold::Graph
            }
            Some(action) => Hold::Control(action),
            None => Hold::Nothing,
        }
    }

    fn drag(&mut self, press: &mut Press, at: Vec2, delta: Vec2) {
        let scrolling = &mut self.navigator.scrolling;
        let pulls_page =
            (at.y - press.began_at.y).abs() > DRAG_SLOP && scrolling.can_scroll_at(press.began_at);
        if pulls_page && matches!(press.hold, Hold::Nothing | Hold::Control(_)) {
            press.hold = Hold::Page;
        }
        match press.hold {
            Hold::Page => _ = scrolling.by_pixels(-delta.y),
            Hold::Thumb => scrolling.move_thumb(delta.y),
            Hold::Graph => _ = self.actions.write_batch(self.navigator.bar_at(at)),
            Hold::Nothing | Hold::Control(_) => {}
        }
    }

    fn release(&mut self, press: &Press, at: Vec2) {
        // The wait for a second press begins when the first acts, however long it was held.
        if let Hold::Control(armed) = &press.hold
            && self.action_at(at).as_ref() == Some(armed)
            && self.last_press.admits(Source::Pointer(at), Some(armed), Some(armed))
        {
            self.actions.write(armed.clone());
        }
    }
}

fn set_cursor(
    mut commands: Commands,
    pointing: Res<Pointing>,
    view: View,
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
) {
    let is_live = pointing.over.as_ref().is_some_and(|action| view.is_enabled(action));
    let icon = CursorIcon::from(if is_live { SystemCursorIcon::Pointer } else { default() });
    if window.1 != Some(&icon) {
        commands.entity(window.0).insert(icon);
    }
}
