//! The buttons that lead from the table to other screens.

use bevy::prelude::*;
use mancala_text::say;

use super::{help::Help, main_menu::MainMenu, new_match::NewMatch};
use crate::{
    frame::Describe,
    modes::review::StartReview,
    table::{Scoreboard, Table, Turn},
    ui::{Control, Draft, Layout, Shape},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_to_the_toolbar, add_to_the_last_card).in_set(Describe::Screens));
}

fn add_to_the_toolbar(mut draft: ResMut<Draft>, table: Table, layout: Res<Layout>) {
    let words = table.words();
    let menu = Control::opens(say!(words, "menu"), MainMenu);
    match layout.shape {
        Shape::Wide => {
            draft.toolbar.corner = vec![Control::opens(say!(words, "help"), Help::default()), menu]
        }
        Shape::Low | Shape::Tall => draft.toolbar.main.push(menu),
    }
}

fn add_to_the_last_card(mut draft: ResMut<Draft>, table: Table) {
    let (Turn::MatchOver, 0, Some(card)) = (table.turn.get(), table.mode.depth, &mut draft.page)
    else {
        return;
    };
    let (words, is_own) = (table.words(), table.mode.is_saved);
    let has_rounds = table.active.rules().rounds.is_some();
    let buttons = [
        (is_own && has_rounds).then(|| Control::opens(say!(words, "rounds"), Scoreboard)),
        is_own.then(|| Control::new(say!(words, "review"), StartReview::OfTable)),
        Some(Control::opens(say!(words, "new-match"), NewMatch)),
    ];
    card.footer.splice(..0, buttons.into_iter().flatten());
}
