//! The turn's state machine, and the actions that drive it.

use bevy::prelude::*;
use mancala_referee::{Command, Seat};
use mancala_rules::{Event as Happening, Pit};
use mancala_timeline::Chain;

use super::{
    ActiveMatch, AnimateMove, InMode, MatchEnded, Pause, Reseated, SnapTable, Submit, TableAtRest,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Turn>()
        .init_resource::<Skipping>()
        .add_observer(carry_out)
        .add_observer(show_move)
        .add_observer(go_on_at_rest)
        .add_observer(ask_the_new_seat);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A person has been asked for a move.
    #[default]
    Waiting,
    /// The computer, a program or a script has been asked.
    Thinking,
    /// A friend far away has been asked, through the server of a live match.
    Remote,
    /// A move is playing out on the table.
    Sowing,
    /// The summary between two rounds is up.
    RoundOver,
    /// One of two people at this device has chosen in secret, and the other is being called.
    HandOver,
    MatchOver,
    /// A [`judged`] mode has been asked what follows.
    Judging,
    /// The mode has stopped play and waits for the player, or a friend's link is due.
    Held,
    /// A position is only looked at, or set up.
    Still,
}

impl Turn {
    /// What the match itself calls for.
    fn due_in(active: &ActiveMatch, after_move: bool) -> Self {
        let hands_over = after_move && active.hidden_choice().is_some() && active.shares_a_device();
        match active.mover() {
            _ if active.is_over() => Self::MatchOver,
            _ if active.awaits_sending() => Self::Held,
            Seat::Person if hands_over => Self::HandOver,
            Seat::Person => Self::Waiting,
            Seat::Computer(_) | Seat::Program(_) | Seat::Script => Self::Thinking,
            Seat::Remote => Self::Remote,
        }
    }

    /// Whether the player can only watch, or skip.
    pub fn is_busy(self) -> bool {
        matches!(self, Self::Thinking | Self::Sowing | Self::Judging)
    }
}

/// What a press or a key asks of the table. Whether it is done depends on the [`Turn`].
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

impl TableAction {
    /// Whether it is a press on the board or on a card, as opposed to an undo or a redo.
    pub fn is_a_press(self) -> bool {
        !matches!(self, Self::Undo | Self::Redo)
    }
}

/// The turn that is about to be given. A mode may observe this, and put another in its place.
#[derive(Event)]
pub struct NextTurn {
    pub turn: Turn,
    /// Whether a move has just been shown, as opposed to a jump or a card that was put away.
    pub after_move: bool,
}

/// Nobody moves in this mode.
pub fn still(mode: &mut InMode) {
    mode.add_observer(|mut next: On<NextTurn>| next.turn = Turn::Still);
}

/// Each time the table comes to rest it is [`Turn::Judging`], until the mode gives the turn.
pub fn judged(mode: &mut InMode) {
    mode.add_observer(|mut next: On<NextTurn>| {
        if next.turn != Turn::RoundOver {
            next.turn = Turn::Judging;
        }
    });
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

fn carry_out(
    action: On<TableAction>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    turn: Res<State<Turn>>,
    mut skipping: ResMut<Skipping>,
    pause: Res<Pause>,
) {
    use TableAction::*;
    match (*action, *turn.get()) {
        (Sow(pit), Turn::Waiting | Turn::RoundOver | Turn::HandOver)
            if active.mover().is_person() =>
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
            commands.queue(give_the_turn(false))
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

fn go_on_at_rest(rest: On<TableAtRest>, mut commands: Commands) {
    commands.queue(give_the_turn(rest.after_move));
}

/// Asks the match whose turn it is, and then lets the mode have its say.
fn give_the_turn(after_move: bool) -> impl bevy::prelude::Command {
    move |world: &mut World| {
        let active = world.resource::<ActiveMatch>();
        // With no person to wait for, a skip ends with the turn.
        let skip_goes_on = after_move && (active.has_person() || active.moves_this_turn() > 0);
        let mut next = NextTurn { turn: Turn::due_in(active, after_move), after_move };
        world.trigger_ref(&mut next);
        world.resource_mut::<Skipping>().0 &= skip_goes_on && next.turn == Turn::Thinking;
        world.resource_mut::<NextState<Turn>>().set(next.turn);
        if after_move && next.turn == Turn::MatchOver {
            world.trigger(MatchEnded);
        }
    }
}

fn ask_the_new_seat(
    _: On<Reseated>,
    mut commands: Commands,
    turn: Res<State<Turn>>,
    mut skipping: ResMut<Skipping>,
) {
    skipping.0 = false;
    if matches!(turn.get(), Turn::Waiting | Turn::Thinking | Turn::Held) {
        commands.queue(give_the_turn(false));
    }
}
