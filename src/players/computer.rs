//! The computer's turn: a question for the engine, which lives exactly as long as the state does.

use bevy::prelude::*;
use mancala_engine::{Answer, Question, Verdict};

use crate::{
    Step,
    board::TableAtRest,
    play::{ActiveMatch, MakeMove, PlayAction, Turn, clock_runs},
    thinker::{Thinker, Thought},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opinions>()
        .add_observer(move_now)
        .add_observer(forget_opinions)
        .add_systems(OnEnter(Turn::Thinking), start_thinking)
        .add_systems(OnExit(Turn::Thinking), stop_thinking)
        .add_systems(Update, take_the_answer.run_if(clock_runs).in_set(Step::Play));
}

/// Exists while the computer chooses its move.
#[derive(Resource)]
pub struct Choosing {
    thought: Thought,
    /// Only a proof reports before it is done.
    so_far: Answer,
}

impl Choosing {
    /// How far a slow proof has come, once there is a move that could be played without it.
    pub fn proof_progress(&self) -> Option<f32> {
        (!self.so_far.verdicts.is_empty()).then_some(self.so_far.progress)
    }
}

/// What the computer made of its latest moves.
#[derive(Resource, Default)]
pub struct Opinions {
    /// South's, then North's.
    pub verdicts: [Option<Verdict>; 2],
    /// The number of the latest move that was played before its proof was done.
    pub unproven_move: Option<usize>,
}

fn start_thinking(
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mut thinker: Thinker,
) -> Result {
    let level = active.player(active.position().to_move()).level().ok_or("a person is to move")?;
    let thought = thinker.ask(Question::Play {
        game: active.game.clone(),
        level: level.clone(),
        random_seed: active.random_seed,
    });
    commands.insert_resource(Choosing { thought, so_far: default() });
    Ok(())
}

fn stop_thinking(mut commands: Commands) {
    commands.remove_resource::<Choosing>();
}

fn take_the_answer(
    mut commands: Commands,
    mut choosing: If<ResMut<Choosing>>,
    mut opinions: ResMut<Opinions>,
) {
    let Some(answer) = choosing.thought.poll() else { return };
    match answer.verdicts.first() {
        Some(verdict) if answer.done => play(verdict, &mut commands, &mut opinions),
        _ => choosing.so_far = answer,
    }
}

fn move_now(
    action: On<PlayAction>,
    mut commands: Commands,
    choosing: If<Res<Choosing>>,
    mut active: ResMut<ActiveMatch>,
    mut opinions: ResMut<Opinions>,
) {
    if *action == PlayAction::MoveNow
        && let Some(guess) = choosing.so_far.verdicts.first()
    {
        active.aids.hurried = true;
        opinions.unproven_move = Some(active.game.moves().len() + 1);
        play(guess, &mut commands, &mut opinions);
    }
}

fn play(verdict: &Verdict, commands: &mut Commands, opinions: &mut Opinions) {
    opinions.verdicts[verdict.pit.side().index()] = Some(verdict.clone());
    commands.trigger(MakeMove(verdict.pit));
}

fn forget_opinions(rest: On<TableAtRest>, mut opinions: ResMut<Opinions>) {
    if !rest.after_move {
        *opinions = default();
    }
}
