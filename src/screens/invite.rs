//! Inviting a friend who is far away, to a live match or to one played by link.

use bevy::{prelude::*, tasks::Task};
use mancala_art::Glyph;
use mancala_referee::{
    Choice, MatchSetup, Seat,
    live::{
        Address, NewMatch, Ticket, WantedSide,
        client::{Client, Failure},
    },
};
use mancala_rules::{Ruleset, Side};
use mancala_text::{Words, say};

use super::{
    live_fields::{name_field, server_field},
    options::options_row,
    setup::Setup,
};
use crate::{
    language::Language,
    modes::live::EnterLive,
    parts::confirm::{AskToPlay, Source},
    platform::{self, EventSender, Http},
    settings::Settings,
    table::ActiveMatch,
    ui::{ActionEvent, AddScreen, Block, Control, Menus, Notices, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inviting>()
        .add_screen(describe)
        .add_systems(PostStartup, |mut commands: Commands| commands.trigger(LookForTheServer))
        .add_observer(look_for_the_server)
        .add_observer(|found: On<SiteHasServer>, mut inviting: ResMut<Inviting>| {
            inviting.site_has_server = found.0
        })
        .add_observer(act)
        .add_observer(hear);
}

const CLOCKS: [&str; 4] = ["3+2", "5+3", "10+5", "30+10"];

/// The screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Invite {
    Live,
    ByLink,
}

#[derive(Resource, Default)]
pub struct Inviting {
    /// South starts.
    side: WantedSide,
    clock: Option<&'static str>,
    /// Whether anyone on the server may take the seat.
    is_open: bool,
    /// In a browser, whether more than a file host stands behind the page.
    site_has_server: bool,
    asking: Option<Task<()>>,
}

impl Inviting {
    pub fn may_be_live(&self) -> bool {
        self.site_has_server || !platform::IN_BROWSER
    }
}

#[derive(Event)]
pub struct LookForTheServer;

#[derive(Event, Clone, Debug, PartialEq)]
enum InviteAction {
    Side(WantedSide),
    Clock(Option<&'static str>),
    Open,
    GetALink,
    PlayByLink,
}

#[derive(Event)]
struct SiteHasServer(bool);

#[derive(Event)]
struct Answered(Address, Result<Ticket, Failure>);

/// The desktop takes its server on trust.
fn look_for_the_server(_: On<LookForTheServer>, settings: Res<Settings>, sender: Res<EventSender>) {
    if let Some(site) = settings.server().filter(|_| platform::IN_BROWSER) {
        let client = Client::new(Http, site);
        sender.when_done(async move { SiteHasServer(client.is_there().await) }).detach();
    }
}

/// A link cannot keep a choice secret, so by link the players take turns.
fn rules_of(setup: &Setup, is_by_link: bool) -> Ruleset {
    let mut setup = MatchSetup::clone(setup);
    if is_by_link {
        setup.choose(Choice::Together(false));
    }
    setup.rules()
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
    let rules = rules_of(&setup, *action == InviteAction::PlayByLink);
    let next = active.followed_by_deal(rand::random(), setup.deal, rules, Side::South, seats);
    match *action {
        InviteAction::Side(side) => inviting.side = side,
        InviteAction::Clock(clock) => inviting.clock = clock,
        InviteAction::Open => inviting.is_open ^= true,
        InviteAction::GetALink => {
            let Some(server) = settings.server().filter(|_| inviting.asking.is_none()) else {
                return;
            };
            let request = NewMatch {
                side: Some(inviting.side),
                clock: inviting.clock.map(String::from),
                name: Some(name.into()),
                open: inviting.is_open,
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
    In(invite): In<Invite>,
    inviting: Res<Inviting>,
    setup: Res<Setup>,
    settings: Res<Settings>,
    language: Res<Language>,
) -> Page {
    let rules = rules_of(&setup, invite == Invite::ByLink);
    let words = language.about(&rules);
    let mut blocks = vec![name_field(words, &settings)];
    let (title, start) = match invite {
        Invite::Live => {
            blocks.extend(server_field(words, &settings));
            blocks.extend(clocks(words, &CLOCKS, inviting.clock, InviteAction::Clock));
            let label = match inviting.asking {
                Some(_) => say!(words, "getting-a-link"),
                None => say!(words, "get-a-link"),
            };
            let ask = Control::new(label, InviteAction::GetALink).with_icon(Glyph::Link);
            (say!(words, "play-live-title"), ask.enabled_if(settings.server().is_some()))
        }
        Invite::ByLink => {
            let play = Control::new(say!(words, "play"), InviteAction::PlayByLink);
            (say!(words, "play-by-link"), play.with_icon(Glyph::Play))
        }
    };
    blocks.extend([starters(words, inviting.side), options_row(words, &setup, &rules)]);
    if invite == Invite::Live {
        let open = Control::new(say!(words, "open-to-anyone"), InviteAction::Open);
        blocks.push(Block::List(vec![open.switched(inviting.is_open)]));
    } else if setup.rules().together {
        blocks.push(Block::Note(say!(words, "by-link-takes-turns")));
    }
    let size = if invite == Invite::Live { PageSize::Broad } else { PageSize::Narrow };
    let mut page = Page::new(words, title, size, blocks);
    page.footer.push(start.primary());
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

/// The choice of these clocks or none, and what the chosen one means.
pub fn clocks<E: ActionEvent>(
    words: Words,
    offered: &[&'static str],
    chosen: Option<&str>,
    choose: fn(Option<&'static str>) -> E,
) -> [Block; 2] {
    let explain = |clock: Option<&str>| words.time_control(clock.and_then(|it| it.parse().ok()));
    let option = |clock: Option<&'static str>| {
        let label = clock.map_or(say!(words, "no-clock"), String::from);
        let spoken = words.sentences([label.clone(), explain(clock)]);
        Control::new(label, choose(clock)).spoken_as(spoken).chosen_if(clock == chosen)
    };
    let options = [None].into_iter().chain(offered.iter().copied().map(Some)).map(option);
    [Block::Choice(say!(words, "clock"), options.collect()), Block::Note(explain(chosen))]
}
