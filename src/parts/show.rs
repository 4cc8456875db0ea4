//! A match as a show: it runs by itself, with a lead bar, commentary, a pause and a speed.

use std::time::Duration;

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::{BigMoment, Commentator};
use mancala_rules::Side;
use mancala_text::say;

use super::{
    line::{ShowMove, remembers_its_line},
    shelf::OnTable,
};
use crate::{
    frame::Step,
    input::{AddShortcuts, Reach, Shortcut},
    platform::Awake,
    settings::{SettingChange, SettingChanged, Settings},
    table::{
        ActiveMatch, InMode, Mode, Pause, Table, TableAction, TableAtRest, Turn, clock_runs,
        summaries,
    },
    ui::{Action, Control, Draft, News, view},
};

/// How long a summary stays up before the show goes on.
const SUMMARY_TIME: Duration = Duration::from_secs(5);
const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts(&[Shortcut::Letter('p')], Reach::Table, Action::new(ShowAction::TogglePause))
        .add_shortcuts(&[Shortcut::Letter('s')], Reach::Table, Action::new(ShowAction::Step))
        .init_resource::<UsualSpeed>();
}

/// The mode spawns a [`Line`](super::line::Line), makes the moves, and runs [`describe_show`].
pub fn show(mode: &mut InMode) {
    let name = mode.mode;
    mode.app
        .add_systems(OnEnter(name), take_the_table.with_input(name))
        .add_systems(OnExit(name), leave_the_table.with_input(name));
    mode.with(summaries)
        .with(remembers_its_line)
        .add_observer(carry_out)
        .add_observer(step_by_undo)
        .add_observer(pause_at_a_jump)
        .add_observer(follow_the_match)
        .add_observer(keep_a_chosen_speed)
        .add_systems(Update, pass_time.run_if(clock_runs).in_set(Step::Play));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ShowAction {
    TogglePause,
    /// Play one move, then pause.
    Step,
    NextSpeed,
}

/// The end of the match has been up for long enough.
#[derive(Event)]
pub struct ShowIsOver;

#[derive(Component, Default)]
pub struct Show {
    commentator: Commentator,
    summary_shown_for: Duration,
    /// What it goes on with when it is back from the shelf.
    pause: Pause,
    speed: Option<f32>,
}

/// The mode whose show this is. On the shelf, nothing else tells.
#[derive(Component)]
struct ShownIn(Mode);

/// The speed to put back when the show leaves the table.
#[derive(Resource, Default)]
struct UsualSpeed(Option<f32>);

fn take_the_table(
    InMut(mode): InMut<Mode>,
    mut commands: Commands,
    shelved: Query<(&Show, &ShownIn)>,
    mut pause: ResMut<Pause>,
    mut settings: ResMut<Settings>,
    mut usual: ResMut<UsualSpeed>,
) {
    usual.0 = settings.for_now.speed;
    match shelved.iter().find(|(_, owner)| owner.0 == *mode) {
        Some((show, _)) => (*pause, settings.for_now.speed) = (show.pause, show.speed),
        None => _ = commands.spawn((Show::default(), ShownIn(*mode), DespawnOnExit(*mode))),
    }
}

fn leave_the_table(
    InMut(mode): InMut<Mode>,
    mut shows: Query<(&mut Show, &ShownIn)>,
    mut pause: ResMut<Pause>,
    mut settings: ResMut<Settings>,
    usual: Res<UsualSpeed>,
) {
    if let Some((mut show, _)) = shows.iter_mut().find(|(_, owner)| owner.0 == *mode) {
        (show.pause, show.speed) = (*pause, settings.for_now.speed);
    }
    (*pause, settings.for_now.speed) = (Pause::Off, usual.0);
}

fn keep_a_chosen_speed(change: On<SettingChanged>, mut usual: ResMut<UsualSpeed>) {
    usual.0.take_if(|_| matches!(change.0, SettingChange::Speed(_)));
}

fn carry_out(
    action: On<ShowAction>,
    mut show: Single<&mut Show, OnTable>,
    mut pause: ResMut<Pause>,
    mut settings: ResMut<Settings>,
) {
    match *action {
        ShowAction::TogglePause => {
            *pause = if *pause == Pause::Off { Pause::On } else { Pause::Off }
        }
        ShowAction::Step => (*pause, show.summary_shown_for) = (Pause::AfterMove, SUMMARY_TIME),
        ShowAction::NextSpeed => {
            let faster = SPEEDS.into_iter().find(|&speed| speed > settings.speed());
            settings.for_now.speed = faster.or(Some(SPEEDS[0]));
        }
    }
}

fn step_by_undo(action: On<TableAction>, mut commands: Commands, active: Res<ActiveMatch>) {
    match *action {
        TableAction::Undo => commands.trigger(ShowMove(active.moves().len().saturating_sub(1))),
        TableAction::Redo => commands.trigger(ShowAction::Step),
        _ => {}
    }
}

fn pause_at_a_jump(
    _: On<ShowMove>,
    mut show: Single<&mut Show, OnTable>,
    mut pause: ResMut<Pause>,
) {
    (*pause, show.commentator) = (Pause::On, default());
}

fn follow_the_match(
    rest: On<TableAtRest>,
    mut show: Single<&mut Show, OnTable>,
    active: Res<ActiveMatch>,
    pause: Res<Pause>,
) {
    show.summary_shown_for = Duration::ZERO;
    if rest.after_move {
        // Whoever steps has had all the time that they wanted to read.
        if *pause != Pause::Off {
            show.commentator = default();
        }
        show.commentator.see(active.game());
    }
}

/// Commentary runs on the viewer's time, and a summary on the match's.
fn pass_time(
    mut commands: Commands,
    mut show: Single<&mut Show, OnTable>,
    turn: Res<State<Turn>>,
    (real_time, time): (Res<Time<Real>>, Res<Time>),
    mut awake: ResMut<Awake>,
) {
    // The first frame after a pause comes a long time after the last.
    show.commentator.wait(real_time.delta().min(Duration::from_millis(250)));
    if matches!(turn.get(), Turn::RoundOver | Turn::MatchOver) {
        awake.stay();
        show.summary_shown_for += time.delta();
        match turn.get() {
            _ if show.summary_shown_for < SUMMARY_TIME => {}
            Turn::RoundOver => commands.trigger(TableAction::Continue),
            _ => commands.trigger(ShowIsOver),
        }
    }
}

/// The lead, the commentary, and the buttons for the pause and the speed.
pub fn describe_show(
    mut draft: ResMut<Draft>,
    show: Single<&Show, OnTable>,
    table: Table,
    pause: Res<Pause>,
    settings: Res<Settings>,
) {
    let (words, speed, is_paused) = (table.words(), settings.speed(), *pause != Pause::Off);
    let stores = Side::BOTH.map(|side| draft.board.sides[side.index()].store);
    let line = show.commentator.telling().map(|it| (Some(it.side), words.big_moment(it)));
    // A screen reader hears of a moment with its move, and not again while the line is up.
    if let News::Turn { story, .. } = &mut draft.news {
        story.extend(BigMoment::latest(table.active.game()).map(|it| words.big_moment(it)));
    }
    let seeds = table.active.position().total_seeds();
    draft.header.show = Some(view::Show { stores, seeds, lead: words.lead(stores), line });
    if is_paused {
        draft.header.caption.insert(0, say!(words, "paused"));
    }
    let (toggle, icon) = match is_paused {
        true => (say!(words, "unpause"), Glyph::Play),
        false => (say!(words, "pause"), Glyph::Pause),
    };
    let speed = Control::new(say!(words, "speed-factor", speed), ShowAction::NextSpeed)
        .spoken_as(say!(words, "speed-spoken", speed));
    draft.toolbar.main = vec![
        Control::new(toggle, ShowAction::TogglePause).icon_only(icon),
        // Its figure is its icon.
        Control { is_icon_only: true, ..speed },
    ];
}
