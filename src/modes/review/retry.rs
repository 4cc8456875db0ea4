//! Playing one move of a reviewed match again, and on from there against the computer.

use bevy::prelude::*;
use mancala_coach::is_free;
use mancala_text::say;

use super::{Reviewing, show};
use crate::{
    frame::Describe,
    modes::{offer::Restart, shelf::StepOut, toolbar::playing_buttons},
    table::{Mode, PutOnTable, Table, Turn},
    ui::{
        Control, Draft,
        view::{Strip, Tone},
    },
};

pub(super) const RETRY: Mode =
    Mode { depth: 2, has_summaries: true, gives_hints: true, ..Mode::named("retry") };

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(back_to_the_review)
        .add_systems(OnExit(RETRY), |mut commands: Commands| commands.remove_resource::<Retrying>())
        .add_systems(Update, describe.run_if(in_state(RETRY)).in_set(Describe::Mode));
}

/// Tries the move at this index again.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Retry(pub usize);

/// The index of the move that is being tried again.
#[derive(Resource)]
struct Retrying(usize);

fn start(retry: On<Retry>, mut commands: Commands, reviewing: If<Res<Reviewing>>) {
    if let Some(referee) = reviewing.played.for_retry(reviewing.played.id(), retry.0) {
        commands.insert_resource(Retrying(retry.0));
        commands.trigger(PutOnTable(referee, RETRY));
    }
}

fn back_to_the_review(
    _: On<StepOut>,
    mut commands: Commands,
    If(retrying): If<Res<Retrying>>,
    reviewing: If<Res<Reviewing>>,
) {
    commands.trigger(show(&reviewing.played, retrying.0 + 1));
}

fn describe(
    mut draft: ResMut<Draft>,
    table: Table,
    reviewing: Res<Reviewing>,
    retrying: Res<Retrying>,
) {
    let (words, index) = (table.words(), retrying.0);
    draft.header.caption =
        vec![say!(words, "trying-again", number = reviewing.number_after(index + 1))];
    draft.strip = advice(&table, &reviewing, index);
    draft.toolbar.main = playing_buttons(&table);
    // Two controls must not share an action, so the way back is on the card or on the toolbar.
    match (table.turn.get(), &mut draft.page) {
        (Turn::MatchOver, Some(card)) => card.footer.extend([
            Control::new(say!(words, "try-again"), Restart),
            Control::new(say!(words, "back-to-review"), StepOut).primary(),
        ]),
        _ => draft.toolbar.main.push(Control::new(say!(words, "review"), StepOut)),
    }
}

/// How the move that is tried compares with the one that was played, and with the best.
fn advice(table: &Table, reviewing: &Reviewing, index: usize) -> Strip {
    let Some(&tried) = table.active.moves().get(index) else {
        return Strip::Advice(task(table, reviewing, index), Tone::Plain);
    };
    let (words, number) = (table.words(), tried.number());
    let cost_of = |pit| reviewing.review.cost_of(index, pit);
    let Some((now, then)) = cost_of(tried).zip(cost_of(reviewing.played.moves()[index])) else {
        return Strip::Advice(say!(words, "retry-unvalued"), Tone::Plain);
    };
    let (proven, seeds) = (now.is_proven(), now.seeds().round());
    if is_free(now) {
        Strip::Advice(say!(words, "retry-is-best", number = number, proven = proven), Tone::Good)
    } else if now.seeds() < then.seeds() {
        Strip::Advice(
            say!(words, "retry-is-better", number = number, proven = proven, seeds = seeds),
            Tone::Plain,
        )
    } else {
        Strip::Advice(
            say!(words, "retry-is-no-better", number = number, proven = proven, seeds = seeds),
            Tone::Bad,
        )
    }
}

fn task(table: &Table, reviewing: &Reviewing, index: usize) -> String {
    let (words, played) = (table.words(), reviewing.played.moves()[index]);
    let task = match reviewing.review.cost(index).filter(|&cost| !is_free(cost)) {
        Some(cost) => {
            say!(
                words,
                "retry-mistake",
                number = played.number(),
                proven = cost.is_proven(),
                seeds = cost.seeds().round()
            )
        }
        None => say!(words, "retry-any-move", number = played.number()),
    };
    // Between two people or two computers, the seats have been given out anew.
    let opponent = table
        .active
        .seat(!played.side())
        .level()
        .filter(|_| reviewing.played.lone_person().is_none());
    let seats = opponent.map(|level| {
        say!(
            words,
            "retry-seats",
            side = words.side(played.side()),
            level = words.level_title(level.id())
        )
    });
    words.sentences([task].into_iter().chain(seats))
}
