//! A match played by link: the friend's turn is played again, and one button sends the reply.

use std::collections::VecDeque;

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::Command;
use mancala_rules::Pit;
use mancala_text::say;

use crate::{
    frame::{Describe, Step},
    modes::{
        hint::hint_button,
        offer::{Occasion, OfferTaken},
        shelf::{StepOut, Visit},
    },
    table::{ActiveMatch, Export, Mode, SnapTable, Submit, Table, TableAction, Turn, clock_runs},
    ui::{Control, Draft, Kind},
};

/// The match itself waits on the shelf, already saved with the whole turn.
const REPLAY: Mode = Mode { depth: 1, is_judged: true, is_untraced: true, ..Mode::named("replay") };

pub(super) fn plugin(app: &mut App) {
    let is_asked = in_state(REPLAY).and_then(in_state(Turn::Judging)).and_then(clock_runs);
    app.add_observer(replay)
        .add_observer(skip.run_if(in_state(REPLAY)))
        .add_systems(OnExit(REPLAY), |mut commands: Commands| commands.remove_resource::<Unshown>())
        .add_systems(Update, play_on.run_if(is_asked).in_set(Step::Play))
        .add_systems(Update, describe.run_if(in_state(REPLAY)).in_set(Describe::Mode));
}

#[derive(Resource)]
struct Unshown(VecDeque<Pit>);

fn replay(taken: On<OfferTaken>, mut commands: Commands, active: Res<ActiveMatch>) {
    let (Occasion::Open, Some(own)) = (taken.0, active.own_side()) else {
        return;
    };
    let seen = active.moves().iter().rposition(|pit| pit.side() == own).map_or(0, |last| last + 1);
    let unshown = &active.moves()[seen..];
    // A choice that is still secret has nothing to show.
    if unshown.len() > usize::from(active.hidden_choice().is_some()) {
        commands.insert_resource(Unshown(unshown.iter().copied().collect()));
        let referee = active.rewound(seen);
        commands.trigger(Visit { referee, mode: REPLAY, returns_to_menu: false });
    }
}

fn play_on(mut commands: Commands, mut unshown: ResMut<Unshown>) {
    match unshown.0.pop_front() {
        Some(pit) => commands.trigger(Submit(Command::Answer(pit))),
        None => commands.trigger(StepOut),
    }
}

/// Whatever is asked of the table, it goes to the end of the turn instead.
fn skip(_: On<TableAction>, mut unshown: ResMut<Unshown>, mut commands: Commands) {
    unshown.0.clear();
    commands.trigger(SnapTable { after_move: false });
}

fn describe(mut draft: ResMut<Draft>, table: Table) {
    let words = table.words();
    draft.header.caption = vec![say!(words, "replaying")];
    draft.toolbar.main =
        vec![Control::new(say!(words, "skip"), TableAction::Skip).with_icon(Glyph::Skip)];
}

pub(super) fn offer_to_send(mut draft: ResMut<Draft>, table: Table) {
    if !table.active.awaits_sending() || table.is_sowing() {
        return;
    }
    let (words, hint) = (table.words(), hint_button(&table));
    let send = Control::new(say!(words, "send"), Export::SendLink)
        .with_icon(Glyph::Send)
        .spoken_as(say!(words, "send-spoken"))
        .primary();
    match (&mut draft.page, table.turn.get()) {
        (Some(card), Turn::MatchOver) => {
            card.footer.iter_mut().for_each(|control| control.kind = Kind::Button);
            card.footer.push(send);
        }
        _ => {
            draft.header.urgent.get_or_insert(say!(words, "send-your-turn"));
            let place = draft.toolbar.main.iter_mut().find(|it| it.action == hint.action);
            *place.expect("the toolbar has a hint button") = send;
        }
    }
}
