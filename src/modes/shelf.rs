//! Holds a match while another mode has the table, and brings it back.

use bevy::prelude::*;
use mancala_referee::Referee;
use mancala_text::{Words, say};

use crate::{
    saves::{DeleteMatch, SavedMatches},
    table::{ActiveMatch, Begin, Mode, PutOnTable},
    ui::{Control, Focus, Menus},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_observer(visit)
        .add_observer(put_back)
        .add_observer(step_out)
        .add_observer(forget_deleted);
}

#[derive(Resource, Default)]
pub struct Shelf {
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

impl Shelf {
    /// How many menus will open again.
    #[cfg(target_arch = "wasm32")]
    pub fn menus_waiting(&self) -> usize {
        self.menus.path().len()
    }
}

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
    // A new player goes back to the screen that greeted them.
    let is_greeted = mode.depth == 0 && saved.is_first_start(&active);
    if visit.returns_to_menu || is_greeted {
        shelf.menus = menus.clone();
    } else if !saved.is_first_start(&active) {
        shelf.menus = default();
    }
    if mode.depth == 0 {
        shelf.referee = Some(active.clone());
    }
    // It starts on the board, and not on the button that led to it.
    focus.starts_over = true;
    commands.trigger(PutOnTable(visit.referee.clone(), visit.mode));
}

fn put_back(_: On<Done>, mut commands: Commands, shelf: Res<Shelf>, mode: Res<State<Mode>>) {
    if let Some(referee) = shelf.referee.clone().filter(|_| mode.depth > 0) {
        commands.trigger(Begin(referee));
        commands.insert_resource(shelf.menus.clone());
    }
}

/// Otherwise putting it back would save it again.
fn forget_deleted(deleted: On<DeleteMatch>, mut shelf: ResMut<Shelf>) {
    if let Some(referee) = shelf.referee.as_mut().filter(|it| it.id() == deleted.0) {
        *referee = referee.rematch(rand::random());
    }
}

fn step_out(_: On<StepOut>, mut commands: Commands, mode: Res<State<Mode>>) {
    if mode.depth == 1 {
        commands.trigger(Done);
    }
}
