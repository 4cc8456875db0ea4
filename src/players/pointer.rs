//! Mouse and touch. A press arms a control, a release on it acts, and sliding off cancels.
//!
//! Each input is tested against the controls where it happened. Picking's own `Click` compares
//! the hover of two frames, and so misses a tap that begins and ends within one.

use bevy::{
    input::mouse::MouseScrollUnit,
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
    window::{CursorIcon, PrimaryWindow, SystemCursorIcon},
};

use crate::{
    Step,
    action::Action,
    learn::ReviewAction,
    play::{PlayAction, Turn},
    ui::{Menu, MenuAction, Navigator},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>()
        .add_systems(Update, (read_pointers, set_cursor).chain().in_set(Step::Input));
}

/// A press that travels this far in a list scrolls it instead. In logical pixels.
const DRAG_SLOP: f32 = 10.0;
const WHEEL_LINE: f32 = 48.0;
/// It acts as it is pressed and dragged, like a slider.
const GRAPH: Option<Action> = Some(Action::Review(ReviewAction::Graph));

#[derive(Resource, Default)]
pub struct Pointing {
    /// The control under the mouse, or under the finger that pressed it.
    pub over: Option<Action>,
    press: Option<Press>,
    /// Where the mouse rests. What lies under it can change while it does.
    mouse: Option<Vec2>,
}

struct Press {
    pointer: PointerId,
    began_at: Vec2,
    armed: Option<Action>,
    scrolls: bool,
}

impl Pointing {
    pub fn is_pressing(&self, action: Action) -> bool {
        self.over == Some(action) && self.press.as_ref().is_some_and(|p| p.armed == Some(action))
    }
}

fn read_pointers(
    mut inputs: MessageReader<PointerInput>,
    mut left_window: MessageReader<CursorLeft>,
    mut pointing: ResMut<Pointing>,
    mut navigator: Navigator,
    turn: Res<State<Turn>>,
    menu: Res<State<Menu>>,
    mut actions: MessageWriter<Action>,
) {
    let pointing = &mut *pointing;
    for input in inputs.read() {
        let (pointer, at) = (input.pointer_id, input.location.position);
        let under = navigator.control_at(at);
        let press = pointing.press.as_mut().filter(|press| press.pointer == pointer);
        pointing.mouse = pointer.is_mouse().then_some(at);
        match (input.action, press) {
            (PointerAction::Press(PointerButton::Primary), _) => {
                let on_table = *menu == Menu::Closed
                    && !navigator.is_over_dialog(at)
                    && under.is_none_or(|action| action.pit().is_some());
                // Nothing is armed by a press that skips, so its release cannot sow.
                let skips = on_table && *turn != Turn::Waiting;
                if skips {
                    actions.write(Action::Play(PlayAction::Skip));
                } else if *menu == Menu::Main && under.is_none() && !navigator.is_over_dialog(at) {
                    actions.write(Action::Menu(MenuAction::Back));
                }
                let armed = under.filter(|_| !skips);
                actions.write_batch(navigator.jump_at(at).filter(|_| armed == GRAPH));
                navigator.point_at(armed);
                pointing.over = armed;
                pointing.press = Some(Press { pointer, began_at: at, armed, scrolls: false });
            }
            (PointerAction::Move { .. }, Some(press)) if press.armed == GRAPH => {
                actions.write_batch(navigator.jump_at(at));
            }
            (PointerAction::Move { delta }, Some(press)) => {
                press.scrolls |= (at.y - press.began_at.y).abs() > DRAG_SLOP
                    && navigator.can_scroll_at(press.began_at);
                if press.scrolls {
                    press.armed = None;
                    navigator.scroll_by(-delta.y);
                }
                pointing.over = under.filter(|_| under == press.armed);
            }
            // Two pits that both looked chosen would be one too many.
            (PointerAction::Move { .. }, None) if under.and_then(Action::pit).is_some() => {
                navigator.point_at(None);
            }
            (PointerAction::Release(PointerButton::Primary), Some(press)) => {
                actions.write_batch(press.armed.filter(|_| under == press.armed && under != GRAPH));
                pointing.press = None;
            }
            (PointerAction::Cancel, Some(_)) => pointing.press = None,
            (PointerAction::Scroll { y, unit, .. }, _) => {
                navigator
                    .scroll_by(-y * if unit == MouseScrollUnit::Line { WHEEL_LINE } else { 1.0 });
            }
            _ => {}
        }
    }
    if left_window.read().count() > 0 || navigator.focus.is_changed() && navigator.focus.visible {
        pointing.mouse = None;
    }
    if pointing.press.is_none() {
        pointing.over = pointing.mouse.and_then(|at| navigator.control_at(at));
    }
}

fn set_cursor(
    mut commands: Commands,
    pointing: Res<Pointing>,
    navigator: Navigator,
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
) {
    let live = pointing.over.is_some_and(|action| navigator.is_enabled(action));
    let icon = CursorIcon::from(if live { SystemCursorIcon::Pointer } else { default() });
    if window.1 != Some(&icon) {
        commands.entity(window.0).insert(icon);
    }
}
