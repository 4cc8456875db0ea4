//! Asks before a match that is under way is left or restarted.

use bevy::prelude::*;
use mancala_referee::Referee;
use mancala_text::say;

use crate::{
    language::Language,
    table::{ActiveMatch, PlayMatch},
    ui::{AddScreen, Back, Block, Control, Menus, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(ask_or_play).add_observer(accept);
}

/// Plays a match, asking first if another is under way. While it asks, it is the screen.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct AskToPlay(pub Referee, pub Source);

/// Where the next match comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Restart,
    NewMatch,
    /// A link, a record or a position.
    Opened,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Yes;

impl AskToPlay {
    /// Plays the match with no question.
    pub fn play(self, commands: &mut Commands) {
        commands.trigger(PlayMatch(self.0));
        if self.1 == Source::Opened {
            commands.trigger(MatchOpened);
        }
    }
}

/// The match on the table is about to be left. Its mode may observe this to have the player asked.
#[derive(Event, Default)]
pub struct Leaving {
    pub is_under_way: bool,
}

/// The match on the table has just come from a link, a record or a position.
#[derive(Event)]
pub struct MatchOpened;

fn ask_or_play(ask: On<AskToPlay>, mut commands: Commands) {
    let ask = ask.clone();
    commands.queue(|world: &mut World| {
        let mut leaving = Leaving::default();
        world.trigger_ref(&mut leaving);
        if leaving.is_under_way {
            world.trigger(Open(ask))
        } else {
            ask.play(&mut world.commands())
        }
    });
}

fn accept(_: On<Yes>, mut commands: Commands, menus: Res<Menus>) {
    if let Some(asked) = menus.top::<AskToPlay>() {
        asked.clone().play(&mut commands);
    }
}

fn describe(
    In(AskToPlay(next, source)): In<AskToPlay>,
    language: Res<Language>,
    active: Res<ActiveMatch>,
) -> Page {
    let (words, sows) = (language.words(), next.moves().len());
    let (title, yes) = match source {
        Source::Restart => (say!(words, "ask-restart"), say!(words, "restart")),
        Source::NewMatch => (say!(words, "ask-new-match"), say!(words, "start")),
        Source::Opened => (say!(words, "ask-open"), say!(words, "open")),
    };
    let text = match source {
        Source::Restart if next.id() == active.id() => say!(words, "ask-restart-text"),
        Source::Restart | Source::NewMatch => say!(words, "match-will-wait"),
        Source::Opened => say!(words, "ask-open-text", game = words.game_name(next.rules()), sows),
    };
    Page::new(words, title, PageSize::Narrow, vec![Block::Text(text)])
        .with_footer([Control::new(say!(words, "cancel"), Back), Control::new(yes, Yes).primary()])
}
