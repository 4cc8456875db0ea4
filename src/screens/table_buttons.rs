//! The buttons that lead from the table to other screens.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::say;

use super::{home::home_button, main_menu::MainMenu};
use crate::{
    frame::Describe,
    modes::{demo::DEMO, play::PLAY, review::review_button},
    parts::shelf::{Shelf, StepOut},
    table::{Mode, NextEnding, Table},
    ui::{Control, Draft},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (offer_the_review, add_to_the_toolbar).in_set(TableButtons).in_set(Describe::Screens),
    );
}

/// What comes before this may choose another way out, or an ending's main button.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct TableButtons;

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

fn offer_the_review(
    mut next: ResMut<NextEnding>,
    table: Table,
    mode: Res<State<Mode>>,
    shelf: Res<Shelf>,
) {
    let (words, active) = (table.words(), &table.active);
    let review = review_button(&table, &shelf).filter(|_| *mode != DEMO);
    let Some((ending, review)) = next.0.as_mut().zip(review) else { return };
    let has_lost =
        active.lone_person().is_some_and(|person| active.result() == Some(Some(!person)));
    // After a live match, the friend is waiting to hear about a rematch.
    if has_lost && *mode == PLAY {
        ending.news = Some(say!(words, "ending-after-a-loss"));
        ending.lead_with(review);
    } else {
        ending.buttons.insert(ending.buttons.len().min(1), review);
    }
}
