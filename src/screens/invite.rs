//! Inviting a friend who is far away, to a live match or to one played by link.

use bevy::{prelude::*, tasks::Task};
use mancala_referee::{
    Seat,
    live::{
        Address, NewMatch, Ticket, WantedSide,
        client::{Client, Failure},
    },
};
use mancala_rules::Side;
use mancala_text::{Words, say};

use super::{
    live_fields::{name_field, server_field},
    new_match::{house_rules, layouts},
    setup::Setup,
};
use crate::{
    language::Language,
    modes::live::EnterLive,
    parts::confirm::{AskToPlay, Source},
    platform::{self, EventSender, Http},
    settings::Settings,
    table::ActiveMatch,
    ui::{AddScreen, Block, Control, Menus, Notices, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inviting>()
        .add_screen(describe)
        .add_systems(PostStartup, look_for_the_server)
        .add_observer(|_: On<Open<Invite>>, mut commands: Commands| {
            commands.run_system_cached(look_for_the_server)
        })
        .add_observer(|found: On<SiteHasServer>, mut inviting: ResMut<Inviting>| {
            inviting.site_has_server = found.0
        })
        .add_observer(act)
        .add_observer(hear);
}

const CLOCKS: [&str; 4] = ["3+2", "5+3", "10+5", "30+10"];

/// The screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Invite;

#[derive(Resource, Default)]
struct Inviting {
    /// South starts.
    side: WantedSide,
    clock: Option<&'static str>,
    /// In a browser, whether more than a file host stands behind the page.
    site_has_server: bool,
    asking: Option<Task<()>>,
}

#[derive(Event, Clone, Debug, PartialEq)]
enum InviteAction {
    Side(WantedSide),
    Clock(Option<&'static str>),
    GetALink,
    PlayByLink,
}

#[derive(Event)]
struct SiteHasServer(bool);

#[derive(Event)]
struct Answered(Address, Result<Ticket, Failure>);

/// The desktop asks its server nothing until the player wants a link.
fn look_for_the_server(settings: Res<Settings>, sender: Res<EventSender>) {
    if let Some(site) = settings.server().filter(|_| platform::IN_BROWSER) {
        let client = Client::new(Http, site);
        sender.when_done(async move { SiteHasServer(client.is_there().await) }).detach();
    }
}

fn act(
    action: On<InviteAction>,
    mut commands: Commands,
    mut inviting: ResMut<Inviting>,
    setup: Res<Setup>,
    settings: Res<Settings>,
    active: Res<ActiveMatch>,
    sender: Res<EventSender>,
) {
    let (name, seats) = (settings.own_name.trim(), [Seat::Person, Seat::Person]);
    let next =
        active.followed_by_deal(rand::random(), setup.deal, setup.rules(), Side::South, seats);
    match *action {
        InviteAction::Side(side) => inviting.side = side,
        InviteAction::Clock(clock) => inviting.clock = clock,
        InviteAction::GetALink => {
            let Some(server) = settings.server().filter(|_| inviting.asking.is_none()) else {
                return;
            };
            let request = NewMatch {
                side: Some(inviting.side),
                clock: inviting.clock.map(String::from),
                name: Some(name.into()),
                ..NewMatch::going_on_from(next.game())
            };
            let client = Client::new(Http, server.clone());
            let ask = async move { Answered(server, client.create(&request).await) };
            inviting.asking = Some(sender.when_done(ask));
        }
        InviteAction::PlayByLink => {
            // Left to chance, half of all matches would begin with a link that holds no move.
            let own = if inviting.side == WantedSide::North { Side::North } else { Side::South };
            commands.trigger(AskToPlay(next.by_link(own).signed(name), Source::NewMatch));
        }
    }
}

fn hear(
    answered: On<Answered>,
    mut commands: Commands,
    mut inviting: ResMut<Inviting>,
    menus: Res<Menus>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    inviting.asking = None;
    match &answered.1 {
        // The player has gone elsewhere. Nobody has the link, so the match will just expire.
        _ if !menus.contains::<Invite>() => {}
        Ok(ticket) => commands.trigger(EnterLive(ticket.clone())),
        Err(failure) => notices.tell(language.words().server_failure(failure, &answered.0)),
    }
}

fn describe(
    _: In<Invite>,
    inviting: Res<Inviting>,
    setup: Res<Setup>,
    settings: Res<Settings>,
    language: Res<Language>,
) -> Page {
    let rules = setup.rules();
    let words = language.about(&rules);
    let may_be_live = inviting.site_has_server || !platform::IN_BROWSER;
    let mut blocks = server_field(words, &settings);
    if may_be_live {
        blocks.extend(clocks(words, inviting.clock));
    } else {
        blocks.push(Block::Text(say!(words, "by-link-note")));
        blocks.push(Block::Note(say!(words, "site-has-no-server")));
    }
    blocks.extend([starters(words, inviting.side), name_field(words, &settings)]);
    blocks.extend(setup.game_cards(words));
    blocks.extend(setup.ways_to_start(words).filter(|_| may_be_live));
    blocks.extend(rules.together.then(|| Block::Note(say!(words, "by-link-takes-turns"))));
    blocks.extend(layouts(words, &setup));
    blocks.extend(house_rules(words, &setup, &rules));
    blocks.extend(may_be_live.then(|| Block::Note(say!(words, "by-link-note"))));

    let title = say!(words, "invite-to-game", game = words.game_name(&rules));
    let mut page = Page::new(words, title, PageSize::Form, blocks);
    let by_link = |label| Control::new(label, InviteAction::PlayByLink);
    if may_be_live {
        let label = match inviting.asking {
            Some(_) => say!(words, "getting-a-link"),
            None => say!(words, "get-a-link"),
        };
        let live = Control::new(label, InviteAction::GetALink).primary();
        page.footer.extend([
            by_link(say!(words, "by-link")).enabled_if(!setup.options.together),
            live.enabled_if(settings.server().is_some()),
        ]);
    } else {
        page.footer.push(by_link(say!(words, "play-by-link")).primary());
    }
    page
}

fn starters(words: Words, chosen: WantedSide) -> Block {
    let options = [
        (say!(words, "starts-either"), WantedSide::Random),
        (say!(words, "name-you"), WantedSide::South),
        (say!(words, "friend"), WantedSide::North),
    ];
    let option =
        |(label, side)| Control::new(label, InviteAction::Side(side)).chosen_if(side == chosen);
    Block::Choice(say!(words, "who-starts"), options.map(option).into())
}

fn clocks(words: Words, chosen: Option<&str>) -> [Block; 2] {
    let explain = |clock: Option<&str>| words.time_control(clock.and_then(|it| it.parse().ok()));
    let option = |clock: Option<&'static str>| {
        let label = clock.map_or(say!(words, "no-clock"), String::from);
        let spoken = words.sentences([label.clone(), explain(clock)]);
        Control::new(label, InviteAction::Clock(clock)).spoken_as(spoken).chosen_if(clock == chosen)
    };
    let options = [None].into_iter().chain(CLOCKS.map(Some)).map(option);
    [Block::Choice(say!(words, "clock"), options.collect()), Block::Note(explain(chosen))]
}
