//! A match against someone far away, or watched from afar. The server is its referee.
//!
//! The [`Ticket`] is all that is known: the server's latest state, and the player's own moves
//! that are on their way. The connection and the player change the ticket, and the table follows it.

mod cards;
mod client;
mod clocks;
mod connection;
mod describe;
mod follow;
mod offers;
mod refresh;
mod transfer;
mod waiting;

use bevy::prelude::*;
pub use cards::PassOn;
pub use client::{Client, Failure};
use connection::{Connection, Health, News, Order};
use mancala_art::{Sound, synthesize};
use mancala_referee::{
    Referee,
    live::{Code, State as LiveState, Status, Ticket},
};
use mancala_text::say;
pub use refresh::RefreshTickets;
pub use transfer::transfer_button;
pub use waiting::{ResumeLive, ticket_entry};

use crate::{
    frame::Step,
    language::Language,
    parts::{
        confirm::Leaving,
        earlier_move::earlier_moves,
        shelf::{Shelf, SwitchMatch},
    },
    platform::{self, EventSender},
    saves::{DeleteTicket, KeepTicket, Tickets},
    settings::Settings,
    table::{ActiveMatch, AddMode, Mode, PlaySound, judged, summaries},
    ui::{Menus, Notices},
};

pub const LIVE: Mode = Mode("live");

pub(super) fn plugin(app: &mut App) {
    let has_gone_elsewhere = |mode: Res<State<Mode>>, shelf: Res<Shelf>| {
        shelf.first().map_or(**mode, |own| own.mode) != LIVE
    };
    let may_sound_otherwise = resource_added::<Session>.or_else(resource_changed::<Settings>);
    app.in_mode(LIVE)
        .with(summaries)
        .with(judged)
        .with(earlier_moves)
        .add_observer(ask_before_leaving);
    app.add_plugins((follow::plugin, offers::plugin, waiting::plugin, refresh::plugin))
        .add_plugins((describe::plugin, cards::plugin, clocks::plugin, transfer::plugin))
        .add_observer(enter)
        .add_observer(hear)
        .add_systems(
            Update,
            (
                leave.run_if(has_gone_elsewhere),
                take_ones_seat.run_if(in_state(LIVE)),
                set_chime.run_if(may_sound_otherwise),
            )
                .in_set(Step::Play),
        );
}

/// Puts a live match on the table, and connects to its server.
#[derive(Event)]
pub struct Enter(pub Ticket);

/// Exists while a live match is on the table, or on the shelf.
#[derive(Resource)]
pub struct Session {
    ticket: Ticket,
    /// The ticket's match, which the table catches up with.
    line: Referee,
    connection: Connection,
    health: Health,
    /// A request has failed for now, and is being sent again.
    is_held_up: bool,
    /// What has become of the latest offer, until the next move.
    outcome: Option<offers::Outcome>,
    progress: follow::Progress,
    seat_link: Option<transfer::SeatLink>,
}

impl Session {
    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    fn state(&self) -> &LiveState {
        self.ticket.state()
    }

    /// To be called after each change to the ticket.
    fn keep(&mut self, commands: &mut Commands) {
        self.line = self.ticket.to_referee();
        commands.trigger(KeepTicket(self.ticket.clone()));
    }
}

fn enter(
    enter: On<Enter>,
    mut commands: Commands,
    language: Res<Language>,
    sender: Res<EventSender>,
) {
    let mut ticket = enter.0.clone();
    ticket.is_open = true;
    let title = say!(language.words(), "your-turn-title");
    let line = ticket.to_referee();
    let session = Session {
        connection: Connection::open(&ticket, title, &sender),
        progress: follow::Progress::at(&line),
        ticket: ticket.clone(),
        line: line.clone(),
        health: Health::Connecting,
        is_held_up: false,
        outcome: None,
        seat_link: None,
    };
    commands.run_system_cached(leave);
    commands.trigger(KeepTicket(ticket));
    commands.insert_resource(session);
    commands.trigger(SwitchMatch(line, LIVE));
}

