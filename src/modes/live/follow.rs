//! The table catches up with the ticket, move by move, and then the turn is given.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use mancala_art::Sound;
use mancala_referee::{Command, Referee, live::Ticket};
use mancala_rules::Side;

use super::{
    Client, Enter, LIVE, Session, clocks,
    connection::{Health, Order},
};
use crate::{
    frame::Step,
    platform::{self, Awake, EventSender},
    table::{
        ActiveMatch, MatchEnded, PlaySound, PutOnTable, Submit, TableAction, Turn, clock_runs,
    },
};

/// Of the time for a first turn, this much is never spent on showing moves.
const FIRST_TURN_KEPT_MS: u64 = 25_000;

pub(super) fn plugin(app: &mut App) {
    let is_at_table = in_state(LIVE).and_then(clock_runs);
    app.add_observer(act.run_if(in_state(LIVE)))
        .add_observer(begin_the_rematch)
        .add_systems(Update, (follow, fetch_the_rematch).run_if(is_at_table).in_set(Step::Play));
}

/// What has been shown or begun already, so that it is not done twice.
pub struct Progress {
    /// The player has had to wait since their last turn.
    pub owes_a_chime: bool,
    has_marked_the_end: bool,
    pub has_seen_the_end: bool,
    /// The player has asked to see the latest position at once.
    is_skipping: bool,
    rematch: Option<Task<()>>,
    /// The rematch has taken this match's place.
    pub has_gone_on: bool,
}

impl Progress {
    pub fn at(line: &Referee) -> Self {
        Self {
            owes_a_chime: false,
            has_marked_the_end: line.has_ended(),
            has_seen_the_end: false,
            is_skipping: false,
            rematch: None,
            has_gone_on: false,
        }
    }
}

fn act(
    action: On<TableAction>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
) {
    // A state can have come that the table has yet to show.
    let is_asked = matches!(turn.get(), Turn::Waiting | Turn::RoundOver)
        && active.game() == session.line.game();
    match *action {
        TableAction::Sow(pit) if is_asked && active.game().preview(pit).is_ok() => {
            if let Some(chosen) = session.ticket.choose(pit) {
                session.outcome = None;
                session.keep(&mut commands);
                session.connection.send(Order::Move(chosen));
            }
        }
        TableAction::Skip => session.progress.is_skipping = *turn == Turn::Sowing,
        _ => {}
    }
}

fn follow(
    mut commands: Commands,
    session: ResMut<Session>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
    mut next: ResMut<NextState<Turn>>,
    mut awake: ResMut<Awake>,
) {
    let Session { ticket, line, progress, health, .. } = session.into_inner();
    let (shown, whole) = (active.moves().len(), line.moves().len());
    let shared = line.game().shared_moves(active.game());
    let is_behind = shared < whole || *turn == Turn::Sowing;
    let is_hurried = std::mem::take(&mut progress.is_skipping) || is_on_the_clock(ticket);
    let first_to_show = if is_hurried { whole } else { start_of_the_last_turns(line) };
    let jump = match is_behind && (is_hurried || shared < first_to_show) {
        true => Some(first_to_show),
        false if *turn == Turn::Sowing => return,
        // A takeback, a stand-in for a hidden choice, a name, or an end that no move made.
        false => {
            (shared < shown || shared == whole && is_outdated(&active, line)).then_some(shared)
        }
    };
    progress.owes_a_chime |= !ticket.may_move();

    if let Some(moves) = jump {
        commands.trigger(PutOnTable(line.rewound(moves)));
    } else if let Some(&pit) = line.moves().get(shared) {
        let is_own = active.mover().is_person();
        commands.trigger(Submit(if is_own { Command::Sow(pit) } else { Command::Answer(pit) }));
    } else {
        let due = match health {
            _ if line.has_ended() => Turn::MatchOver,
            Health::Refused(_) => Turn::Held,
            _ if ticket.may_move() => Turn::Waiting,
            _ => Turn::Held,
        };
        progress.has_seen_the_end |= due == Turn::MatchOver;
        if *turn == due || *turn == Turn::RoundOver && due != Turn::MatchOver && !is_hurried {
            return;
        }
        next.set(due);
        if due == Turn::Waiting && std::mem::take(&mut progress.owes_a_chime) {
            commands.trigger(PlaySound::plain(Sound::YourTurn));
        }
        let has_result = due == Turn::MatchOver && line.result().is_some();
        if has_result && !std::mem::replace(&mut progress.has_marked_the_end, true) {
            commands.trigger(MatchEnded);
        }
    }
    awake.stay();
}

fn is_outdated(shown: &Referee, line: &Referee) -> bool {
    shown.has_ended() != line.has_ended()
        || shown.result() != line.result()
        || Side::BOTH.into_iter().any(|side| shown.who(side) != line.who(side))
}

/// No animation may cost the player time, however slow its speed is set.
fn is_on_the_clock(ticket: &Ticket) -> bool {
    let elapsed = platform::unix_millis().saturating_sub(ticket.heard_at());
    let is_own = |side| ticket.side() == Some(side) && ticket.sent().is_empty();
    ticket.state().running.is_some_and(|clock| is_own(clock.side) && elapsed > clock.after_ms)
        || clocks::own_first_turn_ms(ticket).is_some_and(|left| left < FIRST_TURN_KEPT_MS)
}

/// After a long absence, no more than each side's latest turn is played out.
fn start_of_the_last_turns(line: &Referee) -> usize {
    let turns = line.moves().chunk_by(|one, next| one.side() == next.side());
    line.moves().len() - turns.rev().take(2).map(<[_]>::len).sum::<usize>()
}

#[derive(Event)]
struct RematchBegun(Ticket);

fn fetch_the_rematch(mut session: ResMut<Session>, sender: Res<EventSender>) {
    if session.progress.rematch.is_none()
        && let Some(id) = session.state().rematch.clone()
    {
        let (client, seat) = (Client::of(&session.ticket), session.ticket.seat_in_rematch());
        let sender = sender.clone();
        session.progress.rematch = Some(IoTaskPool::get().spawn(async move {
            if let Ok(ticket) = client.ticket_for_sure(&id, seat).await {
                sender.send(RematchBegun(ticket));
            }
        }));
    }
}

fn begin_the_rematch(
    begun: On<RematchBegun>,
    mut commands: Commands,
    If(mut session): If<ResMut<Session>>,
) {
    if session.state().rematch.as_ref() == Some(&begun.0.state().id) {
        session.progress.has_gone_on = true;
        commands.trigger(Enter(begun.0.clone()));
    }
}
