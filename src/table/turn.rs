//! The turn's state machine, and the actions that drive it.

use bevy::prelude::*;
use mancala_referee::Command;
use mancala_rules::{Event as Happening, Pit};
use mancala_timeline::Chain;

use super::{ActiveMatch, AnimateMove, Mode, Pause, Reseated, SnapTable, Submit, TableAtRest};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Turn>()
        .init_resource::<Skipping>()
        .add_observer(act)
        .add_observer(show_move)
        .add_observer(pass_the_turn)
        .add_observer(ask_the_new_seat);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A person has been asked for a move.
    #[default]
    Waiting,
    /// Another seat has been asked.
    Thinking,
    /// A move is playing out on the table.
    Sowing,
    /// The summary between two rounds is up.
    RoundOver,
    /// One of two people at this device has chosen in secret, and the other is being called.
    HandOver,
    MatchOver,
    /// A mode that [judges](Mode::is_judged) has been asked what follows.
    Judging,
    /// The mode has stopped play and waits for the player, or a friend's link is due.
    Held,
}

impl Turn {
    /// What follows when the table is at rest and nothing is left to sum up.
    fn next(active: &ActiveMatch, mode: &Mode) -> Self {
        match active.mover().is_person() {
            _ if mode.is_still => Self::Held,
            _ if mode.is_judged => Self::Judging,
            _ if active.position().is_over() => Self::MatchOver,
            _ if active.awaits_sending() => Self::Held,
            true => Self::Waiting,
            false => Self::Thinking,
        }
    }

    /// Whether the player can only watch, or skip.
    pub fn is_busy(self) -> bool {
        matches!(self, Self::Thinking | Self::Sowing | Self::Judging)
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum TableAction {
    Sow(Pit),
    /// Hurry on to a person's next turn.
    Skip,
    /// Put away the card that holds up play.
    Continue,
    Undo,
    Redo,
}

/// The referee has accepted a move.
#[derive(Event)]
pub(super) struct MoveMade {
    pub events: Vec<Happening>,
    pub chain: Chain,
}

/// Moves are put straight on the table until a person is to move.
#[derive(Resource, Default)]
pub(super) struct Skipping(pub bool);

fn act(
    action: On<TableAction>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
    turn: Res<State<Turn>>,
    mut next: ResMut<NextState<Turn>>,
    mut skipping: ResMut<Skipping>,
    pause: Res<Pause>,
) {
    use TableAction::*;
    match (*action, *turn.get()) {
        (Sow(pit), Turn::Waiting | Turn::RoundOver | Turn::HandOver)
            if active.mover().is_person() && !mode.takes_moves =>
        {
            commands.trigger(Submit(Command::Sow(pit)));
        }
        (Skip, Turn::Thinking | Turn::Sowing) => {
            // While paused, only the move on the table is skipped, and not the next step too.
            skipping.0 = *pause == Pause::Off;
            if *turn == Turn::Sowing {
                commands.trigger(SnapTable { after_move: true });
            }
        }
        (Continue | Skip | Sow(_), Turn::RoundOver | Turn::HandOver) => {
            next.set(Turn::next(&active, &mode))
        }
        (Undo, _) => commands.trigger(Submit(Command::Undo)),
        (Redo, _) => commands.trigger(Submit(Command::Redo)),
        (Sow(_) | Skip | Continue, _) => {}
    }
}

fn show_move(
    made: On<MoveMade>,
    mut commands: Commands,
    mut next: ResMut<NextState<Turn>>,
    skipping: Res<Skipping>,
    active: Res<ActiveMatch>,
) {
    next.set(Turn::Sowing);
    match skipping.0 || active.hidden_choice().is_some() {
        true => commands.trigger(SnapTable { after_move: true }),
        false => commands.trigger(AnimateMove { events: made.events.clone(), chain: made.chain }),
    }
}

fn pass_the_turn(
    rest: On<TableAtRest>,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
    mut next: ResMut<NextState<Turn>>,
    mut skipping: ResMut<Skipping>,
) {
    let new_round =
        matches!(active.game().positions(), [.., then, now] if then.round() != now.round());
    let sums_up = rest.after_move && new_round && mode.has_summaries;
    let hands_over =
        rest.after_move && active.hidden_choice().is_some() && active.shares_a_device();
    let turn = match Turn::next(&active, &mode) {
        _ if sums_up => Turn::RoundOver,
        Turn::Waiting if hands_over => Turn::HandOver,
        turn => turn,
    };
    // With no person to wait for, a skip ends with the turn.
    let skip_has_ended = !active.has_person() && active.moves_this_turn() == 0;
    skipping.0 &= rest.after_move && turn == Turn::Thinking && !skip_has_ended;
    next.set(turn);
}

fn ask_the_new_seat(
    _: On<Reseated>,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
    turn: Res<State<Turn>>,
    mut next: ResMut<NextState<Turn>>,
    mut skipping: ResMut<Skipping>,
) {
    skipping.0 = false;
    if matches!(turn.get(), Turn::Waiting | Turn::Thinking | Turn::Held) {
        next.set(Turn::next(&active, &mode));
    }
}