/// A player can come to their own match as a watcher: by an earlier match's link, or in another window.
fn take_ones_seat(mut commands: Commands, session: Res<Session>, tickets: Res<Tickets>) {
    if let (None, Some(held)) = (session.ticket.seat(), tickets.seated_in(&session.state().id)) {
        commands.trigger(Enter(held.clone()));
    }
}

fn ask_before_leaving(mut leaving: On<Leaving>, active: Res<ActiveMatch>) {
    leaving.is_under_way = active.has_person() && !active.has_ended();
}

fn leave(mut commands: Commands, session: Option<Res<Session>>, tickets: Res<Tickets>) {
    let Some(session) = session else { return };
    let mut ticket = session.ticket.clone();
    ticket.is_open = false;
    ticket.has_seen_the_end |= session.progress.has_seen_the_end;
    if ticket.is_spent(platform::unix_millis()) || session.progress.has_gone_on {
        commands.trigger(DeleteTicket(ticket.id()));
    } else if tickets.find(ticket.id()).is_some() {
        commands.trigger(KeepTicket(ticket));
    }
    commands.remove_resource::<Session>();
}

fn hear(
    heard: On<connection::Heard>,
    mut commands: Commands,
    If(mut session): If<ResMut<Session>>,
    mode: Res<State<Mode>>,
    menus: Res<Menus>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    if heard.connection != session.connection.id {
        return;
    }
    let calls = |session: &Session| {
        let (state, side) = (session.state(), session.ticket.side());
        side.map(|side| (state.waits_for(side), state.offers, state.status == Status::Over))
    };
    let (words, could_move, called) =
        (language.words(), session.ticket.may_move(), calls(&session));
    match heard.news.clone() {
        News::State(state, at) => {
            // It would stand in the place of this state's news.
            if notices.refusal.is_some() && state.version != session.state().version {
                notices.refusal = None;
            }
            session.outcome = offers::Outcome::between(&session, &state);
            session.health = match session.ticket.hear(*state, at) {
                Ok(()) => Health::Connected,
                Err(refused) => Health::Refused(refused),
            };
            session.keep(&mut commands);
        }
        News::Health(health) => {
            match &health {
                Health::Refused(refused) if refused.code == Code::UnknownMatch => {
                    session.ticket.is_gone = true;
                    session.keep(&mut commands);
                }
                Health::Lost(why) if why.is_in_the_setup() && health != session.health => {
                    notices.tell(why.explain(words, &session.ticket.invitation().server));
                }
                _ => {}
            }
            (session.health, notices.refusal) = (health, None);
        }
        News::HeldUp(is_held_up) => session.is_held_up = is_held_up,
        News::Refused(Order::Move(sent), refused) => {
            if session.ticket.withdraw(sent) {
                session.keep(&mut commands);
                notices.tell(words.server_refusal(&refused));
            }
        }
        News::Refused(_, refused) => notices.refusal = Some(words.server_refusal(&refused)),
    }
    // At the table the news is in sight, and the chime waits until the move has been shown.
    if !menus.is_open() && *mode == LIVE {
        return;
    }
    let notice = match calls(&session) {
        _ if !could_move && session.ticket.may_move() => say!(words, "your-turn-notice"),
        now @ Some((true, ..) | (.., true)) if now != called => say!(words, "live-news-notice"),
        _ => return,
    };
    session.progress.owes_a_chime = false;
    notices.tell(notice);
    commands.trigger(PlaySound::plain(Sound::YourTurn));
}

fn set_chime(If(session): If<Res<Session>>, settings: Res<Settings>) {
    platform::set_chime(|| {
        let samples = synthesize(Sound::YourTurn, session.line.rules().style(), 0, 0);
        samples.into_iter().map(|sample| sample * settings.loudness()).collect()
    });
}
