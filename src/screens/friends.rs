//! The ways to play with a friend.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_text::say;

use super::{
    here::Here,
    invite::{Invite, Inviting, LookForTheServer},
    lobby::Lobby,
    open::ways_to_open,
    tournament::TournamentPage,
};
use crate::{
    language::Language,
    saves::Tickets,
    ui::{AddScreen, Block, Control, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(|_: On<Open<Friends>>, mut commands: Commands| {
        commands.trigger(LookForTheServer)
    });
}

#[derive(Clone, Debug, PartialEq)]
pub struct Friends;

fn describe(
    _: In<Friends>,
    language: Res<Language>,
    inviting: Res<Inviting>,
    lobby: Res<Lobby>,
    tickets: Res<Tickets>,
) -> Page {
    let words = language.words();
    let live = match inviting.may_be_live() {
        true => say!(words, "play-live-line"),
        false => say!(words, "site-has-no-server"),
    };
    let doors = Block::Doors(vec![
        Control::opens(say!(words, "play-here"), Here)
            .with_second_line(words, say!(words, "play-here-line"))
            .with_icon(Glyph::Friend),
        Control::opens(say!(words, "play-live"), Invite::Live)
            .with_second_line(words, live)
            .with_icon(Glyph::Globe)
            .enabled_if(inviting.may_be_live()),
        Control::opens(say!(words, "by-link"), Invite::ByLink)
            .with_second_line(words, say!(words, "by-link-line"))
            .with_icon(Glyph::Link),
        Control::opens(say!(words, "tournament"), TournamentPage::Create)
            .with_second_line(words, say!(words, "tournament-line"))
            .with_icon(Glyph::Trophy)
            .enabled_if(inviting.may_be_live()),
    ]);
    let blocks = [vec![doors], lobby.blocks(words, &tickets), ways_to_open(words).into()].concat();
    Page::new(words, say!(words, "friends"), PageSize::Narrow, blocks)
}
