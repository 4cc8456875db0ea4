//! A record or a finished match, played back as a show. It changes and saves nothing.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{Command, Referee};
use mancala_text::say;

use crate::{
    frame::Step,
    parts::{
        line::{Line, ShowMove},
        shelf::{Detour, OnTable, Shelf, StepOut},
        show::{describe_show, show},
    },
    table::{
        ActiveMatch, AddMode, Mode, NextTurn, Pause, RecordToExport, Submit, Table, Turn,
        clock_runs,
    },
    ui::{Control, Draft, Layout, Shape},
};

const PLAYBACK: Mode = Mode("playback");

pub(super) fn plugin(app: &mut App) {
    let is_asked = in_state(Turn::Thinking).and_then(clock_runs);
    app.add_observer(|_: On<WatchAgain>, mut commands: Commands| commands.queue(start));
    app.in_mode(PLAYBACK)
        .with(show)
        .add_observer(give_the_turn)
        .add_observer(export_it_whole)
        .add_systems(Update, play_on.run_if(is_asked).in_set(Step::Play))
        .describe((describe_show, describe).chain());
}

/// Plays the match on the table from its start.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct WatchAgain;

/// Whether the table holds a finished match or a record.
pub fn can_watch_again(active: &Referee, shelf: &Shelf) -> bool {
    let is_record = active.source().is_some_and(|it| !it.game().moves().is_empty());
    (active.is_over() || is_record)
        && active.open_moves() > 0
        && active.allows_help()
        && shelf.iter().all(|it| it.mode != PLAYBACK)
}

pub fn watch_again_button(table: &Table) -> Control {
    Control::new(say!(table.words(), "watch-again"), WatchAgain).with_icon(Glyph::Watch)
}

fn start(world: &mut World) {
    let active = Referee::clone(world.resource::<ActiveMatch>());
    if *world.resource::<State<Mode>>() == PLAYBACK {
        world.trigger(ShowMove(0));
        return world.insert_resource(Pause::Off);
    }
    // A mode may have only a part of its match on the table.
    let mut record = RecordToExport(active.to_record());
    world.trigger_ref(&mut record);
    let whole = active.for_study(rand::random(), 0).along(record.0.game().clone());
    world.trigger(Detour(whole.rewound(0), PLAYBACK));
    world.flush();
    world.spawn((Line(whole), DespawnOnExit(PLAYBACK)));
}

/// The last position stays on the table, with no card over it.
fn give_the_turn(
    mut next: On<NextTurn>,
    line: Option<Single<&Line, OnTable>>,
    active: Res<ActiveMatch>,
) {
    if line.is_some_and(|line| line.moves().len() == active.moves().len()) {
        next.turn = Turn::Still;
    } else if next.turn != Turn::RoundOver {
        next.turn = Turn::Thinking;
    }
}

fn play_on(mut commands: Commands, line: Single<&Line, OnTable>, active: Res<ActiveMatch>) {
    if let Some(&pit) = line.moves().get(active.moves().len()) {
        commands.trigger(Submit(Command::Answer(pit)));
    }
}

fn export_it_whole(mut record: On<RecordToExport>, line: Single<&Line, OnTable>) {
    record.0 = line.to_record();
}

fn describe(
    mut draft: ResMut<Draft>,
    table: Table,
    line: Single<&Line, OnTable>,
    layout: Res<Layout>,
) {
    let (words, active, told) = (table.words(), &table.active, table.told_moves());
    let mover = active.moves()[..told].last().map_or(active.near_side(), |pit| pit.side());
    draft.header.last_move = words.record_comment(told).map(|comment| (mover, comment));
    let progress = say!(words, "playback-progress", shown = told, moves = line.moves().len());
    draft.header.caption.pop();
    draft.header.caption.push(progress);
    if *table.turn == Turn::Still {
        let ending = match active.source().filter(|it| it.game() == active.game()) {
            _ if active.position().is_over() => Some(words.result(active.position().score())),
            record => record.and_then(|it| words.recorded_result(it)),
        };
        let ending = ending.unwrap_or_else(|| say!(words, "playback-ends"));
        draft.header.status.clone_from(&ending);
        if let Some(show) = &mut draft.header.show {
            show.line = Some((active.result().flatten(), ending));
        }
        draft.toolbar.main = vec![watch_again_button(&table).with_icon(Glyph::Restart)];
    }
    // Only a wide window has a corner for the way out.
    let leave = Control::new(say!(words, "leave"), StepOut).icon_only(Glyph::Decline);
    draft.toolbar.main.extend((layout.shape != Shape::Wide).then_some(leave));
}
