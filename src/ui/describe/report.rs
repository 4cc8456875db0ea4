//! A review's findings: the mistakes, and every move with its cost.

use mancala_engine::Value;

use super::{back, opens, pager, toolbar::review};
use crate::{
    action::Action,
    learn::{ReviewAction, Reviewing},
    share::ShareAction,
    ui::{
        Menu,
        view::{Block, Control, Page, PageSize},
    },
    words::{Words, is_free, seeds},
};

const MOST_MISTAKES: usize = 12;
const MOVES_A_PAGE: usize = 50;

fn page(page_of_moves: Option<usize>, blocks: Vec<Block>) -> Page {
    let tabs = vec![
        opens("Mistakes", Menu::Report).chosen_if(page_of_moves.is_none()),
        opens("All moves", Menu::Moves(page_of_moves.unwrap_or(0)))
            .chosen_if(page_of_moves.is_some()),
    ];
    let export = |label, action| Control::new(label, Action::Share(action));
    let footer = vec![
        back("Back"),
        export("Copy record", ShareAction::CopyRecord),
        export("Save record…", ShareAction::SaveRecord),
    ];
    Page { tabs, ..Page::new("Report", PageSize::List, blocks, footer) }
}

pub fn mistakes(reviewing: &Reviewing) -> Page {
    let (found, deciding) = (&reviewing.review, reviewing.review.deciding_move());
    let cost = |index: &usize| found.cost(*index).map_or(0.0, Value::seeds);
    let mut worst = found.mistakes();
    let all = worst.len();
    worst.retain(|&index| Some(index) != deciding);
    worst.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
    worst.truncate(MOST_MISTAKES);
    worst.sort();

    let entry = |index: usize| {
        let number = index + 1;
        let mover = Words::new(&reviewing.played).name(found.game().moves()[index].side());
        [
            Block::Text(format!("Move {number}, {mover}. {}", found.remark(index))),
            Block::Row(vec![
                review("Show", ReviewAction::Jump(number)).spoken_as(format!("Show move {number}")),
                review("Try again", ReviewAction::Retry(index))
                    .spoken_as(format!("Try move {number} again")),
            ]),
        ]
    };
    let mut blocks = Vec::new();
    if let Some(index) = deciding {
        blocks.push(Block::Heading("The move that decided it".into()));
        blocks.extend(entry(index));
    }
    if !worst.is_empty() {
        let heading = match deciding {
            _ if all > MOST_MISTAKES + 1 => format!("The costliest of {all} mistakes"),
            Some(_) => "Other mistakes".into(),
            None => "Mistakes".into(),
        };
        blocks.push(Block::Heading(heading));
        blocks.extend(worst.into_iter().flat_map(entry));
    }
    let finished = found.progress().finished;
    if blocks.is_empty() {
        blocks.push(Block::Text(
            if finished { "No mistakes." } else { "No mistakes so far." }.into(),
        ));
    }
    blocks.extend(
        (!finished).then(|| Block::Note("The review is still at work, so this may change.".into())),
    );
    blocks.push(Block::Note(
        "A move's cost is how much worse it makes the final score than the best move would. \
         A copied or saved record has these findings as comments."
            .into(),
    ));
    page(None, blocks)
}

pub fn moves(reviewing: &Reviewing, page_number: usize) -> Page {
    let (found, words) = (&reviewing.review, Words::new(&reviewing.played));
    let moves = found.game().moves();
    let entry = |(index, pit): (usize, &mancala_rules::Pit)| {
        let cost = match found.cost(index) {
            Some(cost) if !is_free(cost) => format!("cost {}", seeds(cost)),
            Some(cost) if cost.is_proven() => "best".into(),
            Some(_) => "looks best".into(),
            None => "not valued yet".into(),
        };
        let (number, mover) = (index + 1, words.name(pit.side()));
        let label = format!("{number}. {mover}, {} {}: {cost}", words.pit, pit.number());
        review(&label, ReviewAction::Jump(number))
    };
    let shown = moves.iter().enumerate().skip(page_number * MOVES_A_PAGE).take(MOVES_A_PAGE);
    let mut blocks = vec![Block::List(shown.map(entry).collect())];
    blocks.extend(pager(Menu::Moves, page_number, moves.len().div_ceil(MOVES_A_PAGE)));
    page(Some(page_number), blocks)
}
