//! Holds a match while another mode has the table, and brings it back.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::Referee;
use mancala_text::{Words, say};

use crate::{
    saves::DeleteMatch,
    table::{ActiveMatch, Begin, Mode, PutOnTable},
    ui::{Control, Focus, Home, Menus},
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
    /// The menus that will open again.
    #[cfg(target_arch = "wasm32")]
    pub fn menus(&self) -> &Menus {
        &self.menus
    }
}

pub fn done_button(words: Words) -> Control {
    Control::new(say!(words, "done"), Done).with_icon(Glyph::Done)
}

fn visit(
    visit: On<Visit>,
    mut commands: Commands,
    mut shelf: ResMut<Shelf>,
    mut focus: ResMut<Focus>,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
    menus: Res<Menus>,
) {
    shelf.menus = match visit.returns_to_menu {
        true => menus.clone(),
        false if mode.depth == 0 || menus.contains::<Home>() => menus.only_home(),
        false => shelf.menus.only_home(),
    };
    if mode.depth == 0 {
        shelf.referee = Some(active.clone());
    }
    // It starts on the board, and not on the button that led to it.
    focus.starts_over |= !visit.mode.is_still;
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
