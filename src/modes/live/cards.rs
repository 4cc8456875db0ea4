//! The cards before a match begins, after it ends, and when its server no longer has it.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::live::{
    Reason, Refused, Status,
    client::{Contact, Order},
};
use mancala_text::{Words, say};

use super::{
    LIVE, Session,
    offers::{self, SendOrder},
};
use crate::{
    platform::{self, Request},
    saves::DeleteTicket,
    table::{ActiveMatch, AddMode, Ending, NextEnding, PlayMatch, Table, Turn},
    ui::{Block, Control, Draft, Home, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.in_mode(LIVE).add_observer(pass_on).add_observer(forget).describe(describe);
}

/// Hands out the link to the live match.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum PassOn {
    Copy,
    Share,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Forget;

fn pass_on(
    how: On<PassOn>,
    session: Single<&Session>,
    table: Table,
    mut requests: MessageWriter<Request>,
) {
    let (words, invitation) = (table.words(), session.ticket.invitation());
    let (link, warning) = (invitation.to_string(), words.reach_warning(&invitation.server));
    let confirmation = words.sentences([say!(words, "link-copied")].into_iter().chain(warning));
    requests.write(match *how {
        PassOn::Copy => Request::Copy { text: link, confirmation },
        PassOn::Share => Request::Share { link, confirmation },
    });
}

fn forget(_: On<Forget>, mut commands: Commands, session: Single<&Session>) {
    commands.trigger(PlayMatch(ActiveMatch::backdrop()));
    commands.trigger(DeleteTicket(session.ticket.id()));
    commands.trigger(Open(Home));
}

fn describe(
    mut draft: ResMut<Draft>,
    mut next: ResMut<NextEnding>,
    table: Table,
    session: Single<&Session>,
) {
    let words = table.words();
    match (&session.contact, session.state().status) {
        (Contact::ShutOut(refused), Status::Waiting | Status::Playing) => {
            (draft.page, next.0) = (Some(gone(words, refused)), None);
        }
        _ if *table.turn == Turn::MatchOver => {
            next.0 = Some(ending(next.0.take(), &table, &session));
        }
        (_, Status::Waiting) if table.active.has_person() => {
            draft.page = Some(invitation(words, &session));
        }
        _ => {}
    }
}

fn invitation(words: Words, session: &Session) -> Page {
    let link = session.ticket.invitation();
    let mut blocks = Vec::from_iter(words.reach_warning(&link.server).map(Block::Note));
    blocks.extend(session.state().open.then(|| Block::Text(say!(words, "invitation-is-listed"))));
    blocks.push(Block::Code(link.to_string(), say!(words, "invitation-code-spoken")));
    blocks.push(Block::Note(link.to_string()));
    let cancel = Control::new(say!(words, "cancel"), SendOrder(Order::Cancel))
        .spoken_as(say!(words, "withdraw-invitation-spoken"));
    let copy = Control::new(say!(words, "copy-link"), PassOn::Copy);
    let share = platform::can_share().then(|| Control::new(say!(words, "share"), PassOn::Share));
    let footer = [cancel, copy.primary_if(share.is_none())];
    Page::new(words, say!(words, "send-this-link"), PageSize::Card, blocks)
        .with_footer(footer.into_iter().chain(share.map(Control::primary)))
}

/// The table has begun one already if the rules ended the match.
fn ending(by_the_rules: Option<Ending>, table: &Table, session: &Session) -> Ending {
    let (words, state) = (table.words(), session.state());
    let text = words.live_ending(state).unwrap_or_default();
    let mut ending = match (state.reason, by_the_rules) {
        (Some(Reason::Cancelled), _) => {
            return Ending { title: say!(words, "invitation"), text, ..default() };
        }
        (_, Some(ending)) => ending,
        (Some(Reason::Aborted | Reason::Absence), _) if state.winner.is_none() => {
            Ending { title: say!(words, "match-was-aborted"), text, ..default() }
        }
        _ => Ending::new(table, state.winner, text),
    };
    let (near, drawn) = (table.active.near_side(), state.score.draws);
    if state.score.wins.south + state.score.wins.north + drawn > 1 {
        let scores = words.commas([near, !near].map(|side| {
            let (name, score) = (words.name_of(side), state.score.wins[side]);
            say!(words, "name-and-score", name, score)
        }));
        ending.notes.push(say!(words, "series", scores, drawn));
    }
    ending.notes.extend(words.presence(session));
    // Accept stands over Decline.
    ending.buttons.extend(offers::buttons(table, session).into_iter().rev());
    ending
}

fn gone(words: Words, refused: &Refused) -> Page {
    let blocks = vec![Block::Text(words.server_refusal(refused))];
    Page::new(words, say!(words, "match-is-gone"), PageSize::Card, blocks).with_footer([
        Control::opens(say!(words, "home"), Home).with_icon(Glyph::Home),
        Control::new(say!(words, "forget-match"), Forget).with_icon(Glyph::Delete),
    ])
}
