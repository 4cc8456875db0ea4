//! Lets someone who has joined a match by link give their name.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::Command;
use mancala_text::say;

use super::live_fields::name_field;
use crate::{
    frame::Describe,
    language::Language,
    modes::play::PLAY,
    settings::Settings,
    table::{Submit, Table},
    ui::{AddScreen, Back, Block, Control, Draft, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe)
        .add_observer(sign)
        .add_systems(Update, add_to_the_toolbar.run_if(in_state(PLAY)).in_set(Describe::Screens));
}

#[derive(Clone, Debug, PartialEq)]
struct OwnName;

#[derive(Event, Clone, Debug, PartialEq)]
struct Sign;

/// It takes the place of a first button that does not apply, so the row grows no longer.
fn add_to_the_toolbar(mut draft: ResMut<Draft>, table: Table) {
    if table.active.unnamed_own_side().is_some()
        && let Some(spare) = draft.toolbar.main.first_mut().filter(|it| !it.enabled)
    {
        *spare = Control::opens(say!(table.words(), "own-name"), OwnName).with_icon(Glyph::Edit);
    }
}

fn sign(_: On<Sign>, mut commands: Commands, settings: Res<Settings>) {
    commands.trigger(Submit(Command::Sign(settings.own_name.trim().into())));
    commands.trigger(Back);
}

fn describe(_: In<OwnName>, language: Res<Language>, settings: Res<Settings>) -> Page {
    let words = language.words();
    let blocks = vec![name_field(words, &settings), Block::Note(say!(words, "own-name-travels"))];
    Page::new(words, say!(words, "play-by-link"), PageSize::Narrow, blocks)
        .with_footer([Control::new(say!(words, "done"), Sign).primary()])
}
