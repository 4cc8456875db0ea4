//! The computer playing itself, match after match, and the clock that all play runs on.

use std::time::Duration;

use bevy::prelude::*;
use mancala_rules::Side;

use super::{ActiveMatch, Begin, MatchChanged, PlayAction, Player, Turn, turn::Skipping};
use crate::{
    Step, board::TableAtRest, flags::Flags, platform::Awake, settings::Settings, ui::Menu,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demo>()
        .add_observer(act)
        .add_observer(start_afresh)
        .add_observer(count_the_move)
        .add_systems(Update, (linger.run_if(clock_runs), set_the_clock).in_set(Step::Play));
}

/// How long a summary stays up before the demo goes on.
const LINGER: Duration = Duration::from_millis(3500);
const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

#[derive(Resource, Default)]
pub struct Demo {
    pub paused: bool,
    /// Paused, but playing on until one move has come to rest.
    stepping: bool,
    /// Overrides the usual speed while the demo runs.
    speed: Option<f32>,
    /// South's wins, then North's.
    pub wins: [u32; 2],
    pub draws: u32,
    matches_shown: u32,
    lingered: Duration,
    /// The match that the demo itself is starting, which keeps the tally going.
    next_id: Option<u64>,
}

impl Demo {
    pub fn speed(&self, settings: &Settings, flags: &Flags) -> f32 {
        self.speed.unwrap_or(settings.speed_with(flags))
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum DemoAction {
    TogglePause,
    /// Play one move, then pause.
    Step,
    NextSpeed,
    /// Give a side to the level at this rung, or with `None` take it over.
    Seat(Side, Option<usize>),
}

/// Whether play is going on: it stops for a menu, and for the demo's pause.
pub fn clock_runs(menu: Res<State<Menu>>, demo: Res<Demo>) -> bool {
    *menu == Menu::Closed && (!demo.paused || demo.stepping)
}

fn act(
    action: On<DemoAction>,
    mut commands: Commands,
    mut demo: ResMut<Demo>,
    mut active: ResMut<ActiveMatch>,
    settings: Res<Settings>,
    flags: Res<Flags>,
    turn: Res<State<Turn>>,
    mut next: ResMut<NextState<Turn>>,
    mut skipping: ResMut<Skipping>,
) {
    skipping.0 = false;
    match *action {
        DemoAction::Seat(side, rung) => {
            let player = Player::at_rung(active.rules(), rung);
            if *active.player(side) == player {
                return;
            }
            active.players[side.index()] = player;
            active.redo.clear();
            active.aids.head_start |= !active.game.moves().is_empty();
            // The tally was between other players.
            (demo.wins, demo.draws) = default();
            if !active.is_demo() {
                *demo = default();
            }
            if matches!(turn.get(), Turn::Waiting | Turn::Thinking) {
                next.set(Turn::next_for(&active));
            }
            commands.trigger(MatchChanged);
        }
        _ if !active.is_demo() => {}
        DemoAction::TogglePause => (demo.paused, demo.stepping) = (!demo.paused, false),
        DemoAction::Step => (demo.paused, demo.stepping, demo.lingered) = (true, true, LINGER),
        DemoAction::NextSpeed => {
            let now = demo.speed(&settings, &flags);
            demo.speed = SPEEDS.into_iter().find(|&speed| speed > now).or(Some(SPEEDS[0]));
        }
    }
}

fn start_afresh(begin: On<Begin>, mut demo: ResMut<Demo>) {
    if demo.next_id != Some(begin.0.id) {
        *demo = default();
    }
}

fn count_the_move(rest: On<TableAtRest>, mut demo: ResMut<Demo>, active: Res<ActiveMatch>) {
    demo.lingered = Duration::ZERO;
    if !rest.after_move || !active.is_demo() {
        return;
    }
    demo.stepping = false;
    if active.position().is_over() {
        match active.position().score().leader() {
            Some(side) => demo.wins[side.index()] += 1,
            None => demo.draws += 1,
        }
    }
}

/// Leaves a round's or a match's summary up for a while, then goes on.
fn linger(
    mut commands: Commands,
    mut demo: ResMut<Demo>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
    flags: Res<Flags>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut exit: MessageWriter<AppExit>,
) {
    if !active.is_demo() || !matches!(turn.get(), Turn::RoundOver | Turn::MatchOver) {
        return;
    }
    awake.stay();
    demo.lingered += time.delta();
    if demo.lingered < LINGER {
        return;
    }
    if *turn == Turn::RoundOver {
        return commands.trigger(PlayAction::Continue);
    }
    demo.matches_shown += 1;
    if flags.matches.is_some_and(|matches| demo.matches_shown >= matches.get()) {
        exit.write(AppExit::Success);
    } else {
        let rematch = active.rematch();
        demo.next_id = Some(rematch.id);
        commands.trigger(Begin(rematch));
    }
}

/// Tweens and playback both run on virtual time, so this alone pauses or hurries everything.
fn set_the_clock(
    mut time: ResMut<Time<Virtual>>,
    menu: Res<State<Menu>>,
    demo: Res<Demo>,
    settings: Res<Settings>,
    flags: Res<Flags>,
) {
    time.set_relative_speed(demo.speed(&settings, &flags));
    if clock_runs(menu, demo) { time.unpause() } else { time.pause() }
}
