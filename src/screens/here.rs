//! Two people at one device: their names, and how they sit.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{Choice, Opponent};
use mancala_rules::Side;
use mancala_text::{NAME_CHARS, Words, say};

use super::{
    options::{option, options_row},
    setup::{Setup, Start, friends_name},
};
use crate::{
    language::Language,
    settings::{SettingChange, Settings},
    ui::{AddScreen, Block, Control, Page, PageSize, Typed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(rename);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Here;

#[derive(Event, Clone, Debug, PartialEq)]
struct NameField(Side);

fn rename(typed: On<Typed>, mut commands: Commands) {
    if let Some(&NameField(side)) = typed.field.get() {
        commands.trigger(SettingChange::Name(side, typed.text.clone()));
    }
}

fn describe(
    _: In<Here>,
    language: Res<Language>,
    settings: Res<Settings>,
    setup: Res<Setup>,
) -> Page {
    let rules = setup.rules();
    let words = language.about(&rules);
    let mut blocks = names_and_seating(words, &settings);
    let first = Side::BOTH.map(|side| {
        option(friends_name(words, &settings, side), Choice::First(side), setup.first == side)
    });
    blocks.push(Block::Choice(say!(words, "who-starts"), first.into()));
    blocks.push(options_row(words, &setup, &rules));
    let play = Control::new(say!(words, "play"), Start::Against(Opponent::Friend));
    let mut page = Page::new(words, say!(words, "play-here-title"), PageSize::Narrow, blocks);
    page.footer.push(play.with_icon(Glyph::Play).primary());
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
