//! Keeps each line that is explored, to go back to.

use bevy::prelude::*;
use mancala_rules::Match;
use mancala_text::{Words, say};

use super::{REVIEW, Reviewing};
use crate::{
    saves::KeepVariation,
    table::{ActiveMatch, AddMode, PutOnTable, TableAtRest},
    ui::Control,
};

pub(super) fn plugin(app: &mut App) {
    app.in_mode(REVIEW).add_observer(keep).add_observer(show);
}

const MOVES_IN_A_LABEL: usize = 6;

/// Shows the end of the variation at this index.
#[derive(Event, Clone, Debug, PartialEq)]
struct ShowVariation(usize);

fn show(show: On<ShowVariation>, mut commands: Commands, mut reviewing: Single<&mut Reviewing>) {
    reviewing.showing = None;
    if let Some(line) = reviewing.variations.get(show.0) {
        commands.trigger(PutOnTable(reviewing.played.along(line.clone())));
    }
}

fn keep(
    rest: On<TableAtRest>,
    mut commands: Commands,
    mut reviewing: Single<&mut Reviewing>,
    active: Res<ActiveMatch>,
) {
    let line = active.game();
    if rest.after_move && reviewing.line_through(line).is_none() {
        reviewing.played.keep_variation(line);
        reviewing.variations = reviewing.played.variations();
        let (id, opened) = (reviewing.saved_id, reviewing.opened.take());
        commands.trigger(KeepVariation { id, line: line.clone(), opened });
    }
}

/// A button for each, and after how many moves it branches off.
pub fn buttons(words: Words, reviewing: &Reviewing, on_table: &Match) -> Vec<(usize, Control)> {
    let followed = reviewing.line_through(on_table);
    let button = |(index, variation): (usize, &Match)| {
        let after = reviewing.shared_moves(variation);
        let own = &variation.moves()[after..];
        let line =
            words.line(&variation.positions()[after], &own[..own.len().min(MOVES_IN_A_LABEL)]);
        let number = variation.move_numbers().nth(after).unwrap_or_default();
        let control = Control::new(say!(words, "variation", number, line), ShowVariation(index))
            .spoken_as(say!(words, "variation-spoken", number, line));
        (after, control.chosen_if(followed == Some(variation)))
    };
    reviewing.variations.iter().enumerate().map(button).collect()
}
