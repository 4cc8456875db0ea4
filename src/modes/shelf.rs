//! Holds a match while another mode has the table, and brings it back.

use bevy::prelude::*;
use mancala_referee::Referee;
use mancala_text::{Words, say};

use crate::{
    saves::SavedMatches,
    table::{ActiveMatch, Begin, Mode, PutOnTable},
    ui::{Control, Focus, Menus},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_observer(visit).add_observer(put_back).add_observer(step_out);
}

#[derive(Resource, Default)]
struct Shelf {
    referee: Option<Referee>,
    /// The menus to open again afterwards.
    menus: Menus,
}

/// Puts a match on the table until the player is done with it.
#[derive(Event)]
pub struct Visit {
    pub referee: Referee,
    pub mode: Mode,
    /// Whether the menus that are open now open again afterwards.
    pub returns_to_menu: bool,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Done;

/// Goes back one step towards the player's own match. A mode that is deeper than 1 observes this.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct StepOut;

/// The player has no match, and has to be offered one.
#[derive(Event)]
pub struct NothingToResume;

pub fn done_button(words: Words) -> Control {
    Control::new(say!(words, "done"), Done)
}

fn visit(
    visit: On<Visit>,
    mut commands: Commands,
    mut shelf: ResMut<Shelf>,
    mut focus: ResMut<Focus>,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
    saved: Res<SavedMatches>,
    menus: Res<Menus>,
) {
    if mode.depth == 0 {
        shelf.referee = (!saved.is_first_start(&active)).then(|| active.clone());
    }
    shelf.menus = if visit.returns_to_menu { menus.clone() } else { default() };
    // It starts on the board, and not on the button that led to it.
    focus.starts_over = true;
    commands.trigger(PutOnTable(visit.referee.clone(), visit.mode));
}

fn put_back(_: On<Done>, mut commands: Commands, shelf: Res<Shelf>, mode: Res<State<Mode>>) {
    match &shelf.referee {
        _ if mode.depth == 0 => {}
        Some(referee) => {
            commands.trigger(Begin(referee.clone()));
            commands.insert_resource(shelf.menus.clone());
        }
        None => commands.trigger(NothingToResume),
    }
}

fn step_out(_: On<StepOut>, mut commands: Commands, mode: Res<State<Mode>>) {
    if mode.depth == 1 {
        commands.trigger(Done);
    }
}
