//! Finished matches, and the record against each level.

use std::cmp::Ordering;

use super::{back, pager, toolbar::review};
use crate::{
    learn::ReviewAction,
    platform,
    saves::{History, Played},
    ui::{
        Menu,
        view::{Block, Control, Page, PageSize},
    },
    words::{count, shorten},
};

const MATCHES_A_PAGE: usize = 20;
const NAME_CHARS: usize = 24;

pub fn page(history: &History, page_number: usize) -> Page {
    let mut blocks = Vec::new();
    if !history.is_read {
        blocks.push(Block::Text("Reading the history…".into()));
    } else if history.played.is_empty() {
        blocks.push(Block::Text("Each match that you finish is kept here, to review.".into()));
    } else {
        if page_number == 0 {
            blocks.extend(tallies(history));
        }
        let shown = history.played.iter().skip(page_number * MATCHES_A_PAGE).take(MATCHES_A_PAGE);
        blocks.push(Block::Heading("Pick a match to review it".into()));
        blocks.push(Block::List(shown.map(entry).collect()));
        let pages = history.played.len().div_ceil(MATCHES_A_PAGE);
        blocks.extend(pager(Menu::History, page_number, pages));
    }
    Page::new("History", PageSize::List, blocks, vec![back("Back")])
}

fn tallies(history: &History) -> Vec<Block> {
    let mut rows = vec![["Game", "Level", "Won", "Drawn", "Lost"].map(String::from).to_vec()];
    for ((game, (_, level)), tally) in &history.tallies {
        let wins = match tally.aided_wins {
            0 => tally.wins.to_string(),
            aided => format!("{} ({aided}*)", tally.wins),
        };
        let (draws, losses) = (tally.draws.to_string(), tally.losses.to_string());
        rows.push(vec![shorten(game, NAME_CHARS), level.clone(), wins, draws, losses]);
    }
    let aided = history.tallies.values().any(|tally| tally.aided_wins > 0);
    let note = aided.then(|| Block::Note("* Won with hints, undo or other help.".into()));
    (rows.len() > 1).then_some(Block::Table(rows)).into_iter().chain(note).collect()
}

/// "Won 28–20 against Standard, with undo", over "Kalah · 3 days ago".
fn entry(played: &Played) -> Control {
    let [(near, mine), (far, theirs)] = &played.sides;
    let result = match (&played.level, played.outcome()) {
        (None, _) => format!("{near} {mine}, {far} {theirs}"),
        (Some((_, level)), Ordering::Less) => format!("Lost {mine}–{theirs} to {level}"),
        (Some((_, level)), Ordering::Equal) => format!("Drew {mine}–{theirs} with {level}"),
        (Some((_, level)), Ordering::Greater) => {
            let aids = played.aids.names().join(" and ");
            let with = if aids.is_empty() { "" } else { ", with " };
            format!("Won {mine}–{theirs} against {level}{with}{aids}")
        }
    };
    let label =
        format!("{result}\n{} · {}", shorten(&played.game, NAME_CHARS), age(played.ended_at));
    review(&label, ReviewAction::OpenPlayed(played.id)).spoken_as(label.replace('\n', ". "))
}

/// Told as a span, which needs no time zone.
fn age(unix_millis: u64) -> String {
    let minutes = (platform::unix_millis().saturating_sub(unix_millis) / 60_000) as usize;
    let units = [(365 * 24 * 60, "year"), (24 * 60, "day"), (60, "hour"), (1, "minute")];
    let unit = units.into_iter().find(|&(length, _)| minutes >= length);
    unit.map_or("just now".into(), |(length, name)| {
        format!("{} ago", count(minutes / length, name))
    })
}
