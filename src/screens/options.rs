//! The options of the chosen game, whoever it is played against.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::Choice;
use mancala_rules::{Deal, Ruleset};
use mancala_text::{Words, say};

use super::setup::{Choose, Setup};
use crate::{
    language::Language,
    ui::{AddScreen, Back, Block, Control, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe);
}

#[derive(Clone, Debug, PartialEq)]
struct GameOptions;

/// The row that leads to them, and names those that are in force.
pub fn options_row(words: Words, setup: &Setup, rules: &Ruleset) -> Block {
    let facts = [words.short_name(rules)].into_iter().chain(setup.in_force(words, rules));
    let row = Control::opens(say!(words, "options"), GameOptions);
    Block::List(vec![row.with_second_line(words, words.facts(facts)).with_icon(Glyph::Options)])
}

fn describe(_: In<GameOptions>, setup: Res<Setup>, language: Res<Language>) -> Page {
    let rules = setup.rules();
    let words = language.about(&rules);
    let blocks =
        [forms(words, &setup, &rules), starts(words, &setup), house_rules(words, &setup, &rules)];
    Page::new(words, say!(words, "options"), PageSize::Broad, blocks.concat())
        .with_footer([Control::new(say!(words, "done"), Back).primary()])
}

pub fn option(label: impl ToString, choice: Choice, is_chosen: bool) -> Control {
    Control::new(label.to_string(), Choose(choice)).chosen_if(is_chosen)
}

/// The choices that change a game most: its board, its length, and whether both start at once.
pub fn forms(words: Words, setup: &Setup, rules: &Ruleset) -> Vec<Block> {
    let (base, mut blocks) = (setup.base(), Vec::new());
    if let Some([large, small]) = setup.both_boards() {
        let board = |(label, index): (String, usize)| {
            option(label, Choice::Board(index), index == setup.game())
                .with_second_line(words, words.game_name(&setup.games()[index]))
        };
        let both = [(say!(words, "large-board"), large), (say!(words, "small-board"), small)];
        blocks.push(Block::Row(both.map(board).into()));
    }
    if base.offers_together() && !base.together {
        let both = [(say!(words, "take-turns"), false), (say!(words, "start-together"), true)];
        let way = |(label, it)| option(label, Choice::Together(it), it == setup.options.together);
        blocks.push(Block::Row(both.map(way).into()));
    }
    blocks.extend(rules.together.then(|| Block::Note(say!(words, "start-together-note"))));
    if base.rounds.is_some() && setup.deal == Deal::Usual {
        let rounds =
            Ruleset::ROUNDS.map(|it| option(it, Choice::Rounds(it), Some(it) == rules.rounds));
        blocks.push(Block::Choice(say!(words, "rounds"), rounds.collect()));
    }
    blocks
}

/// How the seeds are laid out, and how many there are if that is left to choose.
pub fn starts(words: Words, setup: &Setup) -> Vec<Block> {
    let (rules, mut blocks) = (setup.rules(), Vec::new());
    let deals = Deal::all_for(setup.base()).into_iter();
    let deals = deals.map(|it| option(words.deal_name(it), Choice::Deal(it), it == setup.deal));
    if deals.len() > 1 {
        blocks.push(Block::Choice(say!(words, "layout"), deals.collect()));
    }
    let seeds =
        rules.seed_choices.iter().map(|&it| option(it, Choice::Seeds(it), it == rules.seeds));
    if let Some(note) = words.deal_note(setup.deal) {
        blocks.push(Block::Note(note));
    } else if seeds.len() > 1 {
        blocks.push(Block::Choice(say!(words, "how-many-seeds"), seeds.collect()));
    }
    blocks
}

pub fn house_rules(words: Words, setup: &Setup, rules: &Ruleset) -> Vec<Block> {
    let (base, options, mut blocks) = (setup.base(), setup.options, Vec::new());
    let switch =
        |label, choice, on| Block::List(vec![Control::new(label, Choose(choice)).switched(on)]);
    if base.offers_empty_capture() {
        blocks.push(switch(
            say!(words, "empty-capture"),
            Choice::EmptyCapture,
            options.empty_capture,
        ));
    }
    if base.offers_play_out() {
        blocks.push(switch(say!(words, "play-out"), Choice::PlayOut, options.play_out));
    }
    if base.offers_turn_limit() {
        let off = base.turn_limit.is_none().then_some(None);
        let limits = off.into_iter().chain(Ruleset::TURN_LIMITS.map(Some)).map(|limit| {
            let label = limit.map_or(say!(words, "no-turn-limit"), |moves| moves.to_string());
            option(label, Choice::TurnLimit(limit), limit == rules.turn_limit)
        });
        blocks.push(Block::Choice(say!(words, "turn-limit"), limits.collect()));
        blocks.push(Block::Note(say!(words, "turn-limit-note")));
    }
    if !blocks.is_empty() {
        blocks.insert(0, Block::Heading(say!(words, "house-rules")));
    }
    blocks
}
