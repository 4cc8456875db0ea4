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
    ui::Action,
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
    /// The chosen level, or else the usual one, meets its neighbour on the ladder.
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

    /// The places of the large and the small board, if the chosen game has both.
    pub fn both_boards(&self) -> Option<[usize; 2]> {
        self.boards().into_iter().find(|pair| pair.contains(&self.game()))
    }

    /// A few words for each way in which a match by these rules differs from the usual one.
    pub fn in_force(&self, words: Words, rules: &Ruleset) -> Vec<String> {
        let (base, options) = (self.base(), self.options);
        let rounds = rules.rounds.filter(|_| rules.rounds != base.rounds);
        let limit = rules.turn_limit.filter(|_| rules.turn_limit != base.turn_limit);
        let all = [
            words.deal_caption(self.deal),
            (rules.seeds != base.seeds).then(|| say!(words, "terms-seeds", seeds = rules.seeds)),
            rounds.map(|rounds| say!(words, "terms-rounds", rounds)),
            (rules.together && !base.together).then(|| say!(words, "start-together")),
            limit.map(|moves| say!(words, "terms-turn-limit", moves)),
            options.empty_capture.then(|| say!(words, "option-empty-capture")),
            options.play_out.then(|| say!(words, "option-play-out")),
        ];
        all.into_iter().flatten().collect()
    }
}

/// Chooses the level at this rung, or with `None` a friend.
pub fn choose_opponent(rung: Option<usize>) -> Action {
    Action::new(Choose(Choice::Opponent(rung.map_or(Opponent::Friend, Opponent::Level))))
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
            setup.seat(setup.opponent, &history).with_a_neighbour(&setup.rules())
        }
        (Start::Watching, _) => {
            Seat::usual_opponent(&setup.rules()).with_a_neighbour(&setup.rules())
        }
    };
    let rules = setup.rules_against(&seats[1]);
    let mut next = active.followed_by_deal(rand::random(), setup.deal, rules, setup.first, seats);
    if next.shares_a_device() {
        let names = Side::BOTH.map(|side| friends_name(language.words(), &settings, side));
        next = next.with_names(names.each_ref().map(String::as_str));
    }
    commands.trigger(AskToPlay(next, Source::NewMatch));
}
