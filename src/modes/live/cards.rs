//! The cards before a match begins, after it ends, and when its server no longer has it.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::live::{Reach, Reason, Refused, Status};
use mancala_rules::Side;
use mancala_text::{Words, say};

use super::{Health, LIVE, Order, Session, offers};
use crate::{
    frame::Describe,
    platform::{self, Request},
    saves::DeleteTicket,
    table::{ActiveMatch, PlayMatch, Table, Turn, score_card},
    ui::{Block, Control, Draft, Home, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pass_on)
        .add_observer(forget)
        .add_systems(Update, describe.run_if(in_state(LIVE)).in_set(Describe::Mode));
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
    If(session): If<Res<Session>>,
    table: Table,
    mut requests: MessageWriter<Request>,
) {
    let (words, link) = (table.words(), session.ticket.invitation().to_string());
    let confirmation =
        words.sentences([say!(words, "link-copied")].into_iter().chain(warning(words, &session)));
    requests.write(match *how {
        PassOn::Copy => Request::Copy { text: link, confirmation },
        PassOn::Share => Request::Share { link, confirmation },
    });
}

fn forget(_: On<Forget>, mut commands: Commands, If(session): If<Res<Session>>) {
    commands.trigger(PlayMatch(ActiveMatch::backdrop()));
    commands.trigger(DeleteTicket(session.ticket.id()));
    commands.trigger(Open(Home));
}

fn describe(mut draft: ResMut<Draft>, table: Table, session: Res<Session>) {
    let words = table.words();
    match (&session.health, session.state().status) {
        (Health::Refused(refused), Status::Waiting | Status::Playing) => {
            draft.page = Some(gone(words, refused));
        }
        _ if *table.turn == Turn::MatchOver => {
            draft.page = Some(ending(draft.page.take(), &table, &session));
        }
        (_, Status::Waiting) if table.active.has_person() => {
            draft.page = Some(invitation(words, &session));
        }
        _ => {}
    }
}

/// Who cannot open the link.
pub(super) fn warning(words: Words, session: &Session) -> Option<String> {
    match session.ticket.invitation().server.reach() {
        Reach::ThisMachine => Some(say!(words, "link-is-for-this-machine")),
        Reach::ThisNetwork => Some(say!(words, "link-is-for-this-network")),
        Reach::Anyone => None,
    }
}

fn invitation(words: Words, session: &Session) -> Page {
    let link = session.ticket.invitation().to_string();
    let mut blocks = Vec::from_iter(warning(words, session).map(Block::Note));
    blocks.push(Block::Code(link.clone(), say!(words, "invitation-code-spoken")));
    blocks.push(Block::Note(link));
    let cancel = Control::new(say!(words, "cancel"), Order::Cancel)
        .spoken_as(say!(words, "withdraw-invitation-spoken"));
    let copy = Control::new(say!(words, "copy-link"), PassOn::Copy);
    let share = platform::can_share().then(|| Control::new(say!(words, "share"), PassOn::Share));
    let footer = [cancel, copy.primary_if(share.is_none())];
    Page::new(words, say!(words, "send-this-link"), PageSize::Card, blocks)
        .with_footer(footer.into_iter().chain(share.map(Control::primary)))
}

/// The table has made a card already if the rules ended the match.
fn ending(by_the_rules: Option<Page>, table: &Table, session: &Session) -> Page {
    let (words, state) = (table.words(), session.state());
    let reason = words.live_ending(state).unwrap_or_default();
    if state.reason == Some(Reason::Cancelled) {
        return Page::new(
            words,
            say!(words, "invitation"),
            PageSize::Card,
            vec![Block::Text(reason)],
        )
        .with_footer([]);
    }
    let mut card = by_the_rules.unwrap_or_else(|| {
        if state.reason == Some(Reason::Aborted) {
            let title = say!(words, "match-was-aborted");
            return Page::new(words, title, PageSize::Card, vec![Block::Text(reason)]);
        }
        let score = table.active.position().score();
        score_card(table, words.verdict_for(state.winner), score, reason)
    });
    let (near, drawn) = (table.active.near_side(), state.score.draws);
    if state.score.wins.south + state.score.wins.north + drawn > 1 {
        let wins = |side: Side| {
            say!(
                words,
                "name-and-score",
                name = words.name_of(side),
                score = state.score.wins[side]
            )
        };
        let scores = words.commas([near, !near].map(wins));
        card.blocks.push(Block::Note(say!(words, "series", scores, drawn)));
    }
    card.blocks.extend(offers::news(words, session).map(Block::Heading));
    card.with_footer(offers::buttons(words, session))
}

fn gone(words: Words, refused: &Refused) -> Page {
    let blocks = vec![Block::Text(words.server_refusal(refused))];
    Page::new(words, say!(words, "match-is-gone"), PageSize::Card, blocks).with_footer([
        Control::opens(say!(words, "home"), Home).with_icon(Glyph::Home),
        Control::new(say!(words, "forget-match"), Forget).with_icon(Glyph::Delete),
    ])
}
