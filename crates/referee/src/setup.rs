//! The choices for a match that has not been started.

use mancala_rules::{Deal, Options, Ruleset, Side};

use crate::{Referee, Seat, fair_against};

/// What has been chosen so far. The person at this device plays South.
#[derive(Clone, Debug)]
pub struct MatchSetup {
    /// The built-in games, and the player's own if that is on the table.
    games: Vec<Ruleset>,
    game: usize,
    /// The house rules.
    pub options: Options,
    /// How the seeds are laid out.
    pub deal: Deal,
    /// Who moves first.
    pub first: Side,
    /// Who plays North.
    pub opponent: Opponent,
    /// Until the player has chosen a turn limit, or none, the opponent decides.
    has_chosen_turn_limit: bool,
}

/// Who plays North.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    /// A person at this device.
    Friend,
    /// The level at this place on the ladder.
    Level(usize),
    /// The level that the history suggests.
    Suitable,
}

/// A change to a [`MatchSetup`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// The game at this place in [`MatchSetup::games`].
    Game(usize),
    /// A game again, chosen by the size of its board.
    Board(usize),
    /// How the seeds are laid out.
    Deal(Deal),
    /// This many in each pit.
    Seeds(u8),
    /// Who moves first.
    First(Side),
    /// Who plays North.
    Opponent(Opponent),
    /// Turns that house rule on or off.
    EmptyCapture,
    /// Turns that house rule on or off.
    PlayOut,
    /// Whether both start at once.
    Together(bool),
    /// The most moves in a turn.
    TurnLimit(Option<u8>),
    /// The most rounds in the match.
    Rounds(u8),
}

impl MatchSetup {
    /// The choices that lead to a match like this one.
    pub fn like(active: &Referee) -> Self {
        let (rules, near) = (&active.chosen_rules(), active.near_side());
        let mut games: Vec<_> = Ruleset::all_built_in().collect();
        let (base, options) =
            rules.as_built_in().unwrap_or_else(|| (rules.clone(), Options::default()));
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

    /// The games to choose from.
    pub fn games(&self) -> &[Ruleset] {
        &self.games
    }

    /// The chosen one's place among them.
    pub fn game(&self) -> usize {
        self.game
    }

    /// The places of the large and the small form, for each game that has two boards.
    pub fn boards(&self) -> Vec<[usize; 2]> {
        let place = |game: Ruleset| self.games.iter().position(|other| *other == game);
        let pair = |(large, game): (usize, &Ruleset)| Some([large, place(game.small_board()?)?]);
        self.games.iter().enumerate().filter_map(pair).collect()
    }

    /// Makes a choice, and gives up any other that cannot stand with it.
    pub fn choose(&mut self, choice: Choice) {
        let (mut options, earlier_rules) = (self.options, self.rules());
        match choice {
            Choice::Game(game) | Choice::Board(game)
                if game != self.game && game < self.games.len() =>
            {
                (self.game, options, self.has_chosen_turn_limit) =
                    (game, Options::default(), false);
                self.deal = Deal::Usual;
            }
            Choice::Game(_) | Choice::Board(_) => {}
            Choice::Deal(deal) => {
                self.deal = deal;
                if deal != Deal::Usual {
                    (options.seeds, options.together) = (None, false);
                }
            }
            Choice::Seeds(seeds) => options.seeds = Some(seeds),
            Choice::First(side) => self.first = side,
            Choice::Opponent(opponent) => self.opponent = opponent,
            Choice::EmptyCapture => options.empty_capture ^= true,
            Choice::PlayOut => options.play_out ^= true,
            Choice::Together(together) => options.together = together,
            Choice::TurnLimit(limit) => {
                (options.turn_limit, self.has_chosen_turn_limit) = (limit, true)
            }
            Choice::Rounds(rounds) => options.rounds = Some(rounds),
        }
        // Two presses in one frame can pair one game's option with another game.
        if self.base().with(options).is_ok() {
            self.options = options;
        }
        if !Deal::all_for(&self.rules()).contains(&self.deal) {
            self.deal = Deal::Usual;
        }
        // Other rules can have another ladder.
        if let Opponent::Level(rung) = self.opponent {
            let rules = self.rules();
            let carried =
                Seat::at_rung(&earlier_rules, Some(rung)).carried_to(&earlier_rules, &rules);
            self.opponent = carried.rung(&rules).map_or(Opponent::Suitable, Opponent::Level);
        }
    }
}
