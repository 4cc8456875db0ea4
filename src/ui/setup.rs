//! The choices on the setup screen, which touch nothing until Play is pressed.

use bevy::prelude::*;
use mancala_engine::Level;
use mancala_rules::{Match, Options, Ruleset, Side};

use super::{Menu, MenuAction, Offer, Question};
use crate::play::{ActiveMatch, Player};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Draft::of(&ActiveMatch::default()))
        .add_observer(start_from_the_table)
        .add_observer(act);
}

#[derive(Resource)]
pub struct Draft {
    /// The built-in games, and the player's own if that is on the table.
    pub games: Vec<Ruleset>,
    pub game: usize,
    pub options: Options,
    pub first: Side,
    /// Each side's place on the ladder of levels, or `None` for a person.
    pub rungs: [Option<usize>; 2],
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum SetupAction {
    Game(usize),
    Seeds(u8),
    First(Side),
    Seat(Side, Option<usize>),
    EmptyCapture,
    TurnLimit(Option<u8>),
    Rounds(u8),
    Play,
    /// Play with the computer on both sides.
    Watch,
}

impl Draft {
    fn of(active: &ActiveMatch) -> Self {
        let rules = active.rules();
        let mut games: Vec<_> = Ruleset::all_built_in().collect();
        let (base, options) = rules.as_built_in().unwrap_or_else(|| (rules.clone(), default()));
        let game = games.iter().position(|game| *game == base).unwrap_or_else(|| {
            games.push(base);
            games.len() - 1
        });
        let rungs = Side::BOTH.map(|side| active.player(side).rung(rules));
        Self { games, game, options, first: active.game.start().to_move(), rungs }
    }

    /// The chosen game, before any option is applied.
    pub fn base(&self) -> &Ruleset {
        &self.games[self.game]
    }

    pub fn rules(&self) -> Ruleset {
        self.base().with(self.options).expect("the screen offers only options that the game has")
    }
}

fn start_from_the_table(
    action: On<MenuAction>,
    mut draft: ResMut<Draft>,
    active: Res<ActiveMatch>,
) {
    if *action == MenuAction::Open(Menu::Setup) {
        *draft = Draft::of(&active);
    }
}

fn act(
    action: On<SetupAction>,
    mut commands: Commands,
    mut draft: ResMut<Draft>,
    active: Res<ActiveMatch>,
) {
    let mut options = draft.options;
    match *action {
        SetupAction::Game(game) if game != draft.game && game < draft.games.len() => {
            (draft.game, options) = (game, default());
        }
        SetupAction::Game(_) => {}
        SetupAction::Seeds(seeds) => options.seeds = Some(seeds),
        SetupAction::First(side) => draft.first = side,
        SetupAction::Seat(side, rung) => draft.rungs[side.index()] = rung,
        SetupAction::EmptyCapture => options.empty_capture ^= true,
        SetupAction::TurnLimit(limit) => options.turn_limit = limit,
        SetupAction::Rounds(rounds) => options.rounds = Some(rounds),
        SetupAction::Play | SetupAction::Watch => {
            let rules = draft.rules();
            let players = draft.rungs.map(|rung| match rung {
                None if *action == SetupAction::Watch => Player::usual_opponent(&rules),
                rung => Player::at_rung(&rules, rung),
            });
            let next = active.followed_by(Match::new(rules, draft.first), players);
            commands.trigger(Offer(next, Question::NewMatch));
        }
    }
    // Two presses in one frame can pair one game's option with another game.
    if draft.base().with(options).is_ok() {
        draft.options = options;
    }
    // Other rules can have a shorter ladder.
    let top = Level::ladder(&draft.rules()).len() - 1;
    draft.rungs = draft.rungs.map(|rung| rung.map(|rung| rung.min(top)));
}
