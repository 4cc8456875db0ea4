//! The screen that sets up a match. Its choices touch nothing until Play is pressed.

mod page;

use bevy::prelude::*;
use mancala_engine::Level;
use mancala_referee::{Referee, Seat};
use mancala_rules::{Match, Options, Ruleset, Side};

use crate::{
    input::{AddShortcuts, Reach, Shortcut},
    modes::{Occasion, Offer},
    table::ActiveMatch,
    ui::{Action, AddScreen, Open},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Setup::like(app.world().resource::<ActiveMatch>()))
        .add_screen(page::describe)
        .add_shortcuts(&[Shortcut::Letter('n')], Reach::OpensMenu, Action::new(Open(NewMatch)))
        .add_observer(start_from_the_table)
        .add_observer(choose)
        .add_observer(start);
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewMatch;

/// What has been chosen so far.
#[derive(Resource)]
pub struct Setup {
    /// The built-in games, and the player's own if that is on the table.
    games: Vec<Ruleset>,
    game: usize,
    options: Options,
    first: Side,
    /// Each side's place on the ladder of levels, or `None` for a person.
    rungs: [Option<usize>; 2],
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Choose {
    Game(usize),
    Seeds(u8),
    First(Side),
    Seat(Side, Option<usize>),
    EmptyCapture,
    PlayOut,
    TurnLimit(Option<u8>),
    Rounds(u8),
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Start {
    AsChosen,
    /// With the computer in place of any person.
    Watching,
}

impl Setup {
    fn like(active: &Referee) -> Self {
        let rules = active.rules();
        let mut games: Vec<_> = Ruleset::all_built_in().collect();
        let (base, options) = rules.as_built_in().unwrap_or_else(|| (rules.clone(), default()));
        let game = games.iter().position(|game| *game == base).unwrap_or_else(|| {
            games.push(base);
            games.len() - 1
        });
        let rungs = Side::BOTH.map(|side| active.seat(side).carried_to(rules, rules).rung(rules));
        Self { games, game, options, first: active.game().start().to_move(), rungs }
    }

    /// The chosen game, before any option is applied.
    fn base(&self) -> &Ruleset {
        &self.games[self.game]
    }

    pub fn rules(&self) -> Ruleset {
        self.base().with(self.options).expect("only options that the game has are kept")
    }
}

fn start_from_the_table(_: On<Open<NewMatch>>, mut setup: ResMut<Setup>, active: Res<ActiveMatch>) {
    *setup = Setup::like(&active);
}

fn choose(choice: On<Choose>, mut setup: ResMut<Setup>) {
    let mut options = setup.options;
    match *choice {
        Choose::Game(game) if game != setup.game && game < setup.games.len() => {
            (setup.game, options) = (game, default());
        }
        Choose::Game(_) => {}
        Choose::Seeds(seeds) => options.seeds = Some(seeds),
        Choose::First(side) => setup.first = side,
        Choose::Seat(side, rung) => setup.rungs[side.index()] = rung,
        Choose::EmptyCapture => options.empty_capture ^= true,
        Choose::PlayOut => options.play_out ^= true,
        Choose::TurnLimit(limit) => options.turn_limit = limit,
        Choose::Rounds(rounds) => options.rounds = Some(rounds),
    }
    // Two presses in one frame can pair one game's option with another game.
    if setup.base().with(options).is_ok() {
        setup.options = options;
    }
    // Other rules can have a shorter ladder.
    let top = Level::ladder(&setup.rules()).len() - 1;
    setup.rungs = setup.rungs.map(|rung| rung.map(|rung| rung.min(top)));
}

fn start(start: On<Start>, mut commands: Commands, setup: Res<Setup>, active: Res<ActiveMatch>) {
    let rules = setup.rules();
    let seats = setup.rungs.map(|rung| match rung {
        None if *start == Start::Watching => Seat::usual_opponent(&rules),
        rung => Seat::at_rung(&rules, rung),
    });
    let next = active.followed_by(rand::random(), Match::new(rules, setup.first), seats);
    commands.trigger(Offer(next, Occasion::NewMatch));
}
