//! A match in earnest: a person against the computer, or against another person.

use bevy::prelude::*;
use mancala_text::say;

use super::{offer::restart_button, toolbar::playing_buttons};
use crate::{
    frame::Describe,
    table::{ActiveMatch, Begin, Mode, PutOnTable, Reseated, Table, Turn},
    ui::{Control, Draft},
};

const PLAY: Mode =
    Mode { is_saved: true, has_summaries: true, gives_hints: true, ..Mode::named("play") };

pub(super) fn plugin(app: &mut App) {
    // The match behind a new player's first screen can be played too.
    app.insert_state(PLAY)
        .add_observer(begin)
        .add_observer(take_over)
        .add_observer(rematch)
        .add_systems(Update, describe.run_if(in_state(PLAY)).in_set(Describe::Mode));
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Rematch;

fn begin(begin: On<Begin>, mut commands: Commands) {
    if begin.0.has_person() {
        commands.trigger(PutOnTable(begin.0.clone(), PLAY));
    }
}

fn take_over(_: On<Reseated>, mut commands: Commands, active: Res<ActiveMatch>) {
    if active.has_person() {
        commands.queue(PLAY.enter());
    }
}

fn rematch(_: On<Rematch>, mut commands: Commands, active: Res<ActiveMatch>) {
    if active.position().is_over() {
        commands.trigger(Begin(active.rematch(rand::random())));
    }
}

fn describe(mut draft: ResMut<Draft>, table: Table) {
    let words = table.words();
    draft.toolbar.main = playing_buttons(&table);
    draft.toolbar.main.push(restart_button(&table));
    if draft.header.detail.is_empty() && *table.turn == Turn::Waiting {
        draft.header.detail = say!(words, "play-first-words");
    }
    if let (Turn::MatchOver, Some(card)) = (table.turn.get(), &mut draft.page) {
        card.footer.push(Control::new(say!(words, "rematch"), Rematch).primary());
    }
}
