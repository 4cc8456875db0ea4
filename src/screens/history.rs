//! Each game's medals and record, and the finished matches.

use std::cmp::Ordering;

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_engine::Level;
use mancala_referee::Who;
use mancala_rules::{Rules, Ruleset, Side};
use mancala_saves::{GameTally, Played};
use mancala_text::{Words, say};

use super::{medal_case::MedalCase, setup::Setup};
use crate::{
    language::Language,
    modes::review::StartReview,
    parts::{
        entry::{End, Entry},
        game_picker::{GamePicker, flips},
    },
    platform,
    saves::History,
    ui::{
        AddScreen, Block, Control, Figure, Page, PageSize, Paging,
        view::{Face, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe)
        .add_observer(flips(|it: &HistoryPage, by| HistoryPage { game: it.game + by, page: 0 }));
}

const MATCHES_A_PAGE: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HistoryPage {
    /// Whose medals are shown, counted from the game that was played last.
    game: isize,
    page: usize,
}

fn describe(
    In(HistoryPage { game, page }): In<HistoryPage>,
    language: Res<Language>,
    history: Res<History>,
    setup: Res<Setup>,
) -> Page {
    let (words, mut blocks) = (language.words(), Vec::new());
    if history.is_read && page == 0 {
        blocks.extend(medals(words, &history, game, &setup.rules()));
    }
    if !history.is_read {
        blocks.push(Block::Text(say!(words, "history-is-being-read")));
    } else if history.played.is_empty() {
        blocks.push(Block::Heading(say!(words, "recent-matches")));
        blocks.push(Block::Note(say!(words, "history-is-empty")));
    } else {
        let paging = Paging::new(page, history.played.len(), MATCHES_A_PAGE);
        blocks.push(Block::Heading(say!(words, "recent-matches")));
        blocks.push(Entry::list(paging.select(&history.played).map(|it| entry(words, it))));
        blocks.extend(paging.blocks(words, |page| HistoryPage { game, page }));
    }
    Page::new(words, say!(words, "history"), PageSize::List, blocks)
}

/// Until a level has been met, the medals that there are to win in the game that is chosen.
fn medals(words: Words, history: &History, place: isize, chosen: &Ruleset) -> Vec<Block> {
    let (games, unplayed) = (&history.tallies, GameTally::new(chosen));
    let at = |step: isize| {
        (place + step).checked_rem_euclid(games.len() as isize).map(|it| &games[it as usize])
    };
    let [before, game, after] = [-1, 0, 1].map(|step| at(step).unwrap_or(&unplayed));
    let medals = history.medals_by_rung(&game.rules);
    let won = medals.iter().filter(|&&wins| wins > 0).count();
    let count = say!(words, "medals-won", won, levels = medals.len());
    let note = words.facts(differences(words, &game.rules).chain([count]));
    let neighbours = (games.len() > 1).then(|| [before, after].map(|it| title(words, &it.rules)));
    let mut blocks = vec![
        GamePicker::block(words, &game.rules, [title(words, &game.rules), note], neighbours),
        Block::Figure(Figure::new(MedalCase::new(words, game, &medals))),
    ];
    blocks.extend((won == 0).then(|| Block::Text(say!(words, "how-to-win-a-medal"))));
    blocks
}

/// "Kalah · 6 seeds".
fn title(words: Words, rules: &Ruleset) -> String {
    let seeds = say!(words.about(rules), "seeds-a-pit", seeds = rules.seeds);
    words.facts([words.short_name(rules.family().unwrap_or(rules)), seeds])
}

/// Whatever else sets it apart from a game of that title.
fn differences(words: Words, rules: &Ruleset) -> impl Iterator<Item = String> + use<> {
    let (words, family) = (words.about(rules), rules.family());
    let is_changed =
        |offers: fn(&Rules) -> bool| family.is_some_and(|it| offers(it) != offers(rules));
    let notes = [
        family.is_none().then(|| say!(words, "own-game-origin")),
        is_changed(Rules::offers_empty_capture).then(|| say!(words, "empty-capture")),
        is_changed(Rules::offers_play_out).then(|| say!(words, "play-out")),
    ];
    notes.into_iter().flatten()
}

/// The opponent, the game and its age, and how it went. A press opens the review.
fn entry(words: Words, played: &Played) -> Entry {
    let [(first, own), (second, theirs)] = played.sides.clone();
    let (title, face) = match &played.level {
        Some((_, id)) => {
            let level = Level::find(&played.rules, id);
            let glyph = level.map_or(Glyph::Computer, |it| Glyph::of_emblem(it.emblem()));
            (words.level_title(id), Face::Level(glyph))
        }
        None if first == Who::You => {
            let name = words.name(&second);
            let face = Face::of_person(Side::North, Some(&*name).filter(|_| second != Who::Friend));
            (name, face)
        }
        None => {
            (words.and_list([&first, &second].map(|it| words.name(it))), Face::Level(Glyph::Friend))
        }
    };
    let age = words.age(played.ended_at, platform::unix_millis());
    let facts = words.facts([words.short_name(&played.rules), age]);
    let (result, verdict, more) = if first == Who::You {
        let (result, verdict) = own_result(words, played, &title);
        let is_aided = played.outcome == Ordering::Greater && played.aids.any();
        (result, Some(verdict), is_aided.then(|| say!(words, "with-help")))
    } else {
        // After a resignation the scores do not tell who won.
        let verdict = match played.outcome {
            Ordering::Greater => say!(words, "verdict-won", who = first),
            Ordering::Less => say!(words, "verdict-won", who = second),
            Ordering::Equal => say!(words, "verdict-drawn"),
        };
        let scores = played.sides.clone().map(|(who, score)| (words.name(&who), score));
        (words.facts([verdict.clone(), words.named_scores(scores)]), None, Some(verdict))
    };
    let control = Control::new(result, StartReview::Played(played.id));
    Entry {
        control: control.with_second_line(words, facts.clone()),
        face: Some(face),
        title,
        note: words.facts([facts].into_iter().chain(more)),
        end: Some(End::Score(say!(words, "own-score-first", own, theirs), verdict)),
    }
}

/// "Won 28–20 against Standard, with undo" for a screen reader, and "Won" for the eye.
fn own_result(words: Words, played: &Played, level: &str) -> (String, (String, Tone)) {
    let [own, theirs] = played.sides.each_ref().map(|side| side.1);
    let sentence = match played.outcome {
        Ordering::Less => say!(words, "result-lost", own, theirs, level),
        Ordering::Equal => say!(words, "result-drawn", own, theirs, level),
        _ if !played.aids.any() => say!(words, "result-won", own, theirs, level),
        _ => {
            say!(words, "result-won-with-aids", own, theirs, level, aids = words.aids(played.aids))
        }
    };
    let verdict = match played.outcome {
        Ordering::Greater => (say!(words, "match-won"), Tone::Good),
        Ordering::Equal => (say!(words, "match-drawn"), Tone::Plain),
        Ordering::Less => (say!(words, "match-lost"), Tone::Plain),
    };
    (sentence, verdict)
}
