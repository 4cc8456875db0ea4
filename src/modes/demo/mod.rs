//! The computer playing itself, match after match.

mod describe;
mod explain;
mod tree;

use std::{mem::replace, num::NonZeroU32, time::Duration};

use bevy::prelude::*;
use mancala_referee::Referee;

use super::shelf::Shelving;
use crate::{
    frame::Step,
    input::{AddShortcuts, Reach, Shortcut},
    platform::Awake,
    settings::{SettingChange, SettingChanged, Settings},
    table::{
        ActiveMatch, Begin, Mode, Pause, PutOnTable, Reseated, TableAction, TableAtRest, Turn,
        clock_runs,
    },
    ui::Action,
};

const DEMO: Mode = Mode { has_summaries: true, explains: true, ..Mode::named("demo") };
/// How long a summary stays up before the demo goes on.
const SUMMARY_TIME: Duration = Duration::from_millis(3500);
const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts(&[Shortcut::Letter('p')], Reach::Table, Action::new(DemoAction::TogglePause))
        .add_shortcuts(&[Shortcut::Letter('s')], Reach::Table, Action::new(DemoAction::Step))
        .add_plugins((describe::plugin, explain::plugin, tree::plugin))
        .add_observer(begin)
        .add_observer(follow_the_seats)
        .add_observer(act)
        .add_observer(step_by_undo.run_if(in_state(DEMO)))
        .add_observer(count_the_move)
        .add_observer(wait_on_the_shelf)
        .add_observer(keep_a_chosen_speed)
        .add_systems(OnEnter(DEMO), set_up)
        .add_systems(OnExit(DEMO), pack_up)
        .add_systems(Update, go_on.run_if(clock_runs).in_set(Step::Play));
}

/// Closes the game once the demo has shown this many matches.
#[derive(Resource)]
pub struct QuitAfter(pub NonZeroU32);

/// Exists for as long as the mode does.
#[derive(Resource, Clone, Default)]
struct Demo {
    tally: Tally,
    /// The match as far as it has got, which is further than the table after a step back.
    furthest: Option<Referee>,
    /// The id of the latest match in the tally. One that ends again is not counted again.
    counted: Option<u64>,
    matches_shown: u32,
    summary_shown_for: Duration,
    /// To be put back when the demo ends.
    earlier_speed: Option<f32>,
}

#[derive(Clone, Default)]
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
    StepBack,
    /// Pause after this many moves.
    Jump(usize),
    FromTheStart,
    NextSpeed,
}

impl Demo {
    /// The match on the table, with any later moves that it has already been seen to have.
    fn line<'a>(&'a self, active: &'a Referee) -> &'a Referee {
        let goes_on = |it: &&Referee| it.id() == active.id() && it.covers(active);
        self.furthest.as_ref().filter(goes_on).unwrap_or(active)
    }
}

fn set_up(mut commands: Commands, settings: Res<Settings>) {
    commands.insert_resource(Demo { earlier_speed: settings.for_now.speed, ..default() });
}

fn pack_up(mut commands: Commands, demo: Res<Demo>, mut settings: ResMut<Settings>) {
    settings.for_now.speed = demo.earlier_speed;
    commands.insert_resource(Pause::Off);
    commands.remove_resource::<Demo>();
}

fn wait_on_the_shelf(
    mut shelving: On<Shelving>,
    demo: If<Res<Demo>>,
    pause: Res<Pause>,
    settings: Res<Settings>,
) {
    let (demo, pause, speed) = (Demo::clone(&demo), *pause, settings.for_now.speed);
    shelving.afterwards(move |world| {
        let earlier_speed = replace(&mut world.resource_mut::<Settings>().for_now.speed, speed);
        world.insert_resource(Demo { earlier_speed, ..demo });
        world.insert_resource(pause);
    });
}

fn begin(begin: On<Begin>, mut commands: Commands, demo: Option<ResMut<Demo>>) {
    if !begin.0.has_person() && !begin.0.is_live() {
        if let Some(mut demo) = demo {
            *demo = Demo { earlier_speed: demo.earlier_speed, ..default() };
        }
        commands.insert_resource(Pause::Off);
        commands.trigger(PutOnTable(begin.0.clone(), DEMO));
    }
}

fn follow_the_seats(
    _: On<Reseated>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    demo: Option<ResMut<Demo>>,
) {
    match demo {
        // These were between other players.
        Some(mut demo) => (demo.tally, demo.furthest) = (default(), None),
        None if !active.has_person() => commands.queue(DEMO.enter()),
        None => {}
    }
}

fn act(
    action: On<DemoAction>,
    mut commands: Commands,
    mut demo: If<ResMut<Demo>>,
    active: Res<ActiveMatch>,
    mut pause: ResMut<Pause>,
    mut settings: ResMut<Settings>,
) {
    match *action {
        DemoAction::TogglePause => {
            *pause = if *pause == Pause::Off { Pause::On } else { Pause::Off }
        }
        DemoAction::Step => (*pause, demo.summary_shown_for) = (Pause::AfterMove, SUMMARY_TIME),
        DemoAction::StepBack => {
            commands.trigger(DemoAction::Jump(active.moves().len().saturating_sub(1)))
        }
        DemoAction::FromTheStart => commands.trigger(DemoAction::Jump(0)),
        DemoAction::Jump(moves) => {
            *pause = Pause::On;
            commands.trigger(PutOnTable(demo.line(&active).rewound(moves), DEMO));
        }
        DemoAction::NextSpeed => {
            let faster = SPEEDS.into_iter().find(|&speed| speed > settings.speed());
            settings.for_now.speed = faster.or(Some(SPEEDS[0]));
        }
    }
}

fn keep_a_chosen_speed(change: On<SettingChanged>, mut demo: If<ResMut<Demo>>) {
    demo.earlier_speed.take_if(|_| matches!(change.0, SettingChange::Speed(_)));
}

fn step_by_undo(action: On<TableAction>, mut commands: Commands) {
    match *action {
        TableAction::Undo => commands.trigger(DemoAction::StepBack),
        TableAction::Redo => commands.trigger(DemoAction::Step),
        _ => {}
    }
}

fn count_the_move(rest: On<TableAtRest>, mut demo: If<ResMut<Demo>>, active: Res<ActiveMatch>) {
    demo.summary_shown_for = Duration::ZERO;
    demo.furthest = Some(demo.line(&active).clone());
    let has_ended = rest.after_move && active.position().is_over();
    if has_ended && demo.counted.replace(active.id()) != Some(active.id()) {
        match active.position().score().leader() {
            Some(side) => demo.tally.wins[side.index()] += 1,
            None => demo.tally.draws += 1,
        }
    }
}

/// Leaves a round's or a match's summary up for a while, then goes on.
fn go_on(
    mut commands: Commands,
    mut demo: If<ResMut<Demo>>,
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
        false => commands.trigger(PutOnTable(active.rematch(rand::random()), DEMO)),
    }
}
