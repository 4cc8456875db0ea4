//! The choices as a page.

use bevy::prelude::*;
use mancala_rules::{Ruleset, Side};
use mancala_text::{Words, say};

use super::{Choose, NewMatch, Setup, Start};
use crate::{
    language::Language,
    modes::{lesson::first_lesson, seat_choice},
    saves::SavedMatches,
    screens::help::Help,
    table::ActiveMatch,
    ui::{Back, Block, Control, Page, PageSize},
};

fn option(label: impl ToString, choice: Choose, is_chosen: bool) -> Control {
    Control::new(label.to_string(), choice).chosen_if(is_chosen)
}

pub(super) fn describe(
    _: In<NewMatch>,
    setup: Res<Setup>,
    language: Res<Language>,
    saved: Res<SavedMatches>,
    active: Res<ActiveMatch>,
) -> Page {
    let (rules, is_first_start) = (setup.rules(), saved.is_first_start(&active));
    let words = language.about(&rules);
    let games = setup.games.iter().enumerate().map(|(index, game)| {
        let control = option(words.game_name(game), Choose::Game(index), index == setup.game);
        (control, game.look, game.opening(Side::South))
    });
    let gist = language.about(setup.base()).gist();
    let mut blocks = vec![Block::Boards(say!(words, "game"), games.collect()), Block::Note(gist)];
    let lesson = first_lesson(words, setup.base()).filter(|_| is_first_start);
    blocks.extend(lesson.map(|lesson| Block::List(vec![lesson])));

    blocks.push(Block::Heading(say!(words, "who-plays")));
    for side in Side::BOTH {
        let seat = |label, rung| Control::new(label, Choose::Seat(side, rung));
        blocks.extend(seat_choice(words, &rules, side, setup.rungs[side.index()], seat));
    }
    let first =
        Side::BOTH.map(|side| option(words.side(side), Choose::First(side), setup.first == side));
    blocks.push(Block::Choice(say!(words, "who-starts"), first.into()));
    if rules.seed_choices.len() > 1 {
        let seeds =
            rules.seed_choices.iter().map(|&it| option(it, Choose::Seeds(it), it == rules.seeds));
        blocks.push(Block::Choice(say!(words, "how-many-seeds"), seeds.collect()));
    }
    blocks.extend(house_rules(words, &setup, &rules));

    // At the first start there is nothing to go back to.
    let mut footer =
        Vec::from_iter((!is_first_start).then(|| Control::new(say!(words, "back"), Back)));
    footer.push(Control::opens(say!(words, "read-the-rules"), Help::default()));
    if setup.rungs.contains(&None) {
        footer.push(Control::new(say!(words, "watch"), Start::Watching));
        footer.push(Control::new(say!(words, "play"), Start::AsChosen).primary());
    } else {
        footer.push(Control::new(say!(words, "watch"), Start::AsChosen).primary());
    }
    Page::new(words, say!(words, "new-match"), PageSize::Form, blocks).with_footer(footer)
}

fn house_rules(words: Words, setup: &Setup, rules: &Ruleset) -> Vec<Block> {
    let (base, mut blocks) = (setup.base(), Vec::new());
    let switch = |label, choice, on| Block::List(vec![Control::new(label, choice).switched(on)]);
    if base.offers_empty_capture() {
        blocks.push(switch(
            say!(words, "empty-capture"),
            Choose::EmptyCapture,
            setup.options.empty_capture,
        ));
    }
    if base.offers_play_out() {
        blocks.push(switch(say!(words, "play-out"), Choose::PlayOut, setup.options.play_out));
    }
    if base.offers_turn_limit() {
        let off = base.turn_limit.is_none().then_some(None);
        let limits = off.into_iter().chain(Ruleset::TURN_LIMITS.map(Some)).map(|limit| {
            let label = limit.map_or(say!(words, "no-turn-limit"), |moves| moves.to_string());
            option(label, Choose::TurnLimit(limit), limit == rules.turn_limit)
        });
        blocks.push(Block::Choice(say!(words, "turn-limit"), limits.collect()));
        // Any level above the one that a new player meets.
        blocks.push(Block::Note(match setup.rungs.iter().any(|&rung| rung > Some(1)) {
            true => say!(words, "turn-limit-advice"),
            false => say!(words, "turn-limit-note"),
        }));
    }
    if base.rounds.is_some() {
        let rounds =
            Ruleset::ROUNDS.map(|it| option(it, Choose::Rounds(it), Some(it) == rules.rounds));
        blocks.push(Block::Choice(say!(words, "rounds"), rounds.collect()));
    }
    if !blocks.is_empty() {
        blocks.insert(0, Block::Heading(say!(words, "house-rules")));
    }
    blocks
}
