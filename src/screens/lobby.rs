//! The invitations that their hosts have opened to anyone on the server.

use std::time::Duration;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use mancala_art::Glyph;
use mancala_referee::live::{Invitation, OpenMatch, client::Client};
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use super::{friends::Friends, invitation::AcceptInvitation, invite::Inviting};
use crate::{
    frame::Step,
    platform::{self, EventSender, Http},
    saves::Tickets,
    settings::Settings,
    ui::{Block, Control, Menus},
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Menus>.or_eager(resource_changed::<Inviting>);
    app.init_resource::<Lobby>()
        .add_observer(|listed: On<Listed>, mut lobby: ResMut<Lobby>| {
            lobby.entries.clone_from(&listed.0)
        })
        .add_systems(Update, watch.run_if(has_changed).in_set(Step::Play));
}

const ASK_EVERY: Duration = Duration::from_secs(4);
const MOST_SHOWN: usize = 20;

#[derive(Resource, Default)]
pub struct Lobby {
    entries: Vec<Entry>,
    asking: Option<Task<()>>,
}

/// With its rules if the game is built in, so that it is named in the player's language.
type Entry = (Invitation, OpenMatch, Option<Ruleset>);

#[derive(Event)]
struct Listed(Vec<Entry>);

/// The server is asked only while the list is in sight.
fn watch(
    mut lobby: ResMut<Lobby>,
    (menus, inviting, settings): (Res<Menus>, Res<Inviting>, Res<Settings>),
    sender: Res<EventSender>,
) {
    let is_wanted = menus.top::<Friends>().is_some() && inviting.may_be_live();
    let Some(server) = settings.server().filter(|_| is_wanted) else { return *lobby = default() };
    let sender = sender.clone();
    let ask = async move {
        let client = Client::new(Http, server.clone());
        let entry = |open: OpenMatch| {
            let rules = Ruleset::all_built_in().find(|rules| rules.name == open.game);
            (
                Invitation { server: server.clone(), id: open.id.clone(), transfer: None },
                open,
                rules,
            )
        };
        // After a failure the list stays empty until the page is opened again.
        while let Ok(listed) = client.lobby().await {
            sender.send(Listed(listed.matches.into_iter().take(MOST_SHOWN).map(entry).collect()));
            platform::sleep(ASK_EVERY).await;
        }
        sender.send(Listed(Vec::new()));
    };
    lobby.asking.get_or_insert_with(|| IoTaskPool::get().spawn(ask));
}

impl Lobby {
    /// Nothing, while nobody else is waiting.
    pub fn blocks(&self, words: Words, tickets: &Tickets) -> Vec<Block> {
        let others = self.entries.iter().filter(|(link, ..)| tickets.seated_in(&link.id).is_none());
        let entries = Vec::from_iter(others.map(|(link, open, rules)| {
            let game = rules.as_ref().map_or(open.game.clone(), |it| words.game_name(it));
            let name = open.name.get().map_or(say!(words, "name-friend"), String::from);
            Control::new(name, AcceptInvitation(link.clone()))
                .with_second_line(
                    words,
                    words.facts([game].into_iter().chain(open.clock.map(String::from))),
                )
                .with_icon(Glyph::Play)
        }));
        match entries.is_empty() {
            true => Vec::new(),
            false => vec![Block::Heading(say!(words, "waiting-to-play")), Block::List(entries)],
        }
    }
}
