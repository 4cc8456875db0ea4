//! The list of a match's moves, and a look at an earlier one. Nothing is undone by that.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::Referee;
use mancala_text::say;

use super::{
    line::{ShowMove, step_buttons, step_by_undo},
    move_list::{Listing, MoveLister},
    shelf::{Detour, StepOut},
};
use crate::{
    table::{ActiveMatch, AddMode, InMode, Mode, PutOnTable, Table, TableAction, still},
    ui::{Control, Draft},
};

pub const EARLIER_MOVE: Mode = Mode("earlier move");

pub(super) fn plugin(app: &mut App) {
    app.in_mode(EARLIER_MOVE)
        .with(still)
        .add_observer(show_another)
        .add_observer(step_by_undo)
        .add_observer(leave_at_a_press)
        .describe(describe);
}

/// Lists the moves beside the board, and shows the one that is pressed.
pub fn earlier_moves(mode: &mut InMode) {
    mode.add_observer(start).describe(list);
}

/// The table holds only its first moves.
#[derive(Component)]
struct WholeMatch(Referee);

fn list(mut draft: ResMut<Draft>, table: Table, lister: MoveLister) {
    let told = table.told_moves();
    let listing = Listing::of(table.words(), table.active.game(), told);
    lister.list(&mut draft, Listing { listed: told, ..listing });
}

fn start(show: On<ShowMove>, mut commands: Commands, active: Res<ActiveMatch>) {
    if show.0 < active.moves().len() {
        commands.trigger(Detour(active.for_study(rand::random(), show.0), EARLIER_MOVE));
        commands.spawn((WholeMatch(active.clone()), DespawnOnExit(EARLIER_MOVE)));
    }
}

fn show_another(show: On<ShowMove>, mut commands: Commands, whole: Single<&WholeMatch>) {
    match show.0 < whole.0.moves().len() {
        true => commands.trigger(PutOnTable(whole.0.for_study(rand::random(), show.0))),
        false => commands.trigger(StepOut),
    }
}

fn leave_at_a_press(action: On<TableAction>, mut commands: Commands) {
    if action.is_a_press() {
        commands.trigger(StepOut);
    }
}

fn describe(
    mut draft: ResMut<Draft>,
    table: Table,
    whole: Single<&WholeMatch>,
    lister: MoveLister,
) {
    let (words, whole) = (table.words(), whole.0.game());
    draft.header.status = match table.active.game().move_numbers().last() {
        Some(number) => say!(words, "looking-at-move", number),
        None => say!(words, "looking-at-start"),
    };
    lister.list(&mut draft, Listing::of(words, whole, table.active.moves().len()));
    draft.toolbar.main = step_buttons(&table, whole.moves().len()).into();
    let back = Control::new(say!(words, "return"), StepOut).spoken_as(say!(words, "back-to-match"));
    draft.toolbar.main.push(back.with_icon(Glyph::Continue).primary());
}
