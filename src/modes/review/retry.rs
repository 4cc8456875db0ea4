//! Playing one move of a reviewed match again, and on from there against the computer.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::is_free;
use mancala_text::say;

use super::Reviewing;
use crate::{
    parts::{
        annotations::Annotations,
        hint::hints,
        line::ShowMove,
        shelf::{Detour, StepOut},
        toolbar::{Restart, playing_buttons, restart_at_once},
    },
    table::{AddMode, Mark, Mode, NextEnding, Route, Table, computer, summaries},
    ui::{
        Control,
        view::{Card, Tone},
    },
};

const RETRY: Mode = Mode("retry");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(go_on);
    app.in_mode(RETRY)
        .with(computer)
        .with(summaries)
        .with(hints)
        .add_observer(restart_at_once)
        .describe(describe);
}

/// Tries the move at this index again.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Retry(pub usize);

/// Tries the next of the player's mistakes, and after the last the first.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct NextMistake;

#[derive(Component)]
struct Retrying {
    /// The index of the move that is being tried again.
    index: usize,
    /// That, and those that were tried before it since the review was left.
    tried: Vec<usize>,
}

fn start(
    retry: On<Retry>,
    mut commands: Commands,
    reviewing: Single<&Reviewing>,
    earlier: Option<Single<&Retrying>>,
) {
    let index = retry.0;
    if let Some(referee) = reviewing.played.for_retry(reviewing.played.id(), index) {
        let tried = earlier.iter().flat_map(|it| &it.tried).copied().chain([index]).collect();
        if earlier.is_some() {
            commands.trigger(StepOut);
        }
        // The review waits at this move.
        commands.trigger(ShowMove(index));
        commands.trigger(Detour(referee, RETRY));
        commands.spawn((Retrying { index, tried }, DespawnOnExit(RETRY)));
    }
}

fn go_on(
    _: On<NextMistake>,
    mut commands: Commands,
    reviewing: Single<&Reviewing>,
    retrying: Single<&Retrying>,
) {
    if let Some(index) = reviewing.next_mistake(&retrying.tried) {
        commands.trigger(Retry(index));
    }
}

fn describe(
    mut board: Annotations,
    mut ending: ResMut<NextEnding>,
    table: Table,
    reviewing: Single<&Reviewing>,
    retrying: Single<&Retrying>,
) {
    let (words, game, index) = (table.words(), table.active.game(), retrying.index);
    let is_a_fault = reviewing.review.severity(index).is_some();
    if is_a_fault && game.moves().len() == index && !board.has_preview() {
        board.mark(Mark::path(Route::Mistake, game, reviewing.played.moves()[index]));
    }
    let (draft, mistakes) = (&mut *board.draft, reviewing.own_mistakes());
    let place = mistakes.iter().position(|&it| it == index).filter(|_| mistakes.len() > 1);
    let place =
        place.map(|at| say!(words, "which-mistake", number = at + 1, mistakes = mistakes.len()));
    let trying = say!(words, "trying-again", number = reviewing.number_after(index + 1));
    draft.header.caption = [trying].into_iter().chain(place).collect();
    let (text, tone) = advice(&table, &reviewing, index);
    draft.header.card = Some(Card { text, tone, ..default() });
    draft.toolbar.main = playing_buttons(&table);
    if reviewing.next_mistake(&retrying.tried).is_some() {
        let next = Control::new(say!(words, "next-mistake"), NextMistake).with_icon(Glyph::Skip);
        let next = next.spoken_as(say!(words, "next-mistake-spoken"));
        draft.toolbar.main.push(next.primary_if(tone == Tone::Good));
    }
    draft.toolbar.back = Some(Control::new(say!(words, "review"), StepOut));
    if let Some(ending) = ending.0.as_mut() {
        ending.lead_with(Control::new(say!(words, "try-again"), Restart).with_icon(Glyph::Restart));
        ending.lead_with(
            Control::new(say!(words, "back-to-review"), StepOut).with_icon(Glyph::Analyse),
        );
    }
}

/// How the move that is tried compares with the one that was played, and with the best.
fn advice(table: &Table, reviewing: &Reviewing, index: usize) -> (String, Tone) {
    let Some(&tried) = table.active.moves().get(index) else {
        return (task(table, reviewing, index), Tone::Plain);
    };
    let (words, sown) = (reviewing.words_at(table.words(), index), tried);
    let cost_of = |pit| reviewing.review.cost_of(index, pit);
    let Some((now, then)) = cost_of(tried).zip(cost_of(reviewing.played.moves()[index])) else {
        return (say!(words, "retry-unvalued"), Tone::Plain);
    };
    let (proven, seeds) = (now.is_proven(), now.seeds().round());
    let (advice, tone) = match now.seeds() < then.seeds() {
        _ if is_free(now) => (say!(words, "retry-is-best", sown, proven), Tone::Good),
        true => (say!(words, "retry-is-better", sown, proven, seeds), Tone::Plain),
        false => (say!(words, "retry-is-no-better", sown, proven, seeds), Tone::Bad),
    };
    (advice, tone)
}

fn task(table: &Table, reviewing: &Reviewing, index: usize) -> String {
    let (words, sown) = (reviewing.words_at(table.words(), index), reviewing.played.moves()[index]);
    let side = sown.side();
    let task = match reviewing.review.cost(index).filter(|&cost| !is_free(cost)) {
        Some(cost) => {
            let (proven, seeds) = (cost.is_proven(), cost.seeds().round());
            say!(words, "retry-mistake", sown, proven, seeds)
        }
        None => say!(words, "retry-any-move", sown),
    };
    // Between two people or two computers, the seats have been given out anew.
    let is_reseated = reviewing.played.lone_person().is_none();
    let level = words.level_of(!side).filter(|_| is_reseated);
    let seats = level.map(|level| say!(words, "retry-seats", side = words.side(side), level));
    words.sentences([task].into_iter().chain(seats))
}
