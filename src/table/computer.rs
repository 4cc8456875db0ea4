//! The computer's turn: a question for the engine, which lives exactly as long as the state does.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_engine::{Answer, Pass, Question};
use mancala_referee::Command;
use mancala_rules::Pit;
use mancala_text::{Words, say};
use mancala_timeline::Chain;

use super::{
    ActiveMatch, InMode, Submit, TableAtRest, Turn, clock_runs, program::ask_the_program,
    turn::Skipping,
};
use crate::{
    frame::Step,
    platform::{Awake, Thinker, Thought},
    settings::Settings,
    ui::Control,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnprovenMove>()
        .add_observer(move_now)
        .add_observer(forget_unproven_move)
        .add_systems(Update, (listen, play.run_if(clock_runs)).chain().in_set(Step::Play));
}

/// The computer moves for each seat that has a level or a program.
pub fn computer(mode: &mut InMode) {
    mode.add_systems(OnEnter(Turn::Thinking), (start_thinking.with_input(false), ask_the_program));
}

/// The same, and it shows each pass of its search before it moves.
pub fn explaining_computer(mode: &mut InMode) {
    mode.add_systems(OnEnter(Turn::Thinking), (start_thinking.with_input(true), ask_the_program));
}

/// In seconds: how long each pass of a search is shown, and all of them together at the most.
const PASS_TIME: f32 = 0.5;
const SEARCH_TIME: f32 = 2.6;
/// How much longer the last one stays.
const CONCLUSION_TIME: f32 = 1.2;

/// Exists while the computer chooses its move.
#[derive(Component)]
pub struct Choosing {
    thought: Thought,
    /// Only a proof reports before it is done.
    so_far: Answer,
    /// How long its passes have been shown.
    shown_for: f32,
}

/// Makes the computer play its best guess, and leave its proof unfinished.
#[derive(Event, Clone, Debug, PartialEq)]
struct MoveNow;

/// How many moves the match had after the latest one that was played before its proof was done.
#[derive(Resource, Default)]
pub(super) struct UnprovenMove(pub Option<usize>);

impl Choosing {
    /// The move, once the search is done.
    pub fn chosen(&self) -> Option<Pit> {
        self.so_far.verdicts.first().map(|best| best.pit).filter(|_| self.so_far.done)
    }

    /// The pass of the search that is on show. Until the clock runs, that is its conclusion.
    pub fn pass(&self) -> Option<&Pass> {
        let passes = &self.so_far.passes;
        let due = (self.shown_for / self.search_time() * passes.len() as f32) as usize;
        passes.get(due).filter(|_| self.shown_for > 0.0).or(passes.last())
    }

    fn search_time(&self) -> f32 {
        (PASS_TIME * self.so_far.passes.len() as f32).min(SEARCH_TIME)
    }

    /// How far a slow proof has come, once there is a move that could be played without it.
    pub fn proof_progress(&self) -> Option<f32> {
        (!self.so_far.done && !self.so_far.verdicts.is_empty()).then_some(self.so_far.progress)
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

fn start_thinking(
    InMut(explains): InMut<bool>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mut thinker: Thinker,
) {
    if let Some(level) = active.mover().level().cloned() {
        let (game, random_seed) = (active.game().clone(), active.random_seed());
        let thought = thinker.ask(match explains {
            true => Question::Explain { game, level, random_seed },
            false => Question::Play { game, level, random_seed },
        });
        let choosing = Choosing { thought, so_far: default(), shown_for: 0.0 };
        commands.spawn((choosing, DespawnOnExit(Turn::Thinking)));
    }
}

fn listen(mut choosing: Single<&mut Choosing>) {
    if let Some(answer) = choosing.thought.poll() {
        choosing.so_far = answer;
    }
}

/// Plays the move once it is known, and its passes have been shown.
fn play(
    mut commands: Commands,
    mut choosing: Single<&mut Choosing>,
    active: Res<ActiveMatch>,
    settings: Res<Settings>,
    skipping: Res<Skipping>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) {
    let Some(pit) = choosing.chosen() else { return };
    let explains = matches!(choosing.thought.question, Question::Explain { .. });
    let is_shown = explains && settings.show_thinking && !skipping.0;
    if is_shown && choosing.shown_for < choosing.search_time() + CONCLUSION_TIME {
        let chain = Chain { earlier_moves: active.moves_this_turn(), by_person: false };
        choosing.shown_for += time.delta_secs() * chain.gain();
        awake.stay();
    } else {
        commands.trigger(Submit(Command::Answer(pit)));
    }
}

fn move_now(
    _: On<MoveNow>,
    mut commands: Commands,
    choosing: Single<&Choosing>,
    active: Res<ActiveMatch>,
    mut unproven: ResMut<UnprovenMove>,
) {
    if let Some(guess) = choosing.so_far.verdicts.first() {
        unproven.0 = Some(active.moves().len() + 1);
        commands.trigger(Submit(Command::AnswerEarly(guess.pit)));
    }
}

fn forget_unproven_move(rest: On<TableAtRest>, mut unproven: ResMut<UnprovenMove>) {
    unproven.0.take_if(|_| !rest.after_move);
}
