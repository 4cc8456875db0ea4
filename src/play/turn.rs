//! The turn's state machine, and the actions that drive it.

use bevy::prelude::*;
use mancala_art::Sound;
use mancala_rules::Pit;

use super::{ActiveMatch, Demo, Purpose};
use crate::{
    board::{AnimateMove, SnapTable, TableAtRest},
    notice::Notices,
    sound::PlaySound,
    ui::{Offer, Question},
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Turn>()
        .init_resource::<Skipping>()
        .add_observer(begin)
        .add_observer(act)
        .add_observer(make_move)
        .add_observer(pass_the_turn);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A person is to move.
    #[default]
    Waiting,
    /// The computer is choosing.
    Thinking,
    /// A move is playing out on the table.
    Sowing,
    /// The summary between two rounds is up.
    RoundOver,
    MatchOver,
    /// A lesson or puzzle weighs the position.
    Judging,
    /// A wrong move lies on the table, until the learner has read why.
    Wrong,
    Solved,
}

impl Turn {
    /// What follows when the table is at rest and nothing is left to sum up.
    pub(super) fn next_for(active: &ActiveMatch) -> Self {
        let position = active.position();
        match active.purpose {
            Purpose::Exercise(_) => Self::Judging,
            _ if position.is_over() => Self::MatchOver,
            Purpose::Review => Self::Waiting,
            _ if active.player(position.to_move()).is_human() => Self::Waiting,
            _ => Self::Thinking,
        }
    }

    /// Whether the player can only watch, or skip.
    pub fn is_busy(self) -> bool {
        matches!(self, Self::Thinking | Self::Sowing | Self::Judging)
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    Sow(Pit),
    /// Hurry on to a person's next turn.
    Skip,
    /// Make the computer play its best guess, and leave its proof unfinished.
    MoveNow,
    /// Leave the summary between rounds, or take back a wrong move.
    Continue,
    Undo,
    Redo,
    Restart,
    Rematch,
}

/// Puts another match on the table, with no questions asked.
#[derive(Event)]
pub struct Begin(pub ActiveMatch);

/// Makes a move for whoever's turn it is.
#[derive(Event)]
pub struct MakeMove(pub Pit);

/// The match's moves or players are no longer what was last saved.
#[derive(Event)]
pub struct MatchChanged;

/// Moves are put straight on the table until a person is to move.
#[derive(Resource, Default)]
pub(super) struct Skipping(pub bool);

fn begin(begin: On<Begin>, mut commands: Commands, mut active: ResMut<ActiveMatch>) {
    *active = begin.0.clone();
    show_changed_match(&mut commands);
}

fn show_changed_match(commands: &mut Commands) {
    commands.trigger(MatchChanged);
    commands.trigger(SnapTable { after_move: false });
}

fn act(
    action: On<PlayAction>,
    mut commands: Commands,
    mut active: ResMut<ActiveMatch>,
    turn: Res<State<Turn>>,
    mut next: ResMut<NextState<Turn>>,
    mut skipping: ResMut<Skipping>,
    demo: Res<Demo>,
    mut notices: ResMut<Notices>,
) {
    let persons_move = *turn == Turn::Waiting || Turn::next_for(&active) == Turn::Waiting;
    match (*action, *turn.get()) {
        (PlayAction::Sow(pit), Turn::Waiting | Turn::RoundOver) if persons_move => {
            match active.rules().check_move(active.position(), pit) {
                Ok(()) => commands.trigger(MakeMove(pit)),
                Err(why) => {
                    notices.refusal = Some(Words::new(&active).refusal(pit, why));
                    commands.trigger(PlaySound(Sound::Refused));
                }
            }
        }
        // A paused demo has nothing to skip yet, and must not skip the next step instead.
        (PlayAction::Skip, Turn::Thinking) => skipping.0 = !demo.paused,
        (PlayAction::Skip, Turn::Sowing) => {
            skipping.0 = !demo.paused;
            commands.trigger(SnapTable { after_move: true });
        }
        (PlayAction::Continue | PlayAction::Skip | PlayAction::Sow(_), Turn::RoundOver) => {
            next.set(Turn::next_for(&active));
        }
        (PlayAction::Continue | PlayAction::Skip | PlayAction::Sow(_), Turn::Wrong) => {
            active.undo();
            show_changed_match(&mut commands);
        }
        (PlayAction::Undo, _) if active.can_undo() => {
            active.undo();
            show_changed_match(&mut commands);
        }
        (PlayAction::Redo, _) if !active.redo.is_empty() => {
            active.redo();
            show_changed_match(&mut commands);
        }
        (PlayAction::Restart, _) => commands.trigger(Offer(active.restarted(), Question::Restart)),
        (PlayAction::Rematch, Turn::MatchOver) => commands.trigger(Begin(active.rematch())),
        _ => {}
    }
}

fn make_move(
    chosen: On<MakeMove>,
    mut commands: Commands,
    mut active: ResMut<ActiveMatch>,
    mut next: ResMut<NextState<Turn>>,
    skipping: Res<Skipping>,
) -> Result {
    let pit = chosen.0;
    let computers_chain = active.player(pit.side()).level().map(|_| active.moves_this_turn());
    let events = active.play(pit)?;
    next.set(Turn::Sowing);
    commands.trigger(MatchChanged);
    if skipping.0 {
        commands.trigger(SnapTable { after_move: true });
    } else {
        commands.trigger(AnimateMove { events, computers_chain });
    }
    Ok(())
}

fn pass_the_turn(
    rest: On<TableAtRest>,
    active: Res<ActiveMatch>,
    mut next: ResMut<NextState<Turn>>,
    mut skipping: ResMut<Skipping>,
) {
    let new_round =
        matches!(active.game.positions(), [.., then, now] if then.round() != now.round());
    let sums_up = rest.after_move && new_round && active.has_summaries();
    let turn = if sums_up { Turn::RoundOver } else { Turn::next_for(&active) };
    // The demo has no person to wait for, so a skip there ends with the turn.
    let demo_turn_passed = active.is_demo() && active.moves_this_turn() == 0;
    skipping.0 &= rest.after_move && turn == Turn::Thinking && !demo_turn_passed;
    next.set(turn);
}
