//! A review's findings: accuracy, the mistakes, every move with its cost, and the variations.

use bevy::prelude::*;
use mancala_coach::{Severity, is_free};
use mancala_engine::Value;
use mancala_text::{Words, say};

use super::{Reviewing, retry::Retry, variations};
use crate::{
    language::Language,
    parts::line::ShowMove,
    table::Export,
    ui::{AddScreen, Block, Control, Page, PageSize, Paging},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe);
}

const MOST_MISTAKES: usize = 12;
const MOVES_A_PAGE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ReportTab {
    Mistakes,
    /// At this page.
    Moves(usize),
    Variations,
}

fn describe(
    In(tab): In<ReportTab>,
    language: Res<Language>,
    reviewing: Single<&Reviewing>,
) -> Page {
    let words = language.of(&reviewing.played);
    let (blocks, moves_tab) = match tab {
        ReportTab::Mistakes => (mistakes(words, &reviewing), ReportTab::Moves(0)),
        ReportTab::Moves(page) => (moves(words, &reviewing, page), tab),
        ReportTab::Variations => (explored(words, &reviewing), ReportTab::Moves(0)),
    };
    let tabs = [
        (say!(words, "mistakes"), ReportTab::Mistakes),
        (say!(words, "all-moves"), moves_tab),
        (say!(words, "variations"), ReportTab::Variations),
    ];
    let tabs = tabs.map(|(label, it)| Control::opens(label, it).chosen_if(it == tab));
    let mut page = Page::new(words, say!(words, "report"), PageSize::List, blocks).with_tabs(tabs);
    page.footer.extend([
        Control::new(say!(words, "copy-record"), Export::CopyRecord),
        Control::new(say!(words, "save-record"), Export::SaveRecord),
    ]);
    page
}

fn mistakes(words: Words, reviewing: &Reviewing) -> Vec<Block> {
    let (found, deciding) = (&reviewing.review, reviewing.review.deciding_move());
    let cost = |index: &usize| found.cost(*index).map_or(0.0, Value::seeds);
    let costliest = |mut moves: Vec<usize>| {
        moves.retain(|&index| Some(index) != deciding);
        moves.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        moves.truncate(MOST_MISTAKES);
        moves.sort();
        moves
    };
    let (all, worst) = (found.mistakes().len(), costliest(found.mistakes()));

    let mut blocks = Vec::new();
    if let Some(index) = deciding {
        blocks.push(Block::Heading(say!(words, "deciding-move")));
        blocks.extend(mistake(words, reviewing, index));
    }
    if !worst.is_empty() {
        blocks.push(Block::Heading(match deciding {
            _ if all > MOST_MISTAKES + 1 => say!(words, "costliest-mistakes", mistakes = all),
            Some(_) => say!(words, "other-mistakes"),
            None => say!(words, "mistakes"),
        }));
        blocks.extend(worst.into_iter().flat_map(|index| mistake(words, reviewing, index)));
    }
    let is_inaccurate = |&index: &usize| found.severity(index) == Some(Severity::Inaccuracy);
    let slight = Vec::from_iter((0..found.game().moves().len()).filter(is_inaccurate));
    blocks.extend((!slight.is_empty()).then(|| Block::Heading(say!(words, "inaccuracies"))));
    blocks.extend(costliest(slight).into_iter().flat_map(|index| mistake(words, reviewing, index)));
    let finished = found.progress().finished;
    if blocks.is_empty() {
        blocks.push(Block::Text(say!(words, "no-mistakes", finished)));
    }
    blocks.push(Block::Note(say!(words, "report-note")));
    // First, since on a phone the end of the page is out of sight.
    let at_work = Vec::from_iter((!finished).then(|| Block::Note(say!(words, "review-at-work"))));
    [at_work, accuracy(words, reviewing), blocks].concat()
}

fn accuracy(words: Words, reviewing: &Reviewing) -> Vec<Block> {
    let near = reviewing.played.near_side();
    let of = |side| Some((words.name_of(side), reviewing.review.accuracy(side)?));
    let Some(both) = of(near).zip(of(!near)) else { return Vec::new() };
    vec![
        Block::Heading(say!(words, "accuracy-in-percent")),
        Block::Score(both.into()),
        Block::Note(words.accuracy_method()),
    ]
}

fn explored(words: Words, reviewing: &Reviewing) -> Vec<Block> {
    let buttons = variations::buttons(words, reviewing, reviewing.played.game());
    let list = Block::List(buttons.into_iter().map(|(_, button)| button).collect());
    vec![list, Block::Note(say!(words, "variations-note"))]
}

fn mistake(words: Words, reviewing: &Reviewing, index: usize) -> [Block; 2] {
    let (number, played) = (reviewing.number_after(index + 1), &reviewing.played);
    let (name, remark) =
        (words.name(&played.who_played(index)), words.remark(&reviewing.review, index));
    let show = Control::new(say!(words, "show"), ShowMove(index));
    let show = show.spoken_as(say!(words, "show-spoken", number));
    let retry = Control::new(say!(words, "try-again"), Retry(index));
    let retry = retry.spoken_as(say!(words, "retry-spoken", number));
    [
        Block::Text(say!(words, "mistake-entry", number, name, remark)),
        Block::Row([show].into_iter().chain(played.can_retry(index).then_some(retry)).collect()),
    ]
}

fn moves(words: Words, reviewing: &Reviewing, page: usize) -> Vec<Block> {
    let game = reviewing.played.game();
    let paging = Paging::new(page, game.moves().len(), MOVES_A_PAGE);
    let shown = paging.select(game.moves().iter().zip(game.move_numbers()).enumerate());
    let entries = shown.map(|(index, (sown, number))| {
        let verdict = match reviewing.review.cost(index) {
            Some(cost) if is_free(cost) => say!(words, "move-is-best", proven = cost.is_proven()),
            Some(cost) => {
                say!(words, "move-cost", proven = cost.is_proven(), seeds = cost.seeds().round())
            }
            None => say!(words, "move-is-unvalued"),
        };
        let name = words.name(&reviewing.played.who_played(index));
        let label =
            say!(reviewing.words_at(words, index), "move-entry", number, name, sown, verdict);
        let severity = reviewing.review.severity(index).map(|it| words.severity(it));
        Control::new(
            words.facts([label].into_iter().chain(severity).collect::<Vec<_>>()),
            ShowMove(index + 1),
        )
    });
    [Block::List(entries.collect())]
        .into_iter()
        .chain(paging.blocks(words, ReportTab::Moves))
        .collect()
}
