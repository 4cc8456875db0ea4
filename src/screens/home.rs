//! The first screen: the games, and all the ways to play them.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{Choice, Opponent};
use mancala_rules::Ruleset;
use mancala_text::{Words, say};

use super::{
    friend::WithFriend,
    invite::Invite,
    main_menu::MainMenu,
    new_match::NewMatch,
    setup::{Choose, Setup, Start},
    unfinished::Resume,
};
use crate::{
    frame::Describe,
    language::Language,
    modes::{
        analysis::StartAnalysis,
        lesson::Lessons,
        live::{RefreshTickets, ticket_entry},
        puzzle::{Puzzles, todays_puzzle_button},
    },
    parts::ladder::{medals, turn_limit_note},
    saves::{History, SavedMatches, Solved, Tickets},
    table::ActiveMatch,
    ui::{AddScreen, Block, Control, Home, Menus, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    let is_on_top = |menus: Res<Menus>| menus.top::<Home>().is_some();
    let forget_the_rest = |mut setup: ResMut<Setup>| setup.keep_what_home_shows();
    app.add_screen(describe)
        .add_observer(start_from_the_table)
        .add_systems(Update, forget_the_rest.run_if(is_on_top).in_set(Describe::Table));
}

const LIVE_MATCHES_A_ROW: usize = 2;

pub fn home_button(words: Words) -> Control {
    Control::opens(say!(words, "home"), Home).with_icon(Glyph::Home)
}

fn start_from_the_table(
    _: On<Open<Home>>,
    mut commands: Commands,
    mut setup: ResMut<Setup>,
    active: Res<ActiveMatch>,
) {
    *setup = Setup::like(&active);
    commands.trigger(RefreshTickets);
}

fn describe(
    _: In<Home>,
    language: Res<Language>,
    setup: Res<Setup>,
    history: Res<History>,
    saved: Res<SavedMatches>,
    tickets: Res<Tickets>,
    solved: Res<Solved>,
) -> Page {
    let (words, rules) = (language.words(), setup.rules());
    let opponent = setup.seat(Opponent::Suitable, &history);
    let mut waiting = Vec::from_iter(tickets.waiting());
    waiting.sort_by_cached_key(|ticket| !ticket.may_move());
    let live = Vec::from_iter(waiting.iter().map(|ticket| ticket_entry(words, ticket)));
    let mut blocks =
        Vec::from_iter(live.chunks(LIVE_MATCHES_A_ROW).map(|it| Block::Row(it.into())));
    blocks.extend(setup.game_cards(words));
    blocks.extend(setup.ways_to_start(words));
    blocks.extend(lengths(words, setup.base(), &rules));
    blocks.push(Block::Tiles(vec![
        Control::opens(say!(words, "with-friend"), WithFriend).with_icon(Glyph::Friend),
        Control::opens(say!(words, "invite"), Invite).with_icon(Glyph::Send),
        Control::opens(say!(words, "learn"), Lessons::of(&rules)).with_icon(Glyph::Learn),
        todays_puzzle_button(words, &rules, &solved),
        Control::opens(say!(words, "puzzles"), Puzzles::of(&rules)).with_icon(Glyph::List),
        Control::new(say!(words, "watch"), Start::Watching).with_icon(Glyph::Watch),
        Control::new(say!(words, "analyse"), StartAnalysis::InGame(rules.clone()))
            .with_icon(Glyph::Analyse),
        Control::opens(say!(words, "options"), NewMatch).with_icon(Glyph::Options),
        Control::opens(say!(words, "more"), MainMenu).with_icon(Glyph::Menu),
    ]));
    blocks.push(medals(words, &rules, &history, history.suggested_rung(&rules)));
    if setup.rules_against(&opponent) != rules {
        blocks.extend(turn_limit_note(words, &rules, &opponent));
    }

    let resume = saved.all().find(|other| other.is_under_way()).map(|latest| {
        Control::new(say!(words, "continue"), Resume(latest.id()))
            .with_second_line(words, words.short_name(latest.rules()))
            .with_icon(Glyph::Continue)
            .primary()
    });
    let level = words.level_in(&opponent).unwrap_or_default();
    let play = Control::new(say!(words, "play"), Start::Against(Opponent::Suitable))
        .with_second_line(words, say!(words, "against-level", level))
        .with_icon(Glyph::Play)
        .primary_if(resume.is_none());
    Page::new(words, say!(words, "title"), PageSize::Book, blocks)
        .with_footer(resume.into_iter().chain([play]))
}

/// One round or all of them, in a game that has several.
fn lengths(words: Words, base: &Ruleset, rules: &Ruleset) -> Option<Block> {
    let all = base.rounds.filter(|&all| all > 1)?;
    let option = |(label, rounds)| {
        Control::new(label, Choose(Choice::Rounds(rounds))).chosen_if(rules.rounds == Some(rounds))
    };
    let both = [(say!(words, "one-round"), 1), (say!(words, "full-match"), all)];
    Some(Block::Row(both.map(option).into()))
}
