//! Presses, focus and keys that reach the page's accessible twin instead of the canvas.

use bevy::{input::keyboard::Key, prelude::*};

use super::{Aim, Intent, LastPress, Source, keyboard::intent_of};
use crate::{
    platform::web::PageInput,
    ui::{Action, Edit, Navigator, Typed},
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
        let named = |key: &str| {
            navigator.view.controls().map(|it| &it.action).find(|it| it.twin_key() == key).cloned()
        };
        match input {
            PageInput::Press { control, by_script } => {
                let pressed = named(control);
                let effect = pressed.as_ref().and_then(|it| navigator.press_from_outside(it));
                // A screen reader's cursor rests on an element whether or not that has the focus.
                let is_astray = pressed.as_ref().filter(|_| pressed == effect).is_some_and(|it| {
                    let place = navigator.visible_rect(it).map(|it| Source::Pointer(it.center()));
                    let focus = (navigator.focus.action == pressed).then_some(Source::Key);
                    place.into_iter().chain(focus).any(|source| aim.is_at_another(source, it))
                });
                if *by_script
                    || !is_astray
                        && last_press.admits(Source::Key, pressed.as_ref(), effect.as_ref())
                {
                    actions.write_batch(effect);
                }
            }
            PageInput::Focus { control } => {
                last_press.forget();
                navigator.go_to(named(control));
            }
            PageInput::Text { control, text } => {
                let typed = |field| Action::new(Typed { field, edit: Edit::Replace(text.clone()) });
                actions.write_batch(named(control).map(typed));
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
