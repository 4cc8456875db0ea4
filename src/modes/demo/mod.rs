//! The computer playing itself, match after match.

mod describe;

use std::{num::NonZeroU32, time::Duration};

use bevy::prelude::*;
use mancala_engine::Verdict;

use crate::{
    frame::{Describe, Step},
    input::{AddShortcuts, Reach, Shortcut},
    platform::Awake,
    settings::{SettingChange, SettingChanged, Settings},
    table::{
        ActiveMatch, Begin, ComputerChose, Mode, Pause, PutOnTable, Reseated, TableAction,
        TableAtRest, Turn, clock_runs,
    },
    ui::Action,
};

const DEMO: Mode = Mode { has_summaries: true, ..Mode::named("demo") };
/// How long a summary stays up before the demo goes on.
const SUMMARY_TIME: Duration = Duration::from_millis(3500);
const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts(&[Shortcut::Letter('p')], Reach::Table, Action::new(DemoAction::TogglePause))
        .add_shortcuts(&[Shortcut::Letter('s')], Reach::Table, Action::new(DemoAction::Step))
        .add_observer(begin)
        .add_observer(follow_the_seats)
        .add_observer(act)
        .add_observer(note_the_verdict)
        .add_observer(count_the_move)
        .add_observer(keep_a_chosen_speed)
        .add_systems(OnEnter(DEMO), set_up)
        .add_systems(OnExit(DEMO), pack_up)
        .add_systems(Update, go_on.run_if(clock_runs).in_set(Step::Play))
        .add_systems(Update, describe::describe.in_set(Describe::Mode));
}

/// Closes the game once the demo has shown this many matches.
#[derive(Resource)]
pub struct QuitAfter(pub NonZeroU32);

/// Exists for as long as the mode does.
#[derive(Resource, Default)]
struct Demo {
    tally: Tally,
    /// What South, then North, made of its latest move.
    verdicts: [Option<Verdict>; 2],
    matches_shown: u32,
    summary_shown_for: Duration,
    /// To be put back when the demo ends.
    earlier_speed: Option<f32>,
}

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
    NextSpeed,
}

fn set_up(mut commands: Commands, settings: Res<Settings>) {
    commands.insert_resource(Demo { earlier_speed: settings.speed_for_now, ..default() });
}

fn pack_up(mut commands: Commands, demo: Res<Demo>, mut settings: ResMut<Settings>) {
    settings.speed_for_now = demo.earlier_speed;
    commands.insert_resource(Pause::Off);
    commands.remove_resource::<Demo>();
}

fn begin(begin: On<Begin>, mut commands: Commands, demo: Option<ResMut<Demo>>) {
    if !begin.0.has_person() {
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
        // The tally was between other players.
        Some(mut demo) => demo.tally = default(),
        None if !active.has_person() => commands.queue(DEMO.enter()),
        None => {}
    }
}

fn act(
    action: On<DemoAction>,
    mut demo: If<ResMut<Demo>>,
    mut pause: ResMut<Pause>,
    mut settings: ResMut<Settings>,
) {
    match *action {
        DemoAction::TogglePause => {
            *pause = if *pause == Pause::Off { Pause::On } else { Pause::Off }
        }
        DemoAction::Step => (*pause, demo.summary_shown_for) = (Pause::AfterMove, SUMMARY_TIME),
        DemoAction::NextSpeed => {
            let faster = SPEEDS.into_iter().find(|&speed| speed > settings.speed());
            settings.speed_for_now = faster.or(Some(SPEEDS[0]));
        }
    }
}

fn keep_a_chosen_speed(change: On<SettingChanged>, mut demo: If<ResMut<Demo>>) {
    demo.earlier_speed.take_if(|_| matches!(change.0, SettingChange::Speed(_)));
}

fn note_the_verdict(chose: On<ComputerChose>, mut demo: If<ResMut<Demo>>) {
    demo.verdicts[chose.0.pit.side().index()] = Some(chose.0.clone());
}

fn count_the_move(rest: On<TableAtRest>, mut demo: If<ResMut<Demo>>, active: Res<ActiveMatch>) {
    demo.summary_shown_for = Duration::ZERO;
    if !rest.after_move {
        demo.verdicts = default();
    } else if active.position().is_over() {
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
