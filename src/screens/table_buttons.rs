//! The buttons that lead from the table to other screens.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::say;

use super::{home::home_button, main_menu::MainMenu};
use crate::{
    frame::Describe,
    modes::{
        demo::DEMO,
        play::PLAY,
        review::{StartReview, can_review},
    },
    parts::shelf::{Shelf, StepOut},
    table::{Mode, Table, Turn},
    ui::{Block, Control, Draft, Kind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (add_to_the_last_card, add_to_the_toolbar).chain().in_set(Describe::Screens),
    );
}

fn add_to_the_toolbar(mut draft: ResMut<Draft>, table: Table, shelf: Res<Shelf>) {
    let words = table.words();
    let leave = Control::new(say!(words, "leave"), StepOut);
    let way_out = if shelf.is_empty() { home_button(words) } else { leave };
    // Two controls must not share an action.
    let mut others = draft.page.iter().flat_map(|card| &card.footer).chain(&draft.toolbar.main);
    let way_out = others.all(|it| it.action != way_out.action).then_some(way_out);
    draft.toolbar.back = draft.toolbar.back.take().or(way_out).map(|it| it.with_icon(Glyph::Back));
    draft.toolbar.corner.push(Control::opens(say!(words, "menu"), MainMenu).with_icon(Glyph::Menu));
}

fn add_to_the_last_card(
    mut draft: ResMut<Draft>,
    table: Table,
    mode: Res<State<Mode>>,
    shelf: Res<Shelf>,
) {
    let (Turn::MatchOver, true, Some(card)) = (table.turn.get(), shelf.is_empty(), &mut draft.page)
    else {
        return;
    };
    let (words, active) = (table.words(), &table.active);
    let review = Control::new(say!(words, "review"), StartReview::OfTable).with_icon(Glyph::Report);
    let has_lost =
        active.lone_person().is_some_and(|person| active.result() == Some(Some(!person)));
    // After a live match, the friend is waiting to hear about a rematch.
    let has_lost = has_lost && *mode == PLAY;
    if has_lost {
        card.blocks.push(Block::Note(say!(words, "after-a-loss")));
        card.footer.iter_mut().for_each(|control| control.kind = Kind::Button);
    }
    let review = (can_review(active, &shelf) && *mode != DEMO).then(|| review.primary_if(has_lost));
    let ways_out = [home_button(words)].into_iter().chain(review);
    let missing: Vec<_> =
        ways_out.filter(|way| card.footer.iter().all(|it| it.action != way.action)).collect();
    card.footer.splice(..0, missing);
}
