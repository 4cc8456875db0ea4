//! The player's name and the server's address, which several screens ask for.

use bevy::prelude::*;
use mancala_referee::live::Address;
use mancala_text::{NAME_CHARS, Words, say};

use crate::{
    platform,
    settings::{SettingChange, Settings},
    ui::{Block, Control, Typed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit);
}

#[derive(Event, Clone, Debug, PartialEq)]
enum Field {
    Name,
    Server,
}

fn edit(typed: On<Typed>, mut commands: Commands) {
    commands.trigger(match typed.field.get() {
        Some(Field::Name) => SettingChange::OwnName(typed.text.clone()),
        Some(Field::Server) => SettingChange::Server(typed.text.clone()),
        None => return,
    });
}

pub fn name_field(words: Words, settings: &Settings) -> Block {
    let field = Control::new(say!(words, "own-name"), Field::Name);
    Block::List(vec![field.holding(&settings.own_name, NAME_CHARS)])
}

/// A page has no choice of server: it is the one that the page came from.
pub fn server_field(words: Words, settings: &Settings) -> Vec<Block> {
    if platform::IN_BROWSER {
        return Vec::new();
    }
    let text = settings.for_now.server.as_ref().map_or(settings.server.clone(), Address::to_string);
    let note = match settings.server() {
        Some(_) => None,
        None if text.trim().is_empty() => Some(say!(words, "server-note")),
        None => Some(say!(words, "server-address-is-bad")),
    };
    let field = Control::new(say!(words, "server-address"), Field::Server)
        .holding(&text, Address::MAX_CHARS);
    [Block::List(vec![field])].into_iter().chain(note.map(Block::Note)).collect()
}
