//! A match in earnest: a person against the computer, or against another person.

mod by_link;
mod replay;
mod result;

use bevy::prelude::*;
use mancala_text::say;

use crate::{
    parts::{
        confirm::{AskToPlay, Leaving, Source},
        earlier_move::earlier_moves,
        hint::hints,
        toolbar::{Restart, playing_buttons},
    },
    saves::SaveMatch,
    table::{ActiveMatch, AddMode, MatchChanged, Mode, Table, Turn, computer, summaries},
    ui::Draft,
};

pub const PLAY: Mode = Mode("play");

pub(super) fn plugin(app: &mut App) {
    // The match behind a new player's first screen can be played too.
    app.insert_state(PLAY).add_plugins((result::plugin, replay::plugin));
    app.in_mode(PLAY)
        .with(computer)
        .with(summaries)
        .with(hints)
        .with(earlier_moves)
        .add_observer(save)
        .add_observer(ask_before_leaving)
        .add_observer(ask_to_restart)
        .describe((result::describe, describe, by_link::offer_to_send).chain());
}

/// A move is saved as soon as the referee accepts it, before any seed has flown.
fn save(_: On<MatchChanged>, mut commands: Commands) {
    commands.trigger(SaveMatch);
}

fn ask_before_leaving(mut leaving: On<Leaving>, active: Res<ActiveMatch>) {
    leaving.is_under_way = active.is_under_way();
}

fn ask_to_restart(_: On<Restart>, mut commands: Commands, active: Res<ActiveMatch>) {
    commands.trigger(AskToPlay(active.restarted(rand::random()), Source::Restart));
}

fn describe(mut draft: ResMut<Draft>, table: Table) {
    let words = table.words();
    draft.toolbar.main = playing_buttons(&table);
    if draft.header.detail.is_empty() && *table.turn == Turn::Waiting {
        draft.header.detail = say!(words, "play-first-words");
    }
}
