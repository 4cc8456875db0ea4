//! The match that is being set up. Its choices touch nothing until it is started.

use bevy::prelude::*;
use mancala_referee::{Referee, Seat, fair_against};
use mancala_rules::{Deal, Options, Ruleset, Side};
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
        .add_observer(choose)
        .add_observer(start);
}

/// What has been chosen so far. The person at this device plays South.
#[derive(Resource)]
pub struct Setup {
    /// The built-in games, and the player's own if that is on the table.
    games: Vec<Ruleset>,
    game: usize,
    pub options: Options,
    pub deal: Deal,
    pub first: Side,
    pub opponent: Opponent,
    /// Until the player has chosen a turn limit, or none, the opponent decides.
    has_chosen_turn_limit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Friend,
    /// The level at this place on the ladder.
    Level(usize),
    /// The level that the history suggests.
    Suitable,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Choose {
    Game(usize),
    /// A game again, chosen by the size of its board.
    Board(usize),
    Deal(Deal),
    Seeds(u8),
    First(Side),
    Opponent(Opponent),
    EmptyCapture,
    PlayOut,
    Together(bool),
    TurnLimit(Option<u8>),
    Rounds(u8),
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Against(Opponent),
    /// The chosen level, or else the usual one, plays itself.
    Watching,
}

impl Setup {
    pub fn like(active: &Referee) -> Self {
        let (rules, near) = (&active.chosen_rules(), active.near_side());
        let mut games: Vec<_> = Ruleset::all_built_in().collect();
        let (base, options) = rules.as_built_in().unwrap_or_else(|| (rules.clone(), default()));
        let game = games.iter().position(|game| *game == base).unwrap_or_else(|| {
            games.push(base);
            games.len() - 1
        });
        let opponent = match active.seat(!near) {
            Seat::Person => Opponent::Friend,
            seat => seat.rung(rules).map_or(Opponent::Suitable, Opponent::Level),
        };
        let first = if active.game().start().to_move() == near { Side::South } else { Side::North };
        let deal = active.deal();
        Self { games, game, options, deal, first, opponent, has_chosen_turn_limit: false }
    }

    /// Forgets every choice that the home screen does not show.
    pub fn keep_what_home_shows(&mut self) {
        let chosen = std::mem::take(&mut self.options);
        self.options.together = chosen.together;
        self.options.rounds = chosen.rounds.filter(|&rounds| rounds == 1);
        (self.deal, self.first, self.opponent) = (Deal::Usual, Side::South, Opponent::Suitable);
        self.has_chosen_turn_limit = false;
    }

    /// The chosen game, before any option is applied.
    pub fn base(&self) -> &Ruleset {
        &self.games[self.game]
    }

    /// With the player's own options.
    pub fn rules(&self) -> Ruleset {
        self.base().with(self.options).expect("only options that the game has are kept")
    }

    /// With the turn limit that this opponent needs, too.
    pub fn rules_against(&self, opponent: &Seat) -> Ruleset {
        if self.has_chosen_turn_limit {
            self.rules()
        } else {
            fair_against(&self.rules(), opponent)
        }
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
        let place = |game: Ruleset| self.games.iter().position(|other| *other == game);
        let pair = |(large, game): (usize, &Ruleset)| Some([large, place(game.small_board()?)?]);
        let pairs = Vec::from_iter(self.games.iter().enumerate().filter_map(pair));
        let chosen_pair = pairs.iter().find(|pair| pair.contains(&self.game));
        let chosen = chosen_pair.map_or(self.game, |&[large, _]| large);

        let card = |(index, game): (usize, &Ruleset)| {
            let shown = if index == chosen { self.base() } else { game };
            let control = Control::new(words.game_name(game), Choose::Game(index))
                .with_second_line(words, words.game_origin(shown))
                .chosen_if(index == chosen);
            (control, shown.style(), shown.opening(Side::South))
        };
        let has_card = |&(index, _): &(usize, _)| pairs.iter().all(|&[_, small]| small != index);
        let cards = self.games.iter().enumerate().filter(has_card).map(card).collect();
        let board = |label, index: usize| {
            Control::new(label, Choose::Board(index))
                .with_second_line(words, words.game_name(&self.games[index]))
                .chosen_if(index == self.game)
        };
        let boards = chosen_pair.map(|&[large, small]| {
            let labels = [say!(words, "large-board"), say!(words, "small-board")];
            Block::Row(
                labels.into_iter().zip([large, small]).map(|(it, at)| board(it, at)).collect(),
            )
        });
        [Block::Boards(say!(words, "game"), cards)].into_iter().chain(boards).collect()
    }

    /// Taking turns or starting together, in a game that can do either.
    pub fn ways_to_start(&self, words: Words) -> Option<Block> {
        let option = |(label, together)| {
            Control::new(label, Choose::Together(together))
                .chosen_if(self.options.together == together)
        };
        let both = [(say!(words, "take-turns"), false), (say!(words, "start-together"), true)];
        let has_choice = self.base().offers_together() && !self.base().together;
        has_choice.then(|| Block::Row(both.map(option).into()))
    }
}

fn choose(choice: On<Choose>, mut setup: ResMut<Setup>) {
    let (mut options, earlier_rules) = (setup.options, setup.rules());
    match *choice {
        Choose::Game(game) | Choose::Board(game)
            if game != setup.game && game < setup.games.len() =>
        {
            (setup.game, options, setup.has_chosen_turn_limit) = (game, default(), false);
            setup.deal = Deal::Usual;
        }
        Choose::Game(_) | Choose::Board(_) => {}
        Choose::Deal(deal) => {
            setup.deal = deal;
            if deal != Deal::Usual {
                (options.seeds, options.together) = (None, false);
            }
        }
        Choose::Seeds(seeds) => options.seeds = Some(seeds),
        Choose::First(side) => setup.first = side,
        Choose::Opponent(opponent) => setup.opponent = opponent,
        Choose::EmptyCapture => options.empty_capture ^= true,
        Choose::PlayOut => options.play_out ^= true,
        Choose::Together(together) => options.together = together,
        Choose::TurnLimit(limit) => {
            (options.turn_limit, setup.has_chosen_turn_limit) = (limit, true)
        }
        Choose::Rounds(rounds) => options.rounds = Some(rounds),
    }
    // Two presses in one frame can pair one game's option with another game.
    if setup.base().with(options).is_ok() {
        setup.options = options;
    }
    if !Deal::all_for(&setup.rules()).contains(&setup.deal) {
        setup.deal = Deal::Usual;
    }
    // Other rules can have another ladder.
    if let Opponent::Level(rung) = setup.opponent {
        let rules = setup.rules();
        let carried = Seat::at_rung(&earlier_rules, Some(rung)).carried_to(&earlier_rules, &rules);
        setup.opponent = carried.rung(&rules).map_or(Opponent::Suitable, Opponent::Level);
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
