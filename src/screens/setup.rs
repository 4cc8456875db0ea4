//! The match that is being set up. Its choices touch nothing until it is started.

use bevy::prelude::*;
use mancala_referee::{Choice, MatchSetup, Opponent, Referee, Seat};
use mancala_rules::{Ruleset, Side};
use mancala_text::{Words, say};

use crate::{
    language::Language,
    parts::confirm::{AskToPlay, Source},
    saves::History,
    settings::Settings,
    table::ActiveMatch,
    ui::{Block, Control},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Setup::like(app.world().resource::<ActiveMatch>()))
        .add_observer(|choose: On<Choose>, mut setup: ResMut<Setup>| setup.choose(choose.0))
        .add_observer(start);
}

#[derive(Resource, Deref, DerefMut)]
pub struct Setup(MatchSetup);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Choose(pub Choice);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Against(Opponent),
    /// The chosen level, or else the usual one, plays itself.
    Watching,
}

impl Setup {
    pub fn like(active: &Referee) -> Self {
        Self(MatchSetup::like(active))
    }

    pub fn seat(&self, opponent: Opponent, history: &History) -> Seat {
        let rung = match opponent {
            Opponent::Friend => None,
            Opponent::Level(rung) => Some(rung),
            Opponent::Suitable => Some(history.suggested_rung(&self.rules())),
        };
        Seat::at_rung(&self.rules(), rung)
    }

    /// The games to choose from, by their pictures, and the boards of one that has two.
    pub fn game_cards(&self, words: Words) -> Vec<Block> {
        let pairs = self.boards();
        let chosen_pair = pairs.iter().find(|pair| pair.contains(&self.game()));
        let chosen = chosen_pair.map_or(self.game(), |&[large, _]| large);

        let card = |(index, game): (usize, &Ruleset)| {
            let shown = if index == chosen { self.base() } else { game };
            let control = Control::new(words.game_name(game), Choose(Choice::Game(index)))
                .with_second_line(words, words.game_origin(shown))
                .chosen_if(index == chosen);
            (control, shown.style(), shown.opening(Side::South))
        };
        let has_card = |&(index, _): &(usize, _)| pairs.iter().all(|&[_, small]| small != index);
        let cards = self.games().iter().enumerate().filter(has_card).map(card).collect();
        let board = |label, index: usize| {
            Control::new(label, Choose(Choice::Board(index)))
                .with_second_line(words, words.game_name(&self.games()[index]))
                .chosen_if(index == self.game())
        };
        let boards = chosen_pair.map(|&[large, small]| {
            let small = board(say!(words, "small-board"), small);
            Block::Row(vec![board(say!(words, "large-board"), large), small])
        });
        [Block::Boards(say!(words, "game"), cards)].into_iter().chain(boards).collect()
    }

    /// Taking turns or starting together, in a game that can do either.
    pub fn ways_to_start(&self, words: Words) -> Option<Block> {
        let option = |(label, together)| {
            Control::new(label, Choose(Choice::Together(together)))
                .chosen_if(self.options.together == together)
        };
        let both = [(say!(words, "take-turns"), false), (say!(words, "start-together"), true)];
        let has_choice = self.base().offers_together() && !self.base().together;
        has_choice.then(|| Block::Row(both.map(option).into()))
    }
}

/// What the player of a side is called between friends: what was typed, or else "Player 1".
pub fn friends_name(words: Words, settings: &Settings, side: Side) -> String {
    match settings.names[side.index()].trim() {
        "" => say!(words, "numbered-player", number = side.index() + 1),
        name => name.into(),
    }
}

fn start(
    start: On<Start>,
    mut commands: Commands,
    setup: Res<Setup>,
    active: Res<ActiveMatch>,
    history: Res<History>,
    settings: Res<Settings>,
    language: Res<Language>,
) {
    let seats = match (*start, setup.opponent) {
        (Start::Against(opponent), _) => [Seat::Person, setup.seat(opponent, &history)],
        (Start::Watching, Opponent::Level(_)) => {
            Side::BOTH.map(|_| setup.seat(setup.opponent, &history))
        }
        (Start::Watching, _) => Side::BOTH.map(|_| Seat::usual_opponent(&setup.rules())),
    };
    let rules = setup.rules_against(&seats[1]);
    let mut next = active.followed_by_deal(rand::random(), setup.deal, rules, setup.first, seats);
    if next.shares_a_device() {
        let names = Side::BOTH.map(|side| friends_name(language.words(), &settings, side));
        next = next.with_names(names.each_ref().map(String::as_str));
    }
    commands.trigger(AskToPlay(next, Source::NewMatch));
}
