//! Two people at one device: their names, and how they sit.

use bevy::prelude::*;
use mancala_referee::Opponent;
use mancala_rules::Side;
use mancala_text::{NAME_CHARS, Words, say};

use super::setup::{Setup, Start};
use crate::{
    language::Language,
    settings::{SettingChange, Settings},
    ui::{AddScreen, Block, Control, Page, PageSize, Typed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(rename);
}

#[derive(Clone, Debug, PartialEq)]
pub struct WithFriend;

#[derive(Event, Clone, Debug, PartialEq)]
struct NameField(Side);

fn rename(typed: On<Typed>, mut commands: Commands) {
    if let Some(&NameField(side)) = typed.field.get() {
        commands.trigger(SettingChange::Name(side, typed.text.clone()));
    }
}

fn describe(
    _: In<WithFriend>,
    language: Res<Language>,
    settings: Res<Settings>,
    setup: Res<Setup>,
) -> Page {
    let words = language.words();
    let title = say!(words, "game-with-friend", game = words.game_name(setup.base()));
    let mut page = Page::new(words, title, PageSize::Narrow, names_and_seating(words, &settings));
    page.footer.push(Control::new(say!(words, "play"), Start::Against(Opponent::Friend)).primary());
    page
}

pub fn names_and_seating(words: Words, settings: &Settings) -> Vec<Block> {
    let fields = Side::BOTH.map(|side| {
        let number = side.index() + 1;
        Control::new(say!(words, "numbered-player", number), NameField(side))
            .spoken_as(say!(words, "players-name", number))
            .holding(&settings.names[side.index()], NAME_CHARS)
    });
    let seating = Control::new(say!(words, "face-to-face"), SettingChange::FaceToFace);
    vec![
        Block::List(fields.into_iter().chain([seating.switched(settings.face_to_face)]).collect()),
        Block::Note(say!(words, "face-to-face-note")),
    ]
}
