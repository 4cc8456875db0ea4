//! Brings saves from Safari to the app on the Home Screen, which has storage of its own.

use bevy::prelude::*;
use mancala_text::say;

use super::open::Fetch;
use crate::{
    language::Language,
    saves::Restore,
    ui::{AddScreen, Back, Block, Control, Menus, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(close);
}

#[derive(Clone, Debug, PartialEq)]
pub struct MovingIn;

fn close(_: On<Restore>, mut commands: Commands, menus: Res<Menus>) {
    if menus.top::<MovingIn>().is_some() {
        commands.trigger(Back);
    }
}

fn describe(_: In<MovingIn>, language: Res<Language>) -> Page {
    let words = language.words();
    let steps = [say!(words, "moving-in-text"), say!(words, "moving-in-steps")].map(Block::Text);
    Page::new(words, say!(words, "moving-in"), PageSize::Narrow, steps.into()).with_footer([
        Control::new(say!(words, "start-afresh"), Back),
        Control::new(say!(words, "restore"), Fetch::File).primary(),
    ])
}
