//! The connection to a live match: opening it, hearing its news, and leaving it.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use mancala_art::{Sound, synthesize};
use mancala_referee::live::{
    Status, Ticket,
    client::{Connection, Contact, News, Order},
};
use mancala_text::say;

use super::{LIVE, turns::CatchUp};
use crate::{
    frame::Step,
    language::Language,
    parts::shelf::SwitchMatch,
    platform::{self, EventSender, Http},
    saves::{DeleteTicket, KeepTicket, Tickets},
    settings::Settings,
    table::{ActiveMatch, AddMode, Mode, PlaySound},
    ui::{Menus, Notices},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter).add_observer(hear).add_observer(leave);
    let may_sound_otherwise =
        any_match_filter::<Added<Session>>.or_eager(resource_changed::<Settings>);
    let reactions =
        (take_ones_seat.run_if(resource_changed::<Tickets>), set_chime.run_if(may_sound_otherwise));
    app.in_mode(LIVE).add_systems(Update, reactions.in_set(Step::Play));
}

/// Puts a live match on the table, and connects to its server.
#[derive(Event)]
pub struct EnterLive(pub Ticket);

/// One entity has this while a live match is on the table, or on the shelf.
#[derive(Component, Deref, DerefMut)]
pub struct Session {
    #[deref]
    connection: Connection,
    /// The player's turn has come, and the table has yet to get there.
    pub(super) owes_a_chime: bool,
    /// The player or watcher has asked to see the latest position at once.
    pub(super) is_skipping: bool,
    pub(super) has_shown_the_end: bool,
}

/// Despawning its entity hangs up.
#[derive(Component)]
struct Talking {
    _task: Task<()>,
}

/// News for the session on this entity, which may have ended since.
#[derive(Event)]
struct Heard(Entity, News);

fn enter(
    enter: On<EnterLive>,
    mut commands: Commands,
    language: Res<Language>,
    sender: Res<EventSender>,
) {
    let mut ticket = enter.0.clone();
    ticket.is_open = true;
    commands.trigger(SwitchMatch(ticket.to_referee(), LIVE));
    let (entity, sender) = (commands.spawn_empty().id(), sender.clone());
    let (side, title) = (ticket.side(), say!(language.words(), "your-turn-title"));
    let tell = move |news| {
        // A hidden tab runs no frames, so this cannot wait for one.
        if let News::State(state, _) = &news {
            let is_asked = side.is_some_and(|side| state.waits_for(side));
            platform::call_for_attention(&sender, is_asked.then_some(&title));
        }
        sender.send(Heard(entity, news));
    };
    let (connection, talk) = Connection::open(Http, ticket.clone(), tell);
    commands.entity(entity).insert((
        Session { connection, owes_a_chime: false, is_skipping: false, has_shown_the_end: false },
        Talking { _task: IoTaskPool::get().spawn(talk) },
        DespawnOnExit(LIVE),
    ));
    commands.trigger(KeepTicket(ticket));
}

/// A player can come to their own match as a watcher: by an earlier match's link, or in another window.
fn take_ones_seat(mut commands: Commands, session: Single<&Session>, tickets: Res<Tickets>) {
    if let (None, Some(held)) = (session.ticket.seat(), tickets.seated_in(&session.state().id)) {
        commands.trigger(EnterLive(held.clone()));
    }
}

fn leave(
    _: On<Remove, Session>,
    mut commands: Commands,
    session: Single<&Session>,
    tickets: Res<Tickets>,
    sender: Res<EventSender>,
) {
    platform::call_for_attention(&sender, None);
    let mut ticket = session.ticket.clone();
    ticket.is_open = false;
    ticket.has_seen_the_end |= session.has_shown_the_end;
    if ticket.is_spent(platform::unix_millis()) {
        commands.trigger(DeleteTicket(ticket.id()));
    } else if tickets.find(ticket.id()).is_some() {
        commands.trigger(KeepTicket(ticket));
    }
}

fn hear(
    heard: On<Heard>,
    mut commands: Commands,
    mut sessions: Query<&mut Session>,
    mode: Res<State<Mode>>,
    menus: Res<Menus>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    let Heard(entity, news) = &*heard;
    let Ok(mut session) = sessions.get_mut(*entity) else { return };
    let (words, before) = (language.words(), session.ticket.clone());
    match news {
        News::Lost(why) if why.needs_mending() && session.contact != Contact::Lost(why.clone()) => {
            notices.tell(words.server_failure(why, &before.invitation().server));
        }
        News::Refused(Order::Move(sent), why) if before.sent().contains(sent) => {
            notices.tell(words.server_refusal(why));
        }
        News::Refused(Order::Move(_), _) | News::Resending(_) => {}
        News::Refused(_, why) => notices.refusal = Some(words.server_refusal(why)),
        News::State(state, _) if state.version == before.state().version => {}
        // An earlier refusal would stand in the place of this news.
        _ if notices.refusal.is_some() => notices.refusal = None,
        _ => {}
    }
    session.hear(news.clone());
    if session.ticket != before {
        commands.trigger(KeepTicket(session.ticket.clone()));
    }
    commands.trigger(CatchUp);

    let has_turn_come = session.ticket.may_move() && !before.may_move();
    if *mode == LIVE && !menus.is_open() {
        // The news is in sight, and the chime waits until the friend's move has been shown.
        session.owes_a_chime |= has_turn_come;
    } else if has_turn_come || calls_anew(&session.ticket, &before) {
        notices.tell(match has_turn_come {
            true => say!(words, "your-turn-notice"),
            false => say!(words, "live-news-notice"),
        });
        commands.trigger(PlaySound::plain(Sound::YourTurn));
    }
}

/// Whether there is an offer or an end that the player should come back for.
fn calls_anew(now: &Ticket, before: &Ticket) -> bool {
    let call = |ticket: &Ticket| {
        let (state, side) = (ticket.state(), ticket.side()?);
        let (is_awaited, is_over) = (state.waits_for(side), state.status == Status::Over);
        (is_awaited || is_over).then_some((is_awaited, is_over, state.offers))
    };
    call(now).is_some() && call(now) != call(before)
}

/// A hidden tab plays this in the game's place.
fn set_chime(active: Res<ActiveMatch>, settings: Res<Settings>) {
    platform::set_chime(|| {
        let samples = synthesize(Sound::YourTurn, active.rules().style(), 0, 0);
        samples.into_iter().map(|sample| sample * settings.loudness()).collect()
    });
}
