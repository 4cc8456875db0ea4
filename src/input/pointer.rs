//! Mouse and touch. A press arms a control, a release on it acts, and sliding off cancels.
//!
//! Each input is tested against the controls where it happened. Bevy's `Button` waits for picking's
//! `Click`, which compares the hover of two frames and so misses a tap that begins and ends in one.

use bevy::{
    ecs::system::SystemParam,
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
    ui::Pressed,
    window::{CursorIcon, PrimaryWindow, SystemCursorIcon},
};

use super::{Aim, LastPress, Source};
use crate::{
    frame::Step,
    platform::Awake,
    ui::{Action, Control, Kind, Navigator, Pointing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (read_pointers, set_cursor).chain().in_set(Step::Input));
}

/// A press that travels this far in a list scrolls it instead. In logical pixels.
const DRAG_SLOP: f32 = 10.0;

struct Press {
    pointer: PointerId,
    began_at: Vec2,
    hold: Hold,
}

/// What a pressed pointer has hold of.
#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Nothing,
    /// A control, which acts if the pointer is let go on it.
    Control(Entity),
    /// The page, which follows the pointer.
    Page,
    /// The scrubber, which acts as it is dragged along.
    Scrubber,
}

#[derive(SystemParam)]
struct Pointers<'w, 's> {
    navigator: Navigator<'w, 's>,
    last_press: ResMut<'w, LastPress>,
    aim: ResMut<'w, Aim>,
    actions: MessageWriter<'w, Action>,
}

fn read_pointers(
    mut commands: Commands,
    mut inputs: MessageReader<PointerInput>,
    mut left_window: MessageReader<CursorLeft>,
    mut pointers: Pointers,
    mut pointing: ResMut<Pointing>,
    mut press: Local<Option<Press>>,
    // What lies under a pointer can change while it rests there.
    mut resting_at: Local<Option<Vec2>>,
    mut awake: ResMut<Awake>,
) {
    let armed = |press: &Option<Press>| match press.as_ref()?.hold {
        Hold::Control(entity) => Some(entity),
        _ => None,
    };
    let was_armed = armed(&press);
    for input in inputs.read() {
        let (pointer, at) = (input.pointer_id, input.location.position);
        pointers.last_press.pointer_moved(at);
        if press.is_some() || !matches!(input.action, PointerAction::Move { .. }) {
            pointers.aim.note_input();
        }
        match (input.action, press.as_mut().filter(|press| press.pointer == pointer)) {
            (PointerAction::Press(PointerButton::Primary), _) => {
                *press = Some(Press { pointer, began_at: at, hold: pointers.press(at) });
            }
            (PointerAction::Move { delta }, Some(press)) => pointers.drag(press, at, delta),
            // Two pits that both looked chosen would be one too many.
            (PointerAction::Move { .. }, None) if pointers.is_on_pit(at) => {
                pointers.navigator.point_at(None)
            }
            (PointerAction::Release(PointerButton::Primary), Some(held)) => {
                pointers.release(held.hold, at);
                *press = None;
            }
            (PointerAction::Cancel, Some(_)) => *press = None,
            _ => {}
        }
        if press.as_ref().is_none_or(|press| press.pointer == pointer) {
            *resting_at = (pointer.is_mouse() || press.is_some()).then_some(at);
        }
    }
    let Navigator { focus, visible, controls, .. } = &pointers.navigator;
    if left_window.read().count() > 0 || focus.is_changed() && visible.0 {
        *resting_at = None;
    }
    let under = resting_at.and_then(|at| controls.at(at)).map(|(entity, _)| entity);
    if pointing.set_if_neq(Pointing(under.filter(|_| press.is_none() || under == armed(&press)))) {
        awake.stay();
    }
    if was_armed != armed(&press) {
        was_armed.inspect(|&entity| _ = commands.entity(entity).try_remove::<Pressed>());
        armed(&press).inspect(|&entity| _ = commands.entity(entity).try_insert(Pressed));
    }
}

impl Pointers<'_, '_> {
    fn is_on_pit(&self, at: Vec2) -> bool {
        self.navigator.controls.at(at).is_some_and(|(_, control)| control.pit().is_some())
    }

    fn press(&mut self, at: Vec2) -> Hold {
        let (controls, source) = (&self.navigator.controls, Source::Pointer(at));
        let under = controls.at(at).map(|(entity, control)| (entity, &control.action));
        // What acts as it goes down arms nothing, so its release cannot sow.
        let instant = controls.instant_action_at(at);
        let (armed, action) = (under.filter(|_| instant.is_none()), under.map(|it| it.1));
        if armed.is_some_and(|(_, action)| self.aim.is_at_another(source, action))
            || !self.last_press.admits(source, action, instant.as_ref().or(action))
        {
            return Hold::Nothing;
        }
        let (armed, scrubber) = (armed.map(|it| it.0), controls.scrubber().map(|it| it.0));
        self.actions.write_batch(instant);
        self.navigator.point_at(armed);
        if armed.is_some() && armed == scrubber {
            self.actions.write_batch(self.navigator.controls.stop_at(at));
            return Hold::Scrubber;
        }
        armed.map_or(Hold::Nothing, Hold::Control)
    }

    fn drag(&mut self, press: &mut Press, at: Vec2, delta: Vec2) {
        let Navigator { scrolling, controls, .. } = &mut self.navigator;
        if (at.y - press.began_at.y).abs() > DRAG_SLOP && scrolling.can_pull_at(press.began_at) {
            press.hold = Hold::Page;
        }
        match press.hold {
            Hold::Page => _ = scrolling.by_pixels(-delta.y),
            Hold::Scrubber => _ = self.actions.write_batch(controls.stop_at(at)),
            Hold::Nothing | Hold::Control(_) => {}
        }
    }

    fn release(&mut self, hold: Hold, at: Vec2) {
        // The wait for a second press begins when the first acts, however long it was held.
        if let Some((entity, Control { action, .. })) = self.navigator.controls.at(at)
            && hold == Hold::Control(entity)
            && self.last_press.admits(Source::Pointer(at), Some(action), Some(action))
        {
            self.actions.write(action.clone());
        }
    }
}

fn set_cursor(
    mut commands: Commands,
    pointing: Res<Pointing>,
    controls: Query<&Control>,
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
) {
    let icon = CursorIcon::from(match controls.iter_many(pointing.0).next() {
        Some(Control { kind: Kind::Field { .. }, .. }) => SystemCursorIcon::Text,
        Some(Control { enabled: true, .. }) => SystemCursorIcon::Pointer,
        _ => default(),
    });
    if window.1 != Some(&icon) {
        commands.entity(window.0).insert(icon);
    }
}
