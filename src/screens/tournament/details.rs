//! Every player, every match, and the rest of what can be done with a tournament.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{
    live::Status,
    tournament::{Decision, Player},
};
use mancala_text::{Words, say};

use super::{
    attendance::{Attendance, Known},
    create::rounds,
    join::JoinPage,
    questions::Question,
    requests::Ask,
    room::{downloads, match_button, unknown},
};
use crate::{
    language::Language,
    modes::live::CopyLink,
    ui::{AddScreen, Block, Control, Open, Page, PageSize, Paging},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe)
        .add_observer(|tab: On<ShowTab>, mut commands: Commands| commands.trigger(Open(tab.0)));
}

const ROWS_A_PAGE: usize = 32;

/// The screen, at one of its tabs and one of that tab's pages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Details {
    Players(usize),
    Matches(usize),
    Options,
}

/// It differs from the way to a list's first page, which can stand beside it.
#[derive(Event, Clone, Debug, PartialEq)]
struct ShowTab(Details);

fn describe(In(tab): In<Details>, attendance: Res<Attendance>, language: Res<Language>) -> Page {
    let Some(known) = &attendance.known else { return unknown(language.words(), &attendance) };
    let words = language.about(known.game.rules());
    let (blocks, chosen) = match tab {
        Details::Players(page) => (players(words, &attendance, known, page), 0),
        Details::Matches(page) => (matches(words, &attendance, known, page), 1),
        Details::Options => (options(words, &attendance, known), 2),
    };
    let tabs = [
        (say!(words, "players"), Details::Players(0)),
        (say!(words, "matches"), Details::Matches(0)),
        (say!(words, "options"), Details::Options),
    ];
    let tabs = tabs.into_iter().enumerate();
    Page::new(words, words.tournament_name(known), PageSize::List, blocks).with_tabs(
        tabs.map(|(at, (label, tab))| Control::new(label, ShowTab(tab)).chosen_if(at == chosen)),
    )
}

fn players(words: Words, attendance: &Attendance, known: &Known, page: usize) -> Vec<Block> {
    let paging = Paging::new(page, known.players.len(), ROWS_A_PAGE);
    let shown = paging.select(&known.players);
    let entry = |player: &Player| {
        let label = say!(words, "numbered-entry", number = player.rank, entry = player.name);
        Control::opens(label, Question::Rename(player.player))
            .with_second_line(words, words.player_facts(player))
            .with_icon(Glyph::Edit)
    };
    let list = match attendance.kept.is_organiser() {
        _ if known.players.is_empty() => Block::Text(say!(words, "nobody-has-joined")),
        true => Block::List(shown.map(entry).collect()),
        false => {
            let head =
                vec![say!(words, "place"), say!(words, "player-name"), say!(words, "points")];
            let row =
                |it: &Player| vec![it.rank.to_string(), it.name.clone(), words.points(it.points)];
            Block::Table([head].into_iter().chain(shown.map(row)).collect())
        }
    };
    let mut blocks = vec![list, Block::Note(say!(words, "how-ties-are-broken"))];
    blocks.extend(paging.blocks(words, Details::Players));
    blocks
}

/// The latest round comes first.
fn matches(words: Words, attendance: &Attendance, known: &Known, page: usize) -> Vec<Block> {
    let paging = Paging::new(page, known.pairings.len(), ROWS_A_PAGE);
    let rounds = known.pairings.chunk_by(|a, b| a.round == b.round).rev();
    let (mut blocks, mut round) = (Vec::new(), 0);
    for pairing in paging.select(rounds.flatten()) {
        if std::mem::replace(&mut round, pairing.round) != round {
            blocks.push(Block::Heading(say!(
                words,
                "tournament-round",
                round,
                rounds = known.rounds
            )));
        }
        let outcome = words.pairing_outcome(known, pairing);
        let Some(id) = pairing.id.clone() else {
            blocks.push(Block::Note(outcome));
            continue;
        };
        let button = match_button(words, attendance, known, pairing);
        let spoken = say!(words, "result-of", names = button.label);
        let result = Control::opens(spoken, Question::Result(id)).icon_only(Glyph::Edit);
        let is_apart = attendance.kept.is_organiser() && button.action != result.action;
        let icon = if button.action == result.action { Glyph::Edit } else { Glyph::Watch };
        let button = button.with_second_line(words, outcome).with_icon(icon);
        blocks.push(if is_apart {
            Block::Pairs(vec![[button, result]])
        } else {
            Block::List(vec![button])
        });
    }
    blocks.extend((round == 0).then(|| Block::Text(say!(words, "no-round-yet"))));
    blocks.extend(paging.blocks(words, Details::Matches));
    blocks
}

fn options(words: Words, attendance: &Attendance, known: &Known) -> Vec<Block> {
    let (kept, own) = (&attendance.kept, attendance.own());
    let (runs_it, link) = (kept.is_organiser(), kept.pass_to_play().link(known));
    let is_on = known.status != Status::Over;
    let mut blocks = Vec::new();
    if runs_it {
        let door = Ask::Decide(Decision::Door { open: !known.open });
        let door = Control::new(say!(words, "let-players-in"), door).switched(known.open);
        blocks.extend(is_on.then(|| Block::List(vec![door])));
        // A round can be added even after the last.
        let length = |rounds| Control::new("", Ask::Decide(Decision::Length { rounds }));
        blocks.push(rounds(words, known.round.max(1), known.rounds, length));
    }
    let copy = Control::new(say!(words, "copy-link"), CopyLink(link.to_string()));
    let [standings, records] = downloads(words);
    let leave = own
        .map(|it| Control::opens(say!(words, "leave-tournament"), Question::Withdraw(it.player)));
    let all = [
        (true, copy.with_second_line(words, link.code.spaced()).with_icon(Glyph::Link)),
        (
            runs_it && own.is_none() && known.lets_players_in(),
            Control::opens(say!(words, "play-too"), JoinPage).with_icon(Glyph::Play),
        ),
        (
            runs_it && is_on,
            Control::opens(say!(words, "add-a-player"), Question::Add).with_icon(Glyph::Add),
        ),
        (
            runs_it || own.is_some(),
            Control::new(say!(words, "transfer"), Ask::Transfer).with_icon(Glyph::Send),
        ),
        (known.round > 0, standings),
        (known.round > 0, records),
    ];
    let applying = all.into_iter().filter_map(|(applies, control)| applies.then_some(control));
    let leave = leave.filter(|_| is_on).map(|it| it.with_icon(Glyph::Resign));
    blocks.push(Block::List(applying.chain(leave).collect()));
    blocks.extend(words.reach_warning(&link.server).map(Block::Note));
    blocks
}
