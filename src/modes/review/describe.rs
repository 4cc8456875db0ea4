//! What a review shows: its buttons, its graph, its list of moves, and its remarks.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::say;

use super::{
    REVIEW, ReturnToMatch, Reviewing,
    graph::graph,
    mistakes::ShowLine,
    retry::{NextMistake, Retry},
    variations,
};
use crate::{
    language::Language,
    parts::move_list::{Listing, MoveLister},
    table::{AddMode, Table},
    ui::{Control, Draft, Layout, News, Shape, view::Graph},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (describe_header, describe_toolbar, describe_graph, describe_list);
    app.in_mode(REVIEW).describe(systems.chain());
}

fn describe_header(mut draft: ResMut<Draft>, table: Table, reviewing: Single<&Reviewing>) {
    let (words, game, told) = (table.words(), table.active.game(), table.told_moves());
    draft.header.caption = caption(&table, &reviewing);
    let coming = reviewing.coming_mistake(game).filter(|_| !table.is_sowing());
    let last = told.checked_sub(1).filter(|&index| index < reviewing.shared_moves(game));
    let index = coming.or(last.filter(|_| reviewing.showing.is_none()));
    let remark = index.map(|index| {
        let name = words.name(&reviewing.played.who_played(index));
        say!(words, "remark-on-move", name, remark = words.remark(&reviewing.review, index))
    });
    match &remark {
        Some(remark) => {
            draft.header.detail =
                words.sentences([remark.clone()].into_iter().chain(words.record_comment(told)))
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

fn caption(table: &Table, reviewing: &Reviewing) -> Vec<String> {
    let (words, game) = (table.words(), table.active.game());
    let number_of = |index: usize| reviewing.number_after(index + 1);
    let number = reviewing.number_after(reviewing.shared_moves(game));
    let place = match (reviewing.showing, reviewing.coming_mistake(game)) {
        (Some((index, ShowLine::Punishment)), _) => {
            say!(words, "showing-punishment", number = number_of(index))
        }
        (Some((index, ShowLine::BetterLine)), _) => {
            say!(words, "showing-better-line", number = number_of(index))
        }
        (None, Some(index)) => say!(words, "before-move", number = number_of(index)),
        _ if reviewing.is_exploring(game) => say!(words, "exploring-from", number),
        _ => say!(words, "which-move", number, last = reviewing.number_after(usize::MAX)),
    };
    vec![table.round().unwrap_or_else(|| say!(words, "review")), place]
}

fn describe_toolbar(
    mut draft: ResMut<Draft>,
    table: Table,
    reviewing: Single<&Reviewing>,
    layout: Res<Layout>,
) {
    let (words, game, short) = (table.words(), table.active.game(), layout.shape != Shape::Wide);
    let (subject, buttons) = (
        reviewing.subject(game),
        draft.header.card.get_or_insert_default().choices.insert(Vec::new()),
    );
    let is_mistake = subject.is_some_and(|index| reviewing.is_mistake(index));
    if is_mistake {
        buttons.extend([
            Control::new(say!(words, "punishment", short), ShowLine::Punishment)
                .with_icon(Glyph::Play)
                .spoken_as(say!(words, "punishment-spoken")),
            Control::new(say!(words, "better-line", short), ShowLine::BetterLine)
                .with_icon(Glyph::Hint)
                .spoken_as(say!(words, "better-line-spoken")),
        ]);
    }
    buttons.push(match reviewing.is_exploring(game) || reviewing.showing.is_some() {
        true => Control::new(say!(words, "return"), ReturnToMatch)
            .with_icon(Glyph::Undo)
            .spoken_as(say!(words, "return-spoken")),
        false => Control::new(say!(words, "try-again"), Retry(subject.unwrap_or(0)))
            .with_icon(Glyph::Restart)
            .spoken_as(say!(words, "try-again-spoken"))
            .enabled_if(subject.is_some_and(|index| reviewing.played.can_retry(index)))
            .primary_if(is_mistake),
    });
    draft.toolbar.main.extend(NextMistake::button(words, &reviewing, subject.as_slice(), short));
}

/// A long match's graph is too much work to make afresh for every frame.
fn describe_graph(
    mut draft: ResMut<Draft>,
    table: Table,
    language: Res<Language>,
    reviewing: Single<Ref<Reviewing>>,
    layout: Res<Layout>,
    mut kept: Local<Option<Graph>>,
) {
    let looks_different = language.is_changed() || layout.is_changed();
    kept.take_if(|_| table.active.is_changed() || reviewing.is_changed() || looks_different);
    let short = layout.shape != Shape::Wide;
    let graph = kept.get_or_insert_with(|| graph(&table, &reviewing, short));
    draft.toolbar.main.insert(0, graph.steps[0].clone());
    draft.toolbar.main.push(graph.steps[1].clone());
    let report = Control::opens(say!(table.words(), "report"), super::report::ReportTab::Mistakes);
    draft.toolbar.corner.push(report.with_icon(Glyph::Report));
    draft.header.card.get_or_insert_default().graph = Some(graph.clone());
}

fn describe_list(
    mut draft: ResMut<Draft>,
    table: Table,
    reviewing: Single<&Reviewing>,
    lister: MoveLister,
) {
    let (words, game, review) = (table.words(), table.active.game(), &reviewing.review);
    let note = |index| {
        let seeds = review.cost(index).filter(|_| reviewing.is_mistake(index))?.seeds().round();
        Some(match review.deciding_move() == Some(index) {
            true => say!(words, "listed-deciding-move", seeds),
            false => say!(words, "listed-mistake", seeds),
        })
    };
    let played = &reviewing.played;
    let listing = Listing::of(words.of(played), played.game(), reviewing.shared_moves(game));
    let variations = variations::buttons(words, &reviewing, game);
    lister.list(&mut draft, Listing { note: &note, variations, ..listing });
}
