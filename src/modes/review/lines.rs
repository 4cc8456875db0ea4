//! Shows on the board what was wrong with a move, and what was better.

use bevy::prelude::*;
use mancala_rules::Pit;

use super::{
    REVIEW, Reviewing, show,
    story::{Part, Story},
};
use crate::{
    parts::{
        annotations::Annotations,
        line_player::{LinePlayer, PlayLine},
    },
    table::{AddMode, Mark, Route, Table, Turn},
};

pub(super) fn plugin(app: &mut App) {
    app.in_mode(REVIEW).add_observer(play_out).describe(draw_paths);
}

/// Plays out a line from before the move at an index.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum ShowLine {
    /// The move, and what it allowed.
    Punishment(usize),
    /// This pit in its place.
    Instead(usize, Pit),
}

impl ShowLine {
    pub fn index(self) -> usize {
        let (Self::Punishment(index) | Self::Instead(index, _)) = self;
        index
    }
}

fn play_out(line: On<ShowLine>, mut commands: Commands, mut reviewing: Single<&mut Reviewing>) {
    reviewing.showing = Some(*line);
    commands.trigger(show(&reviewing.played, line.index()));
    commands.trigger(PlayLine(match *line {
        ShowLine::Punishment(index) => reviewing.review.punishment(index),
        ShowLine::Instead(index, pit) => reviewing.review.line_instead(index, pit),
    }));
}

fn draw_paths(
    mut board: Annotations,
    table: Table,
    review: Single<(&Reviewing, &Story)>,
    player: Res<LinePlayer>,
) {
    let ((reviewing, story), game) = (*review, table.active.game());
    let (index, is_clear) = (game.moves().len(), !player.is_under_way() && !board.has_preview());
    let is_spoken_of = story.part == Part::Moves && reviewing.subject(game, story) == Some(index);
    if is_spoken_of
        && is_clear
        && *table.turn == Turn::Waiting
        && let Some(better) = reviewing.better_move(index, story)
    {
        let played = reviewing.played.moves()[index];
        board.mark(Mark::path(Route::Mistake, game, played).filter(|_| played != better));
        board.mark(Mark::path(Route::Better, game, better));
    }
}
