//! Holds a match while another mode has the table, and brings it back.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::Referee;
use mancala_text::{Words, say};

use crate::{
    saves::{DeleteMatch, KeepVariation},
    table::{ActiveMatch, Begin, Mode, PutOnTable},
    ui::{Control, Focus, Home, Menus},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_observer(visit)
        .add_observer(digress)
        .add_observer(put_back)
        .add_observer(step_out)
        .add_observer(keep_variation)
        .add_observer(forget_deleted);
}

/// The player's own match, and then whatever has been digressed from.
#[derive(Resource, Default)]
pub struct Shelf(Vec<Shelved>);

struct Shelved {
    referee: Referee,
    mode: Mode,
    /// The menus to open again afterwards.
    menus: Menus,
    state: Shelving,
}

/// The table is about to be lent out. A mode observes this to keep what it needs to go on.
#[derive(Event, Default)]
pub struct Shelving(Vec<Box<dyn FnOnce(&mut World) + Send + Sync>>);

/// Puts a match on the table until the player is done with it.
#[derive(Event)]
pub struct Visit {
    pub referee: Referee,
    pub mode: Mode,
    /// Whether the menus that are open now open again afterwards.
    pub returns_to_menu: bool,
}

/// A [`Visit`] that leads back to the mode that it was made from, if that [keeps](keep) its state.
#[derive(Event)]
pub struct Digress(pub Referee, pub Mode);

#[derive(Event, Clone, Debug, PartialEq)]
struct Done;

/// Goes back one step towards the player's own match. A mode that is deeper than 1 observes this.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct StepOut;

impl Shelf {
    /// The menus that will open again, and the depth of the mode that they lie over.
    #[cfg(target_arch = "wasm32")]
    pub fn ways_back(&self) -> impl Iterator<Item = (&Menus, usize)> {
        self.0.iter().map(|it| (&it.menus, it.mode.depth))
    }
}

impl Shelved {
    fn from_the_table(world: &mut World) -> Self {
        let mut state = Shelving::default();
        world.trigger_ref(&mut state);
        let referee = Referee::clone(world.resource::<ActiveMatch>());
        Self { referee, mode: **world.resource::<State<Mode>>(), menus: default(), state }
    }
}

impl Shelving {
    /// `restore` runs once the match and its mode are back.
    pub fn afterwards(&mut self, restore: impl FnOnce(&mut World) + Send + Sync + 'static) {
        self.0.push(Box::new(restore));
    }
}

/// An observer that has a mode's resource wait on the shelf with its match.
pub fn keep<R: Resource + Clone>(mut shelving: On<Shelving>, state: If<Res<R>>) {
    let state = R::clone(&state);
    shelving.afterwards(|world| world.insert_resource(state));
}

pub fn done_button(words: Words) -> Control {
    Control::new(say!(words, "done"), Done).with_icon(Glyph::Done)
}

fn visit(visit: On<Visit>, mut commands: Commands, mode: Res<State<Mode>>, menus: Res<Menus>) {
    let (is_own_match, menus) = (mode.depth == 0, menus.clone());
    let returns_to_menu = visit.returns_to_menu;
    commands.queue(move |world: &mut World| {
        if is_own_match {
            let own = Shelved::from_the_table(world);
            world.insert_resource(Shelf(vec![own]));
        }
        let shelf = &mut world.resource_mut::<Shelf>().0;
        shelf.truncate(1);
        let Some(own) = shelf.first_mut() else { return };
        own.menus = match returns_to_menu {
            true => menus,
            false if is_own_match || menus.contains::<Home>() => menus.only_home(),
            false => own.menus.only_home(),
        };
    });
    lend_the_table(&mut commands, &visit.referee, visit.mode);
}

fn digress(to: On<Digress>, mut commands: Commands, mode: Res<State<Mode>>) {
    if mode.depth == 0 {
        let (referee, mode) = (to.0.clone(), to.1);
        return commands.trigger(Visit { referee, mode, returns_to_menu: false });
    }
    commands.queue(|world: &mut World| {
        let left = Some(Shelved::from_the_table(world)).filter(|it| !it.state.0.is_empty());
        world.resource_mut::<Shelf>().0.extend(left);
    });
    lend_the_table(&mut commands, &to.0, to.1);
}

fn lend_the_table(commands: &mut Commands, referee: &Referee, mode: Mode) {
    // It starts on the board, and not on the button that led to it.
    commands.queue(move |world: &mut World| {
        world.resource_mut::<Focus>().starts_over |= !mode.is_still;
    });
    commands.trigger(PutOnTable(referee.clone(), mode));
}

fn put_back(_: On<Done>, mut commands: Commands, mut shelf: ResMut<Shelf>, mode: Res<State<Mode>>) {
    let Some(shelved) = shelf.0.pop().filter(|_| mode.depth > 0) else { return };
    match shelved.mode.depth {
        0 => commands.trigger(Begin(shelved.referee)),
        _ => commands.trigger(PutOnTable(shelved.referee, shelved.mode)),
    }
    commands.insert_resource(shelved.menus);
    shelved.state.0.into_iter().for_each(|restore| commands.queue(restore));
}

/// Otherwise putting it back would save it without.
fn keep_variation(kept: On<KeepVariation>, mut shelf: ResMut<Shelf>) {
    if let Some(own) = shelf.0.first_mut().filter(|it| it.referee.id() == kept.id) {
        own.referee.keep_variation(&kept.line);
    }
}

/// Otherwise putting it back would save it again.
fn forget_deleted(deleted: On<DeleteMatch>, mut shelf: ResMut<Shelf>) {
    if let Some(own) = shelf.0.first_mut().filter(|it| it.referee.id() == deleted.0) {
        own.referee = own.referee.rematch(rand::random());
    }
}

fn step_out(_: On<StepOut>, mut commands: Commands, mode: Res<State<Mode>>) {
    if mode.depth == 1 {
        commands.trigger(Done);
    }
}
