//! The computer playing itself, match after match.

mod describe;
mod explain;
mod tree;

use std::{num::NonZeroU32, time::Duration};

use bevy::prelude::*;

use crate::{
    frame::Step,
    input::{AddShortcuts, Reach, Shortcut},
    parts::line::{Line, ShowMove, remembers_its_line},
    platform::Awake,
    saves::{SaveMatch, SavedMatches},
    settings::{SettingChange, SettingChanged, Settings},
    table::{
        ActiveMatch, AddMode, MatchChanged, MatchEnded, Mode, Pause, PutOnTable, Reseated,
        TableAction, TableAtRest, Turn, clock_runs, explaining_computer, summaries,
    },
    ui::Action,
};

pub const DEMO: Mode = Mode("demo");
/// How long a summary stays up before the demo goes on.
const SUMMARY_TIME: Duration = Duration::from_millis(3500);
const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts(&[Shortcut::Letter('p')], Reach::Table, Action::new(DemoAction::TogglePause))
        .add_shortcuts(&[Shortcut::Letter('s')], Reach::Table, Action::new(DemoAction::Step))
        .add_plugins(tree::plugin)
        .init_resource::<UsualSpeed>()
        .add_systems(OnEnter(DEMO), take_the_table)
        .add_systems(OnExit(DEMO), leave_the_table);
    app.in_mode(DEMO)
        .with(explaining_computer)
        .with(summaries)
        .with(remembers_its_line)
        .add_observer(carry_out)
        .add_observer(step_by_undo)
        .add_observer(pause_at_a_jump)
        .add_observer(time_the_summary_anew)
        .add_observer(count_the_match)
        .add_observer(forget_other_players)
        .add_observer(keep_a_chosen_speed)
        .add_observer(keep_saving)
        .add_systems(Update, go_on.run_if(clock_runs).in_set(Step::Play))
        .describe((describe::tally, describe::buttons, explain::explain));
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
    summary_shown_for: Duration,
    /// What it goes on with when it is back from the shelf.
    pause: Pause,
    speed: Option<f32>,
}

/// The speed to put back when the demo leaves the table.
#[derive(Resource, Default)]
struct UsualSpeed(Option<f32>);

#[derive(Default)]
struct Tally {
    /// South's, then North's.
    wins: [u32; 2],
    draws: u32,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum DemoAction {
    TogglePause,
    /// Play one move, then pause.
    Step,
    FromTheStart,
    NextSpeed,
}

fn take_the_table(
    mut commands: Commands,
    shelved: Option<Single<&Demo>>,
    active: Res<ActiveMatch>,
    mut pause: ResMut<Pause>,
    mut settings: ResMut<Settings>,
    mut usual: ResMut<UsualSpeed>,
) {
    usual.0 = settings.for_now.speed;
    match shelved {
        Some(demo) => (*pause, settings.for_now.speed) = (demo.pause, demo.speed),
        None => _ = commands.spawn((Demo::default(), Line(active.clone()), DespawnOnExit(DEMO))),
    }
}

fn leave_the_table(
    demo: Option<Single<&mut Demo>>,
    mut pause: ResMut<Pause>,
    mut settings: ResMut<Settings>,
    usual: Res<UsualSpeed>,
) {
    if let Some(mut demo) = demo {
        (demo.pause, demo.speed) = (*pause, settings.for_now.speed);
    }
    (*pause, settings.for_now.speed) = (Pause::Off, usual.0);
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

fn carry_out(
    action: On<DemoAction>,
    mut commands: Commands,
    mut demo: Single<&mut Demo>,
    mut pause: ResMut<Pause>,
    mut settings: ResMut<Settings>,
) {
    match *action {
        DemoAction::TogglePause => {
            *pause = if *pause == Pause::Off { Pause::On } else { Pause::Off }
        }
        DemoAction::Step => (*pause, demo.summary_shown_for) = (Pause::AfterMove, SUMMARY_TIME),
        DemoAction::FromTheStart => commands.trigger(ShowMove(0)),
        DemoAction::NextSpeed => {
            let faster = SPEEDS.into_iter().find(|&speed| speed > settings.speed());
            settings.for_now.speed = faster.or(Some(SPEEDS[0]));
        }
    }
}

fn pause_at_a_jump(_: On<ShowMove>, mut pause: ResMut<Pause>) {
    *pause = Pause::On;
}

fn time_the_summary_anew(_: On<TableAtRest>, mut demo: Single<&mut Demo>) {
    demo.summary_shown_for = Duration::ZERO;
}

fn keep_a_chosen_speed(change: On<SettingChanged>, mut usual: ResMut<UsualSpeed>) {
    usual.0.take_if(|_| matches!(change.0, SettingChange::Speed(_)));
}

fn step_by_undo(action: On<TableAction>, mut commands: Commands, active: Res<ActiveMatch>) {
    match *action {
        TableAction::Undo => commands.trigger(ShowMove(active.moves().len().saturating_sub(1))),
        TableAction::Redo => commands.trigger(DemoAction::Step),
        _ => {}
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

/// Leaves a round's or a match's summary up for a while, then goes on.
fn go_on(
    mut commands: Commands,
    mut demo: Single<&mut Demo>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
    quit_after: Option<Res<QuitAfter>>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut exit: MessageWriter<AppExit>,
) {
    if !matches!(turn.get(), Turn::RoundOver | Turn::MatchOver) {
        return;
    }
    awake.stay();
    demo.summary_shown_for += time.delta();
    if demo.summary_shown_for < SUMMARY_TIME {
        return;
    }
    if *turn == Turn::RoundOver {
        return commands.trigger(TableAction::Continue);
    }
    demo.matches_shown += 1;
    match quit_after.is_some_and(|matches| demo.matches_shown >= matches.0.get()) {
        true => _ = exit.write(AppExit::Success),
        false => commands.trigger(PutOnTable(active.rematch(rand::random()))),
    }
}
