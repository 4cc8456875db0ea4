//! Presses, focus and keys that reach the page's accessible twin instead of the canvas.

use bevy::{input::keyboard::Key, prelude::*};

use super::{Aim, Intent, LastPress, Source, keyboard::intent_of};
use crate::{
    platform::web::PageInput,
    ui::{Action, Control, Navigator, Typed},
};

pub(super) fn read_page(
    mut inputs: MessageReader<PageInput>,
    mut navigator: Navigator,
    mut last_press: ResMut<LastPress>,
    mut aim: ResMut<Aim>,
    mut intents: MessageWriter<Intent>,
    mut actions: MessageWriter<Action>,
) {
    for input in inputs.read() {
        aim.note_input();
        let controls = &navigator.controls;
        let named = |key: &str| controls.all().find(|(_, it)| it.action.twin_key() == key);
        match input {
            PageInput::Press { control, by_script } => {
                let Some((entity, Control { action, .. })) = named(control) else { continue };
                let effect = controls.effect_of(entity);
                // A screen reader's cursor rests on an element whether or not that has the focus.
                let place = controls.visible_rect(entity).map(|it| Source::Pointer(it.center()));
                let focus = (navigator.focus.get() == Some(entity)).then_some(Source::Key);
                let is_astray = effect.as_ref() == Some(action)
                    && place.into_iter().chain(focus).any(|it| aim.is_at_another(it, action));
                if *by_script
                    || !is_astray && last_press.admits(Source::Key, Some(action), effect.as_ref())
                {
                    actions.write_batch(effect);
                }
            }
            PageInput::Focus { control } => {
                last_press.forget();
                navigator.go_to(named(control).map(|(entity, _)| entity));
            }
            PageInput::Text { control, text } => {
                let typed = named(control).and_then(|(_, field)| Typed::into_field(field, text));
                actions.write_batch(typed.map(Action::new));
            }
            PageInput::Key { key, code, shift, control } => {
                intents.write_batch(intent_of(&named_key(key), code, *shift, *control));
            }
            PageInput::Back { .. } => {}
        }
    }
}

/// From a DOM `KeyboardEvent.key`.
fn named_key(name: &str) -> Key {
    match name {
        "ArrowLeft" => Key::ArrowLeft,
        "ArrowRight" => Key::ArrowRight,
        "ArrowUp" => Key::ArrowUp,
        "ArrowDown" => Key::ArrowDown,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "Escape" => Key::Escape,
        other => Key::Character(other.into()),
    }
}
