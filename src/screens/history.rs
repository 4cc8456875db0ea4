//! Finished matches, and the record against each level.

use std::cmp::Ordering;

use bevy::prelude::*;
use mancala_rules::{Rules, Ruleset};
use mancala_saves::{GameTally, Played};
use mancala_text::{Words, say};

use crate::{
    language::Language,
    modes::review::StartReview,
    platform,
    saves::History,
    ui::{AddScreen, Block, Control, Page, PageSize, Paging},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe);
}

const MATCHES_A_PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct HistoryPage(pub usize);

fn describe(
    In(HistoryPage(page)): In<HistoryPage>,
    language: Res<Language>,
    history: Res<History>,
) -> Page {
    let (words, mut blocks) = (language.words(), Vec::new());
    if !history.is_read {
        blocks.push(Block::Text(say!(words, "history-is-being-read")));
    } else if history.played.is_empty() {
        blocks.push(Block::Text(say!(words, "history-is-empty")));
    } else {
        if page == 0 {
            blocks.extend(tallies(words, &history));
        }
        let paging = Paging::new(page, history.played.len(), MATCHES_A_PAGE);
        blocks.push(Block::Heading(say!(words, "pick-a-match")));
        blocks
            .push(Block::List(paging.select(&history.played).map(|it| entry(words, it)).collect()));
        blocks.extend(paging.blocks(words, HistoryPage));
    }
    Page::new(words, say!(words, "history"), PageSize::List, blocks)
}

fn tallies(words: Words, history: &History) -> Vec<Block> {
    let mut all = history.tallies.iter().flat_map(|game| game.levels.values());
    let note =
        all.any(|tally| tally.aided_wins > 0).then(|| Block::Note(say!(words, "tally-note")));
    let blocks = |game: &GameTally| game_title(words, &game.rules).chain([table(words, game)]);
    history.tallies.iter().flat_map(blocks).chain(note).collect()
}

/// "Kalah · 6 seeds", and whatever else sets it apart from a game of that name.
fn game_title(words: Words, rules: &Ruleset) -> impl Iterator<Item = Block> + use<> {
    let (words, family) = (words.about(rules), rules.family());
    let seeds = say!(words, "seeds-a-pit", seeds = rules.seeds);
    let title = words.facts([words.short_name(family.unwrap_or(rules)), seeds]);
    let is_changed =
        |offers: fn(&Rules) -> bool| family.is_some_and(|it| offers(it) != offers(rules));
    let notes = [
        family.is_none().then(|| say!(words, "own-game-origin")),
        is_changed(Rules::offers_empty_capture).then(|| say!(words, "empty-capture")),
        is_changed(Rules::offers_play_out).then(|| say!(words, "play-out")),
    ];
    [Block::Heading(title)].into_iter().chain(notes.into_iter().flatten().map(Block::Note))
}

fn table(words: Words, game: &GameTally) -> Block {
    let mut rows = vec![vec![
        say!(words, "tally-level"),
        say!(words, "tally-won"),
        say!(words, "tally-drawn"),
        say!(words, "tally-lost"),
    ]];
    for ((_, level), tally) in &game.levels {
        let wins = say!(words, "tally-wins", wins = tally.wins, aided = tally.aided_wins);
        let (draws, losses) = (tally.draws.to_string(), tally.losses.to_string());
        rows.push(vec![words.level_title(level), wins, draws, losses]);
    }
    Block::Table(rows)
}

/// "Won 28–20 against Standard, with undo", over "Kalah · 3 days ago".
fn entry(words: Words, played: &Played) -> Control {
    let [&(_, own), &(_, theirs)] = played.sides.each_ref();
    let level = played.level.as_ref().map(|(_, id)| words.level_title(id));
    let result = match (level, played.outcome) {
        (None, _) => {
            words.named_scores(played.sides.clone().map(|(who, score)| (words.name(&who), score)))
        }
        (Some(level), Ordering::Less) => say!(words, "result-lost", own, theirs, level),
        (Some(level), Ordering::Equal) => say!(words, "result-drawn", own, theirs, level),
        (Some(level), _) if !played.aids.any() => say!(words, "result-won", own, theirs, level),
        (Some(level), _) => {
            say!(words, "result-won-with-aids", own, theirs, level, aids = words.aids(played.aids))
        }
    };
    let verdict = (!played.was_played_out).then(|| match played.outcome {
        Ordering::Greater => say!(words, "verdict-won", who = played.sides[0].0),
        Ordering::Less => say!(words, "verdict-won", who = played.sides[1].0),
        Ordering::Equal => say!(words, "verdict-drawn"),
    });
    let result = words.facts(verdict.into_iter().chain([result]));
    let facts = words.facts([
        words.short_name(&played.rules),
        words.age(played.ended_at, platform::unix_millis()),
    ]);
    Control::new(result, StartReview::OfPlayed(played.id)).with_second_line(words, facts)
}
