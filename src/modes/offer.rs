//! Asks before a match that is under way is left or restarted.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::Referee;
use mancala_text::say;

use crate::{
    language::Language,
    table::{ActiveMatch, Begin, Mode, PutOnTable, Table},
    ui::{AddScreen, Back, Block, Control, Menus, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(ask_or_begin).add_observer(accept).add_observer(restart);
}

/// Begins a match, asking first if another is under way. While it asks, it is the screen.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Offer(pub Referee, pub Occasion);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Restart,
    NewMatch,
    Open,
}

/// The match that was offered has begun.
#[derive(Event)]
pub struct OfferTaken(pub Occasion);

#[derive(Event, Clone, Debug, PartialEq)]
struct Accept;

impl Offer {
    /// Begins the match with no question.
    pub fn take(&self, commands: &mut Commands) {
        commands.trigger(Begin(self.0.clone()));
        commands.trigger(OfferTaken(self.1));
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Restart;

pub fn restart_button(table: &Table) -> Control {
    Control::new(say!(table.words(), "restart"), Restart)
        .with_icon(Glyph::Restart)
        .enabled_if(table.active.can_restart())
}

fn restart(
    _: On<Restart>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
) {
    let restarted = active.restarted(rand::random());
    match mode.is_saved {
        true => commands.trigger(Offer(restarted, Occasion::Restart)),
        false => commands.trigger(PutOnTable(restarted, **mode)),
    }
}

fn ask_or_begin(
    offer: On<Offer>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
) {
    let is_live = active.is_live() && active.has_person() && !active.has_ended();
    match is_live || mode.is_saved && active.is_under_way() {
        true => commands.trigger(Open(offer.clone())),
        false => offer.take(&mut commands),
    }
}

fn accept(_: On<Accept>, mut commands: Commands, menus: Res<Menus>) {
    if let Some(offer) = menus.top::<Offer>() {
        offer.take(&mut commands);
    }
}

fn describe(
    In(Offer(next, question)): In<Offer>,
    language: Res<Language>,
    active: Res<ActiveMatch>,
) -> Page {
    let (words, sows) = (language.words(), next.moves().len());
    let (title, text, yes) = match question {
        Occasion::Restart if next.id() != active.id() => {
            (say!(words, "ask-restart"), say!(words, "match-will-wait"), say!(words, "restart"))
        }
        Occasion::Restart => {
            (say!(words, "ask-restart"), say!(words, "ask-restart-text"), say!(words, "restart"))
        }
        Occasion::NewMatch => {
            (say!(words, "ask-new-match"), say!(words, "match-will-wait"), say!(words, "start"))
        }
        Occasion::Open => {
            let text =
                say!(words, "ask-open-text", game = words.game_name(next.rules()), sows = sows);
            (say!(words, "ask-open"), text, say!(words, "open"))
        }
    };
    Page::new(words, title, PageSize::Narrow, vec![Block::Text(text)]).with_footer([
        Control::new(say!(words, "cancel"), Back),
        Control::new(yes, Accept).primary(),
    ])
}
