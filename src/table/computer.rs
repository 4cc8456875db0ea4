//! The computer's turn: a question for the engine, which lives exactly as long as the state does.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_engine::{Answer, Question, Verdict};
use mancala_referee::Command;
use mancala_text::{Words, say};

use super::{ActiveMatch, Submit, TableAtRest, Turn, clock_runs};
use crate::{
    frame::Step,
    platform::{Thinker, Thought},
    ui::Control,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnprovenMove>()
        .add_observer(move_now)
        .add_observer(forget_unproven_move)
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

/// The computer is about to play this.
#[derive(Event)]
pub struct ComputerChose(pub Verdict);

/// Makes the computer play its best guess, and leave its proof unfinished.
#[derive(Event, Clone, Debug, PartialEq)]
struct MoveNow;

/// How many moves the match had after the latest one that was played before its proof was done.
#[derive(Resource, Default)]
pub(super) struct UnprovenMove(pub Option<usize>);

impl Choosing {
    /// How far a slow proof has come, once there is a move that could be played without it.
    pub fn proof_progress(&self) -> Option<f32> {
        (!self.so_far.verdicts.is_empty()).then_some(self.so_far.progress)
    }

    /// The button that cuts a slow proof short.
    pub fn move_now(&self, words: Words) -> Option<Control> {
        self.proof_progress()?;
        Some(
            Control::new(say!(words, "move-now"), MoveNow)
                .with_icon(Glyph::Skip)
                .spoken_as(say!(words, "move-now-spoken")),
        )
    }
}

fn start_thinking(mut commands: Commands, active: Res<ActiveMatch>, mut thinker: Thinker) {
    if let Some(level) = active.mover().level().cloned() {
        let (game, random_seed) = (active.game().clone(), active.random_seed());
        let thought = thinker.ask(Question::Play { game, level, random_seed });
        commands.insert_resource(Choosing { thought, so_far: default() });
    }
}

fn stop_thinking(mut commands: Commands) {
    commands.remove_resource::<Choosing>();
}

fn take_the_answer(mut commands: Commands, mut choosing: If<ResMut<Choosing>>) {
    let Some(answer) = choosing.thought.poll() else { return };
    match answer.verdicts.first() {
        Some(verdict) if answer.done => {
            commands.trigger(ComputerChose(verdict.clone()));
            commands.trigger(Submit(Command::Answer(verdict.pit)));
        }
        _ => choosing.so_far = answer,
    }
}

fn move_now(
    _: On<MoveNow>,
    mut commands: Commands,
    choosing: If<Res<Choosing>>,
    active: Res<ActiveMatch>,
    mut unproven: ResMut<UnprovenMove>,
) {
    if let Some(guess) = choosing.so_far.verdicts.first() {
        unproven.0 = Some(active.moves().len() + 1);
        commands.trigger(ComputerChose(guess.clone()));
        commands.trigger(Submit(Command::AnswerEarly(guess.pit)));
    }
}

fn forget_unproven_move(rest: On<TableAtRest>, mut unproven: ResMut<UnprovenMove>) {
    unproven.0.take_if(|_| !rest.after_move);
}
