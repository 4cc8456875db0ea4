//! What lessons and puzzles share. Each time the table comes to rest, the exercise says what follows.

use bevy::prelude::*;
use mancala_art::Sound;
use mancala_coach::{Comment, Exercise, Response};
use mancala_referee::{Command, Seat};
use mancala_text::say;

use super::{
    hint::{KnownMove, hint_button},
    offer::{Restart, restart_button},
    shelf::{Visit, done_button},
};
use crate::{
    frame::Step,
    platform::{Thinker, Thought},
    saves::Solve,
    table::{ActiveMatch, Mode, PlaySound, Submit, Table, TableAction, Turn, clock_runs},
    ui::{
        Control, Draft, Screen,
        view::{Strip, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(start_the_next)
        .add_observer(take_back)
        .add_observer(|_: On<Restart>, mut it: If<ResMut<Exercising>>| it.comment = None)
        .add_systems(OnEnter(Turn::Judging), ask)
        .add_systems(OnExit(Turn::Judging), |mut commands: Commands| {
            commands.remove_resource::<Judgement>()
        })
        .add_systems(OnExit(Turn::Held), |mut commands: Commands| {
            commands.remove_resource::<Outcome>()
        })
        .add_systems(Update, judge.run_if(clock_runs).in_set(Step::Play));
}

/// The mode of a lesson or of a puzzle.
pub const fn mode(name: &'static str) -> Mode {
    Mode { depth: 1, is_judged: true, gives_hints: true, ..Mode::named(name) }
}

#[derive(Event)]
pub struct StartExercise(pub Exercise, pub Mode);

#[derive(Event, Clone, Debug, PartialEq)]
struct NextExercise;

/// Exists for as long as the exercise's mode does.
#[derive(Resource)]
pub struct Exercising {
    pub exercise: Exercise,
    /// The task, or what the last move came to.
    comment: Option<Comment>,
}

/// Why the turn is held.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Outcome {
    /// A wrong move lies on the table, until the learner has read why.
    Wrong,
    Solved,
}

/// Exists while a move is judged. Many need no engine.
#[derive(Resource)]
struct Judgement(Option<Thought>);

fn start(start: On<StartExercise>, mut commands: Commands, active: Res<ActiveMatch>) {
    let &StartExercise(exercise, mode) = &*start;
    let referee =
        active.followed_by(rand::random(), exercise.start(), [Seat::Person, Seat::Script]);
    commands.trigger(Visit { referee, mode, returns_to_menu: false });
    commands.insert_resource(Exercising { exercise, comment: None });
}

pub fn end(mut commands: Commands) {
    commands.remove_resource::<Exercising>();
}

fn start_the_next(
    _: On<NextExercise>,
    mut commands: Commands,
    exercising: If<Res<Exercising>>,
    mode: Res<State<Mode>>,
) {
    if let Some(next) = exercising.exercise.next() {
        commands.trigger(StartExercise(next, **mode));
    }
}

fn ask(
    mut commands: Commands,
    exercising: If<Res<Exercising>>,
    active: Res<ActiveMatch>,
    mut thinker: Thinker,
) {
    let question = exercising.exercise.question(active.game());
    commands.insert_resource(Judgement(question.map(|question| thinker.ask(question))));
}

fn judge(
    mut commands: Commands,
    If(judgement): If<Res<Judgement>>,
    mut exercising: If<ResMut<Exercising>>,
    active: Res<ActiveMatch>,
    mut known: ResMut<KnownMove>,
    mut next: ResMut<NextState<Turn>>,
) {
    let answer = match judgement.0.as_ref().map(Thought::poll) {
        Some(None) => return,
        answer => answer.flatten(),
    };
    let exercise = exercising.exercise;
    let (comment, turn) = match exercise.respond(active.game(), answer.as_ref()) {
        Response::Reply(pit) => return commands.trigger(Submit(Command::Answer(pit))),
        Response::Prompt(task) => {
            known.0 = exercise.suggestion(active.game());
            (task, Turn::Waiting)
        }
        Response::Wrong(why) => {
            commands.trigger(PlaySound(Sound::Refused));
            commands.insert_resource(Outcome::Wrong);
            (why, Turn::Held)
        }
        Response::Solved(closing) => {
            commands.trigger(PlaySound(Sound::ExtraMove));
            commands.trigger(Solve(exercise));
            commands.insert_resource(Outcome::Solved);
            (closing, Turn::Held)
        }
    };
    exercising.comment = Some(comment);
    next.set(turn);
}

/// Any press on the table takes a wrong move back.
fn take_back(action: On<TableAction>, mut commands: Commands, outcome: If<Res<Outcome>>) {
    let is_a_press =
        matches!(*action, TableAction::Continue | TableAction::Skip | TableAction::Sow(_));
    if **outcome == Outcome::Wrong && is_a_press {
        commands.trigger(Submit(Command::Undo));
    }
}

impl Exercising {
    /// All but the caption and the status. `list` is where the last exercise of a series leads.
    pub fn describe(
        &self,
        draft: &mut Draft,
        table: &Table,
        outcome: Option<Outcome>,
        list: impl Screen,
    ) {
        let words = table.words();
        let (tone, first) = match outcome {
            Some(Outcome::Wrong) => {
                draft.header.status = say!(words, "not-quite");
                (Tone::Bad, Control::new(say!(words, "try-again"), TableAction::Continue).primary())
            }
            Some(Outcome::Solved) => (Tone::Good, hint_button(table)),
            None => (Tone::Plain, hint_button(table)),
        };
        let next = match self.exercise.next() {
            Some(_) => Control::new(say!(words, "next-exercise"), NextExercise),
            None => Control::opens(say!(words, "more-exercises"), list),
        };
        let next = next.primary_if(outcome == Some(Outcome::Solved));
        draft.toolbar.main = vec![first, restart_button(table), next, done_button(words)];
        let comment = self.comment.as_ref().map(|comment| words.comment(comment));
        draft.strip = Strip::Advice(comment.unwrap_or_default(), tone);
        // An exercise speaks of both rows by number.
        draft.board.sides.iter_mut().for_each(|side| side.plate.numbered = true);
    }
}
