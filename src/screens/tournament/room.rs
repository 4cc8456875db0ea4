//! A tournament's main screen, for the projector and for each player's phone.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{
    live::Status,
    tournament::{Decision, Pairing, Player},
};
use mancala_rules::Side;
use mancala_text::{Words, say};

use super::{
    attendance::{Attendance, Known},
    details::Details,
    join::JoinPage,
    look::{Boards, Door, OwnCard, RoomLook, Row, SmallBoard, Standings},
    questions::Question,
    requests::Ask,
};
use crate::{
    language::Language,
    modes::live::ResumeLive,
    saves::Tickets,
    ui::{
        Action, AddScreen, Back, Block, Control, Draft, Home, News, Open, Page, PageSize,
        draw::diagram::plan_of, view::Face,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(|_: On<EnterRoom>, mut commands: Commands| {
        commands.trigger(Open(Home));
        commands.trigger(Open(Room));
    });
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room;

/// Opens the room of the tournament that is being followed, with only home behind it.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct EnterRoom;

/// The page of a tournament that has not been heard of yet, or will not be again.
pub fn unknown(words: Words, attendance: &Attendance) -> Page {
    let text = match &attendance.shut_out {
        Some(refused) => words.server_refusal(refused),
        None if attendance.is_out_of_touch => say!(words, "reconnecting"),
        None => say!(words, "connecting"),
    };
    Page::new(words, say!(words, "tournament"), PageSize::Narrow, vec![Block::Text(text)])
}

fn describe(
    _: In<Room>,
    attendance: Res<Attendance>,
    tickets: Res<Tickets>,
    language: Res<Language>,
    mut draft: ResMut<Draft>,
) -> Page {
    let Some(known) = attendance.known.as_ref().filter(|_| attendance.shut_out.is_none()) else {
        return unknown(language.words(), &attendance);
    };
    let (rules, own) = (known.game.rules(), attendance.kept.player());
    let words = language.about(rules);
    let row = |player: &Player| Row {
        rank: player.rank as usize,
        name: player.name.clone(),
        points: player.points,
        is_own: Some(player.player) == own,
    };
    let own = own_card(words, &attendance, known);
    let status = match attendance.is_out_of_touch {
        true => say!(words, "reconnecting"),
        false => words.tournament_status(known),
    };
    draft.news = News::Only(own.as_ref().map_or(&status, |it| &it.text).clone());
    let link = attendance.kept.pass_to_play().link(known);
    let site = link.server.to_string();
    let site = site.split_once("//").map_or("", |(_, rest)| rest.trim_end_matches('/')).into();
    let board = |(pairing, position): &(Pairing, _)| SmallBoard {
        names: known.names_in(pairing).map(String::from),
        control: match_button(words, &attendance, known, pairing),
        position: *position,
    };
    let winners = known.players.iter().take(if known.status == Status::Over { 3 } else { 0 });
    let title = words.tournament_name(known);
    let look = RoomLook {
        title: title.clone(),
        status,
        back: Control::new(say!(words, "home"), Back).with_icon(Glyph::Back),
        own,
        boards: Boards {
            plan: plan_of(rules.style(), known.game.position()),
            opening: *known.game.position(),
            under_way: known.boards.iter().map(board).collect(),
        },
        door: (known.lets_players_in()).then(|| Door {
            link: link.to_string(),
            code: link.code.spaced(),
            site,
        }),
        podium: winners.map(row).collect(),
        standings: Standings {
            rows: known.players.iter().map(row).collect(),
            has_points: known.status != Status::Waiting,
            empty: words.sentences(
                [say!(words, "nobody-has-joined")]
                    .into_iter()
                    .chain(words.reach_warning(&link.server)),
            ),
            more: Action::new(Open(Details::Players(0))),
        },
        buttons: buttons(words, &attendance, known, &tickets),
    };
    Page::whole(title, look)
}

/// Opens a match, or for one at a real board lets the organiser give its result.
pub fn match_button(
    words: Words,
    attendance: &Attendance,
    known: &Known,
    pairing: &Pairing,
) -> Control {
    let (names, id) = (words.pairing_names(known, pairing), pairing.id.clone().unwrap_or_default());
    let is_free = attendance.own_match().is_none_or(|own| own.id == pairing.id);
    match attendance.kept.is_organiser() && known.is_at_a_real_board(pairing) {
        true => Control::opens(names, Question::Result(id)),
        false => Control::new(names, Ask::Board(id)).enabled_if(is_free),
    }
}

fn own_card(words: Words, attendance: &Attendance, known: &Known) -> Option<OwnCard> {
    attendance.kept.player()?;
    let Some(own) = attendance.own() else {
        let (title, text) = (say!(words, "you-are-out"), say!(words, "you-are-out-note"));
        return Some(OwnCard { face: Face::Nameless(Side::South), title, text });
    };
    let (face, title) = (Face::of_person(Side::South, Some(&own.name)), words.place_in(known, own));
    Some(OwnCard { face, title, text: words.outlook_in(known, own) })
}

/// What comes next, and then the way to all else.
fn buttons(
    words: Words,
    attendance: &Attendance,
    known: &Known,
    tickets: &Tickets,
) -> Vec<Control> {
    let is_organiser = attendance.kept.is_organiser();
    let ticket = attendance.own_match().and_then(|it| tickets.seated_in(it.id.as_ref()?));
    let number = known.round + 1;
    let mut buttons = match (ticket, known.status) {
        (Some(ticket), _) => {
            vec![Control::new(say!(words, "back-to-your-match"), ResumeLive(ticket.id())).primary()]
        }
        (_, Status::Over) if is_organiser => {
            let [standings, records] = downloads(words);
            vec![standings.primary(), records]
        }
        _ if is_organiser && !known.boards.is_empty() => {
            vec![
                Control::opens(say!(words, "end-the-round"), Question::Stop)
                    .with_icon(Glyph::Resign),
            ]
        }
        _ if is_organiser => {
            let start = Ask::Decide(Decision::Round { number });
            let start = Control::new(say!(words, "start-round", number), start);
            vec![start.with_icon(Glyph::Play).enabled_if(known.next_round().is_some()).primary()]
        }
        _ if attendance.own().is_none() && known.lets_players_in() => {
            vec![Control::opens(say!(words, "join-tournament"), JoinPage).primary()]
        }
        _ => Vec::new(),
    };
    let label = if is_organiser { say!(words, "manage") } else { say!(words, "details") };
    let tab = if known.round == 0 { Details::Options } else { Details::Matches(0) };
    buttons.push(Control::opens(label, tab).with_icon(Glyph::Options));
    buttons
}

pub fn downloads(words: Words) -> [Control; 2] {
    [(say!(words, "save-standings"), Ask::Standings), (say!(words, "save-matches"), Ask::Records)]
        .map(|(label, ask)| Control::new(label, ask).with_icon(Glyph::Backup))
}
