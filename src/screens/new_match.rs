//! Every choice for a new match.

use bevy::prelude::*;
use mancala_referee::{Choice, Opponent, Seat, Who};
use mancala_rules::{Deal, Ruleset, Side};
use mancala_text::{Words, say};

use super::{
    friend::names_and_seating,
    help::Help,
    setup::{Choose, Setup, Start, friends_name},
};
use crate::{
    input::{AddShortcuts, Reach, Shortcut},
    language::Language,
    parts::ladder::{seat_choice, turn_limit_note},
    saves::History,
    settings::{SettingChange, Settings},
    table::ActiveMatch,
    ui::{Action, AddScreen, Block, Control, Home, Menus, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe)
        .add_shortcuts(&[Shortcut::Letter('n')], Reach::OpensMenu, Action::new(Open(NewMatch)))
        .add_observer(start_from_the_table);
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewMatch;

/// Unless it is opened from the home screen, where a game has been chosen already.
fn start_from_the_table(
    _: On<Open<NewMatch>>,
    mut setup: ResMut<Setup>,
    active: Res<ActiveMatch>,
    menus: Res<Menus>,
) {
    if !menus.contains::<Home>() {
        *setup = Setup::like(&active);
    }
}

fn option(label: impl ToString, choice: Choice, is_chosen: bool) -> Control {
    Control::new(label.to_string(), Choose(choice)).chosen_if(is_chosen)
}

fn describe(
    _: In<NewMatch>,
    setup: Res<Setup>,
    language: Res<Language>,
    history: Res<History>,
    settings: Res<Settings>,
) -> Page {
    let opponent = setup.seat(setup.opponent, &history);
    let rules = setup.rules_against(&opponent);
    let words = language.about(&rules);
    let mut blocks = setup.game_cards(words);
    blocks.push(Block::Note(language.about(setup.base()).gist()));
    blocks.extend(setup.ways_to_start(words));
    blocks.extend(rules.together.then(|| Block::Note(say!(words, "start-together-note"))));

    let labels = [say!(words, "opponent"), say!(words, "friend")];
    blocks.extend(seat_choice(words, &rules, labels, &opponent, |label, rung| {
        Control::new(
            label,
            Choose(Choice::Opponent(rung.map_or(Opponent::Friend, Opponent::Level))),
        )
    }));
    if rules != setup.rules() {
        blocks.extend(turn_limit_note(words, &setup.rules(), &opponent));
    }
    let names = match opponent {
        Seat::Person => {
            blocks.extend(names_and_seating(words, &settings));
            Side::BOTH.map(|side| friends_name(words, &settings, side))
        }
        _ => [Who::You, Who::Computer].map(|who| words.name(&who)),
    };
    let first = Side::BOTH
        .map(|side| option(&names[side.index()], Choice::First(side), setup.first == side));
    blocks.push(Block::Choice(say!(words, "who-starts"), first.into()));
    blocks.extend(layouts(words, &setup));
    let clockwise = Control::new(say!(words, "sow-clockwise"), SettingChange::Clockwise);
    blocks.push(Block::List(vec![clockwise.switched(settings.clockwise)]));
    blocks.extend(house_rules(words, &setup, &rules));

    let mut page = Page::new(words, say!(words, "new-match"), PageSize::Form, blocks);
    page.footer.extend([
        Control::opens(say!(words, "read-the-rules"), Help::default()),
        Control::new(say!(words, "watch"), Start::Watching),
        Control::new(say!(words, "play"), Start::Against(setup.opponent)).primary(),
    ]);
    page
}

/// How the seeds are laid out, and how many there are if that is left to choose.
pub fn layouts(words: Words, setup: &Setup) -> Vec<Block> {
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
    if base.rounds.is_some() && setup.deal == Deal::Usual {
        let rounds =
            Ruleset::ROUNDS.map(|it| option(it, Choice::Rounds(it), Some(it) == rules.rounds));
        blocks.push(Block::Choice(say!(words, "rounds"), rounds.collect()));
    }
    if !blocks.is_empty() {
        blocks.insert(0, Block::Heading(say!(words, "house-rules")));
    }
    blocks
}
