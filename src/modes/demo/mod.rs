//! The computer playing itself, match after match.

mod describe;
mod explain;
mod tree;
mod tree_figure;

use std::num::NonZeroU32;

use bevy::prelude::*;

use crate::{
    parts::{
        line::Line,
        show::{ShowIsOver, describe_show, show},
    },
    saves::{SaveMatch, SavedMatches},
    table::{
        ActiveMatch, AddMode, MatchChanged, MatchEnded, Mode, ProgramFailed, PutOnTable, Reseated,
        explaining_computer,
    },
};

pub const DEMO: Mode = Mode("demo");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(tree::plugin).add_systems(OnEnter(DEMO), begin);
    app.in_mode(DEMO)
        .with(explaining_computer)
        .with(show)
        .add_observer(count_the_match)
        .add_observer(forget_other_players)
        .add_observer(keep_saving)
        .add_observer(go_on)
        .add_observer(give_up)
        .describe((describe_show, describe::tally, describe::buttons, explain::explain).chain());
}

/// Closes the game once the demo has shown this many matches.
#[derive(Resource)]
pub struct QuitAfter(pub NonZeroU32);

#[derive(Component, Default)]
struct Demo {
    tally: Tally,
    /// The id of the latest match in the tally. One that ends again is not counted again.
    counted: Option<u64>,
    matches_shown: u32,
}

#[derive(Default)]
struct Tally {
    /// South's, then North's.
    wins: [u32; 2],
    draws: u32,
}

fn begin(mut commands: Commands, shelved: Query<&Demo>, active: Res<ActiveMatch>) {
    if shelved.is_empty() {
        commands.spawn((Demo::default(), Line(active.clone()), DespawnOnExit(DEMO)));
    }
}

fn forget_other_players(
    _: On<Reseated>,
    demo: Single<(&mut Demo, &mut Line)>,
    active: Res<ActiveMatch>,
) {
    let (mut demo, mut line) = demo.into_inner();
    (demo.tally, line.0) = (default(), active.clone());
}

/// A saved match stays saved when the computer plays it on alone, but not when it is gone over.
fn keep_saving(
    _: On<MatchChanged>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    saved: Res<SavedMatches>,
) {
    if saved.find(active.id()).is_some_and(|it| active.covers(&it.rewound(it.moves().len()))) {
        commands.trigger(SaveMatch);
    }
}

fn count_the_match(_: On<MatchEnded>, mut demo: Single<&mut Demo>, active: Res<ActiveMatch>) {
    if demo.counted.replace(active.id()) != Some(active.id()) {
        match active.position().score().leader() {
            Some(side) => demo.tally.wins[side.index()] += 1,
            None => demo.tally.draws += 1,
        }
    }
}

/// A script that waits for its matches must not wait for ever.
fn give_up(
    _: On<ProgramFailed>,
    quit_after: Option<Res<QuitAfter>>,
    mut exit: MessageWriter<AppExit>,
) {
    if quit_after.is_some() {
        exit.write(AppExit::error());
    }
}

fn go_on(
    _: On<ShowIsOver>,
    mut commands: Commands,
    mut demo: Single<&mut Demo>,
    active: Res<ActiveMatch>,
    quit_after: Option<Res<QuitAfter>>,
    mut exit: MessageWriter<AppExit>,
) {
    demo.matches_shown += 1;
    match quit_after.is_some_and(|matches| demo.matches_shown >= matches.0.get()) {
        true => _ = exit.write(AppExit::Success),
        false => commands.trigger(PutOnTable(active.rematch(rand::random()))),
    }
}
