//! What a review shows round the board: its card, its buttons, its graph and its list of moves.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::Severity;
use mancala_text::say;

use super::{
    REVIEW, ReturnToMatch, Reviewing, cards,
    graph::graph,
    report::ReportTab,
    story::{NextMoment, Part, Story},
    variations,
};
use crate::{
    language::Language,
    parts::{
        move_list::{Listing, MoveLister},
        values::show_values,
    },
    table::{AddMode, Table},
    ui::{Control, Draft, Kind, Layout, News, view::Graph},
};

pub(super) fn plugin(app: &mut App) {
    let values = show_values::<Reviewing>
        .run_if(|story: Query<&Story>| story.iter().any(|it| it.part == Part::Moves));
    app.in_mode(REVIEW)
        .describe((values, describe_card, describe_graph, describe_buttons, describe_list).chain());
}

fn describe_card(mut draft: ResMut<Draft>, table: Table, review: Single<(&Reviewing, &Story)>) {
    let (reviewing, story) = *review;
    cards::write(&mut draft.header, &table, reviewing, story);
    // The values keep changing, so only a step to another move is news, or the final summary.
    let is_final = story.part != Part::Moves && reviewing.review.progress().finished;
    if !table.turn.is_changed() && !table.active.is_changed() && !is_final {
        draft.news = News::Nothing;
    }
}

/// A long match's graph is too much work to make afresh for every frame.
fn describe_graph(
    mut draft: ResMut<Draft>,
    table: Table,
    language: Res<Language>,
    review: Single<(Ref<Reviewing>, Ref<Story>)>,
    mut kept: Local<Option<Graph>>,
) {
    let (reviewing, story) = &*review;
    let changes = [
        table.active.is_changed(),
        reviewing.is_changed(),
        story.is_changed(),
        language.is_changed(),
    ];
    kept.take_if(|_| changes.contains(&true));
    let graph = kept.get_or_insert_with(|| graph(&table, reviewing, story));
    draft.header.card.get_or_insert_default().graph = Some(graph.clone());
}

fn describe_buttons(
    mut draft: ResMut<Draft>,
    table: Table,
    review: Single<(&Reviewing, &Story)>,
    layout: Res<Layout>,
) {
    let (words, (reviewing, story), draft) = (table.words(), *review, &mut *draft);
    let report = Control::opens(say!(words, "report"), ReportTab::Mistakes);
    // The narrowest phones need the corner for the card's title.
    let is_narrow = layout.canvas.x < 360.0;
    let place = if is_narrow { &mut draft.toolbar.main } else { &mut draft.toolbar.corner };
    place.push(report.icon_only(Glyph::Report));
    let card = draft.header.card.get_or_insert_default();
    if story.part != Part::Moves {
        let begin = Control::new(say!(words, "review-begin"), NextMoment).with_icon(Glyph::Play);
        let row = if layout.has_column {
            card.choices.insert(Vec::new())
        } else {
            &mut draft.toolbar.main
        };
        return row.push(begin.primary().enabled_if(story.part == Part::Summary));
    }
    let onwards = if reviewing.showing.is_none() && reviewing.is_exploring(table.active.game()) {
        Control::new(say!(words, "return"), ReturnToMatch).spoken_as(say!(words, "return-spoken"))
    } else if story.untold().next().is_some() {
        Control::new(say!(words, "review-next"), NextMoment)
            .spoken_as(say!(words, "review-next-spoken"))
    } else {
        Control::new(say!(words, "review-finish"), NextMoment)
    };
    let has_main = card.choices.iter().flatten().any(|it| it.kind == Kind::Primary);
    let [back, forward] = card.graph.as_ref().expect("it is described first").steps.clone();
    draft.toolbar.main.extend([back, onwards.primary_if(!has_main), forward]);
}

fn describe_list(
    mut draft: ResMut<Draft>,
    table: Table,
    reviewing: Single<&Reviewing>,
    lister: MoveLister,
) {
    let (words, game, review) = (table.words(), table.active.game(), &reviewing.review);
    let note = |index| {
        let (severity, seeds) = (review.severity(index)?, review.cost(index)?.seeds().round());
        Some(match severity {
            _ if review.deciding_move() == Some(index) => {
                say!(words, "listed-deciding-move", seeds)
            }
            Severity::Mistake => say!(words, "listed-mistake", seeds),
            Severity::Inaccuracy => say!(words, "listed-inaccuracy", seeds),
        })
    };
    let played = &reviewing.played;
    let listing = Listing::of(words.of(played), played.game(), reviewing.shared_moves(game));
    let variations = variations::buttons(words, &reviewing, game);
    lister.list(&mut draft, Listing { note: &note, variations, ..listing });
}
