//! The ways from one mode to another. The shelf holds a mode, with its match and its entities,
//! while another has the table.

use bevy::prelude::*;
use mancala_referee::{Command, Referee};
use mancala_rules::Match;

use crate::{
    saves::{DeleteMatch, KeepVariation},
    table::{ActiveMatch, Mode, PutOnTable},
    ui::{Home, Menus, ResetFocus},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_observer(switch)
        .add_observer(visit)
        .add_observer(detour)
        .add_observer(step_out)
        .add_observer(keep_variation)
        .add_observer(forget_deleted);
}

/// Makes this the player's own match. Every mode that is on the table or the shelf ends.
#[derive(Event)]
pub struct SwitchMatch(pub Referee, pub Mode);

/// Begins a mode that leads back to the player's own match. Any other mode ends.
#[derive(Event)]
pub struct Visit {
    pub referee: Referee,
    pub mode: Mode,
    /// Whether the menus that are open now open again afterwards.
    pub returns_to_menu: bool,
}

/// Begins a mode that leads back to the current one.
#[derive(Event)]
pub struct Detour(pub Referee, pub Mode);

/// Ends a [`Visit`] or a [`Detour`].
#[derive(Event, Clone, Debug, PartialEq)]
pub struct StepOut;

/// The player's own match comes first. While this is empty, that match is on the table.
#[derive(Resource, Default, Deref)]
pub struct Shelf(Vec<Shelved>);

pub struct Shelved {
    referee: Referee,
    pub mode: Mode,
    /// The menus to open again afterwards.
    pub menus: Menus,
    /// They live on without their `DespawnOnExit`, until the mode is back or has ended.
    entities: Vec<Entity>,
}

/// Picks out the current mode's entities from those of the modes on the shelf.
pub type OnTable = With<DespawnOnExit<Mode>>;

impl Shelf {
    /// A command, to follow a [`Detour`], that has these menus open again afterwards.
    pub fn return_to(menus: Menus) -> impl bevy::prelude::Command {
        move |world: &mut World| {
            world.resource_mut::<Self>().0.last_mut().expect("a detour has begun").menus = menus;
        }
    }

    /// Help with a copy of the player's unfinished match is help with that match.
    pub fn note_help_with(&mut self, copy: &Match) {
        let Some(own) = self.0.first_mut().map(|it| &mut it.referee) else { return };
        let is_a_copy = own.game().start() == copy.start() && own.moves().starts_with(copy.moves());
        if is_a_copy && !own.is_over() {
            _ = own.obey(Command::NoteHint);
        }
    }
}

fn shelve(world: &mut World) {
    let mut scoped = world.query_filtered::<Entity, OnTable>();
    let entities = Vec::from_iter(scoped.iter(world));
    for &entity in &entities {
        world.entity_mut(entity).remove::<DespawnOnExit<Mode>>();
    }
    let referee = Referee::clone(world.resource::<ActiveMatch>());
    let mode = **world.resource::<State<Mode>>();
    world.resource_mut::<Shelf>().0.push(Shelved { referee, mode, menus: default(), entities });
}

/// Ends all but this many of the modes on the shelf.
fn truncate(world: &mut World, kept: usize) {
    for shelved in world.resource_mut::<Shelf>().0.split_off(kept) {
        shelved.entities.into_iter().for_each(|entity| _ = world.try_despawn(entity));
    }
}

fn switch(to: On<SwitchMatch>, mut commands: Commands) {
    commands.queue(|world: &mut World| truncate(world, 0));
    commands.queue(to.1.enter());
    commands.trigger(PutOnTable(to.0.clone()));
}

fn visit(visit: On<Visit>, mut commands: Commands, shelf: Res<Shelf>, menus: Res<Menus>) {
    let afterwards = match shelf.first() {
        _ if visit.returns_to_menu => menus.clone(),
        Some(own) if !menus.contains::<Home>() => own.menus.only_home(),
        _ => menus.only_home(),
    };
    if shelf.is_empty() {
        commands.queue(shelve);
    }
    commands.queue(|world: &mut World| {
        truncate(world, 1);
        world.resource_mut::<Shelf>().0[0].menus = afterwards;
        // It starts on the board, and not on the button that led to it.
        world.trigger(ResetFocus);
    });
    commands.queue(visit.mode.enter());
    commands.trigger(PutOnTable(visit.referee.clone()));
}

fn detour(to: On<Detour>, mut commands: Commands) {
    commands.queue(shelve);
    commands.queue(to.1.enter());
    commands.trigger(PutOnTable(to.0.clone()));
}

fn step_out(_: On<StepOut>, mut commands: Commands, mut shelf: ResMut<Shelf>) {
    let Some(Shelved { referee, mode, menus, entities }) = shelf.0.pop() else { return };
    commands.queue(mode.enter());
    for entity in entities {
        commands.entity(entity).try_insert(DespawnOnExit(mode));
    }
    commands.trigger(PutOnTable(referee));
    commands.insert_resource(menus);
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
