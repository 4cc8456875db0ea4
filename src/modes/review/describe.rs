//! What a review shows: its buttons, each pit's value, and its remark on the last move.

use bevy::prelude::*;
use mancala_text::say;

use super::{
    REVIEW, Reviewing, Steer, graph::graph, report::ReportTab, retry::Retry, valuing::Valuing,
};
use crate::{
    frame::Describe,
    language::Language,
    modes::shelf::done_button,
    table::{Mark, NextMarks, Table, Turn},
    ui::{
        Control, Draft, Menus, News,
        view::{Graph, Strip},
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (describe_header, describe_toolbar, describe_values, describe_graph);
    app.add_systems(Update, systems.run_if(in_state(REVIEW)).in_set(Describe::Mode));
}

fn describe_header(
    mut draft: ResMut<Draft>,
    table: Table,
    reviewing: Res<Reviewing>,
    valuing: Res<Valuing>,
) {
    let (words, game, told) = (table.words(), table.active.game(), table.told_moves());
    let number = reviewing.number_after(reviewing.shared_moves(game));
    draft.header.caption = match reviewing.is_exploring(game) {
        true => vec![say!(words, "exploring-from", number = number)],
        false => vec![
            table.round().unwrap_or_else(|| say!(words, "review")),
            say!(words, "which-move", number = number, last = reviewing.number_after(usize::MAX)),
        ],
    };
    if let (Turn::Waiting, Some(value)) = (table.turn.get(), valuing.value(&reviewing, game)) {
        draft.header.status = words.outlook(value);
    }
    let last = told.checked_sub(1).filter(|&index| index < reviewing.shared_moves(game));
    let remark = last.map(|index| {
        let name = words.name_of(game.moves()[index].side());
        say!(words, "remark-on-move", name = name, remark = words.remark(&reviewing.review, index))
    });
    match &remark {
        Some(remark) => {
            draft.header.detail =
                words.sentences([remark.clone()].into_iter().chain(table.comment(told)))
        }
        None if draft.header.detail.is_empty() => {
            draft.header.detail = say!(words, "review-first-words")
        }
        None => {}
    }
    // The values keep changing, so only a step to another move is news.
    match &mut draft.news {
        _ if !table.turn.is_changed() && !table.active.is_changed() => draft.news = News::Nothing,
        News::Turn { story, .. } => story.extend(remark),
        News::Nothing | News::Only(_) => {}
    }
}

fn describe_toolbar(mut draft: ResMut<Draft>, table: Table, reviewing: Res<Reviewing>) {
    let (words, shown) = (table.words(), table.active.moves().len());
    let (is_exploring, last) =
        (reviewing.is_exploring(table.active.game()), shown.saturating_sub(1));
    let by_a_person =
        table.active.moves().last().is_some_and(|it| table.active.seat(it.side()).is_person());
    draft.toolbar.main = vec![
        Control::new("←", Steer::Back)
            .spoken_as(say!(words, "previous-move"))
            .enabled_if(shown > 0),
        Control::new("→", Steer::Forward)
            .spoken_as(say!(words, "next-move"))
            .enabled_if(!is_exploring && shown < reviewing.played.moves().len()),
        Control::opens(say!(words, "report"), ReportTab::Mistakes),
        match is_exploring {
            true => Control::new(say!(words, "return"), Steer::Return)
                .spoken_as(say!(words, "return-spoken")),
            false => Control::new(say!(words, "try-again"), Retry(last))
                .spoken_as(say!(words, "try-again-spoken"))
                .enabled_if(shown > 0 && reviewing.played.can_retry(last))
                .primary_if(by_a_person && reviewing.review.mistakes().contains(&last)),
        },
        done_button(words),
    ];
}

fn describe_values(
    mut draft: ResMut<Draft>,
    mut marks: ResMut<NextMarks>,
    table: Table,
    menus: Res<Menus>,
    reviewing: Res<Reviewing>,
    valuing: Res<Valuing>,
) {
    let (words, verdicts) = (table.words(), valuing.verdicts(&reviewing, table.active.game()));
    for verdict in verdicts.iter().filter(|_| *table.turn == Turn::Waiting && !menus.is_open()) {
        marks.push(Mark::Worth(verdict.pit, verdict.value, verdict.value == verdicts[0].value));
        if let Some(control) = draft.board.pit_mut(verdict.pit) {
            control.label = words.commas([control.label.clone(), words.worth(verdict.value)]);
        }
    }
}

/// A long match's graph is too much work to make afresh for every frame.
fn describe_graph(
    mut draft: ResMut<Draft>,
    table: Table,
    language: Res<Language>,
    reviewing: Res<Reviewing>,
    mut kept: Local<Option<Graph>>,
) {
    kept.take_if(|_| table.active.is_changed() || reviewing.is_changed() || language.is_changed());
    draft.strip = Strip::Graph(kept.get_or_insert_with(|| graph(&table, &reviewing)).clone());
}
