//! Going over a match: stepping, jumping, exploring, and trying a move again.

use bevy::prelude::*;
use mancala_coach::Review;
use mancala_rules::Match;

use super::shelf::Study;
use crate::{
    board::SnapTable,
    play::{ActiveMatch, Begin, MakeMove, MatchChanged, PlayAction, Player, Purpose, Turn},
    saves::History,
    ui::{Menu, MenuAction},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(steer).add_observer(step_by_undo).add_observer(close);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    /// Review the match on the table.
    Open,
    /// Review the match in the history that has this id.
    OpenPlayed(u64),
    Back,
    Forward,
    /// Show the match after this many of its moves.
    Jump(usize),
    /// Leave a line that was not played, for the move where it branched off.
    Return,
    /// Play on against the computer, in place of the move at this index.
    Retry(usize),
    /// The graph, pressed without a pointer to say where.
    Graph,
}

/// Exists during a review, and a retry from it. The table holds the moves up to the one on show.
#[derive(Resource)]
pub struct Reviewing {
    /// The whole match, as it was played.
    pub played: ActiveMatch,
    pub review: Review,
}

impl Reviewing {
    /// How many moves `game` shares with the match that was played.
    pub fn shared_moves(&self, game: &Match) -> usize {
        self.played.game.shared_moves(game)
    }

    pub fn is_exploring(&self, game: &Match) -> bool {
        self.shared_moves(game) < game.moves().len()
    }

    fn after(&self, moves: usize) -> ActiveMatch {
        let mut active = self.played.clone();
        active.game.truncate(moves);
        active
    }

    /// The person takes the mover's side, against the level that they met or else the strongest.
    fn retry(&self, from: usize) -> ActiveMatch {
        let mut active = ActiveMatch { purpose: Purpose::Retry { from }, ..self.after(from) };
        let mover = active.position().to_move();
        if active.player(!mover).is_human() {
            active.players[(!mover).index()] = Player::strongest(active.rules());
        }
        active.players[mover.index()] = Player::Human;
        active
    }
}

fn open(
    action: On<ReviewAction>,
    mut commands: Commands,
    mut active: ResMut<ActiveMatch>,
    history: Res<History>,
) {
    let played = match *action {
        ReviewAction::Open if active.can_be_reviewed() => {
            if !active.position().is_over() {
                active.aids.hints = true;
                commands.trigger(MatchChanged);
            }
            active.clone()
        }
        ReviewAction::OpenPlayed(id) if let Some(played) = history.open(id) => played,
        _ => return,
    };
    // With an id of its own, so that it is never taken for the saved match.
    let played =
        ActiveMatch { id: rand::random(), purpose: Purpose::Review, redo: Vec::new(), ..played };
    let reviewing = Reviewing { review: Review::new(played.game.clone()), played };
    let start = reviewing.after(0);
    commands.insert_resource(reviewing);
    commands.trigger(Study(start));
}

fn steer(
    action: On<ReviewAction>,
    mut commands: Commands,
    reviewing: If<Res<Reviewing>>,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
) {
    let (shown, played) = (active.game.moves().len(), reviewing.played.game.moves());
    let exploring = reviewing.is_exploring(&active.game);
    match *action {
        ReviewAction::Back if shown > 0 => {
            let mut earlier = active.clone();
            earlier.game.truncate(shown - 1);
            commands.trigger(Begin(earlier));
        }
        ReviewAction::Forward if !exploring && shown < played.len() => {
            if *turn == Turn::Sowing {
                commands.trigger(SnapTable { after_move: true });
            }
            commands.trigger(MakeMove(played[shown]));
        }
        ReviewAction::Jump(moves) => commands.trigger(Begin(reviewing.after(moves))),
        ReviewAction::Return => {
            let moves = match active.purpose {
                Purpose::Retry { from } => from + 1,
                _ => reviewing.shared_moves(&active.game),
            };
            commands.trigger(Begin(reviewing.after(moves)));
        }
        ReviewAction::Retry(index) if index < played.len() => {
            commands.trigger(Begin(reviewing.retry(index)));
        }
        ReviewAction::Graph => commands.trigger(MenuAction::Open(Menu::Moves(0))),
        _ => {}
    }
}

/// The keys and buttons for undo and redo step through a review.
fn step_by_undo(action: On<PlayAction>, mut commands: Commands, active: Res<ActiveMatch>) {
    match (*action, &active.purpose) {
        (PlayAction::Undo, Purpose::Review) => commands.trigger(ReviewAction::Back),
        (PlayAction::Redo, Purpose::Review) => commands.trigger(ReviewAction::Forward),
        _ => {}
    }
}

fn close(begin: On<Begin>, mut commands: Commands) {
    if !matches!(begin.0.purpose, Purpose::Review | Purpose::Retry { .. }) {
        commands.remove_resource::<Reviewing>();
    }
}
