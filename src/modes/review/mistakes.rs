//! Goes to the move that decided the match, and shows on the board what was wrong with a mistake.

use bevy::prelude::*;

use super::{REVIEW, Reviewing, show};
use crate::{
    frame::Step,
    parts::{
        annotations::Annotations,
        line_player::{LinePlayer, PlayLine},
    },
    table::{ActiveMatch, AddMode, Mark, Route, Table, Turn},
    ui::Menus,
};

pub(super) fn plugin(app: &mut App) {
    app.in_mode(REVIEW)
        .add_observer(play_out)
        .add_systems(Update, open_at_the_deciding_move.in_set(Step::Play))
        .describe(draw_paths);
}

/// Plays out a line from before the mistake that is being spoken of.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ShowLine {
    Punishment,
    BetterLine,
}

/// Which move that is can change as the values deepen.
fn open_at_the_deciding_move(
    mut commands: Commands,
    mut reviewing: Single<&mut Reviewing>,
    active: Res<ActiveMatch>,
    menus: Res<Menus>,
) {
    let Some(shown) = reviewing.opened_at else { return };
    if active.moves().len() != shown || menus.is_open() || reviewing.showing.is_some() {
        reviewing.opened_at = None;
    } else if let Some(index) = reviewing.first_to_show().filter(|&it| it != shown) {
        reviewing.opened_at = Some(index);
        commands.trigger(show(&reviewing.played, index));
    }
}

fn play_out(
    showing: On<ShowLine>,
    mut commands: Commands,
    mut reviewing: Single<&mut Reviewing>,
    active: Res<ActiveMatch>,
) {
    let Some(index) = reviewing.subject(active.game()) else { return };
    reviewing.showing = Some((index, *showing));
    commands.trigger(show(&reviewing.played, index));
    commands.trigger(PlayLine(match *showing {
        ShowLine::Punishment => reviewing.review.punishment(index),
        ShowLine::BetterLine => reviewing.review.better_line(index),
    }));
}

fn draw_paths(
    mut board: Annotations,
    table: Table,
    reviewing: Single<&Reviewing>,
    player: Res<LinePlayer>,
) {
    let game = table.active.game();
    let is_clear = *table.turn == Turn::Waiting && !player.is_under_way() && !board.has_preview();
    if let Some(index) = reviewing.coming_mistake(game).filter(|_| is_clear) {
        board.mark(Mark::path(Route::Mistake, game, reviewing.played.moves()[index]));
        board.mark(
            reviewing.review.best(index).and_then(|best| Mark::path(Route::Better, game, best)),
        );
    }
}
