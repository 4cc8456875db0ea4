//! What lessons and puzzles share. Each time the table comes to rest, the exercise says what follows.

use bevy::prelude::*;
use mancala_art::{Glyph, Sound};
use mancala_coach::{Comment, Exercise, Response};
use mancala_referee::{Command, Seat};
use mancala_text::say;
use mancala_timeline::Moment;

use super::{
    hint::{KnownMove, hint_button},
    offer::{Restart, restart_button},
    recital::Recite,
    shelf::{self, Visit, done_button},
    values::Annotations,
};
use crate::{
    frame::Step,
    platform::{Thinker, Thought},
    saves::{NoteHelp, Solve, Solved},
    table::{
        ActiveMatch, Mark, MatchChanged, Mode, PlaySound, ShowMoment, Submit, Table, TableAction,
        TableAtRest, Turn, clock_runs,
    },
    ui::{
        Control,
        view::{Strip, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(take_back)
        .add_observer(unwind)
        .add_observer(shelf::keep::<Exercising>)
        .add_observer(shelf::keep::<Outcome>)
        .add_observer(note_a_hint)
        .add_observer(|_: On<Restart>, mut it: If<ResMut<Exercising>>| it.comment = None)
        .add_systems(OnEnter(Turn::Judging), ask)
        .add_systems(OnExit(Turn::Judging), |mut commands: Commands| {
            commands.remove_resource::<Judgement>()
        })
        .add_systems(Update, judge.run_if(clock_runs).in_set(Step::Play));
}

/// The mode of a lesson or of a puzzle.
pub const fn mode(name: &'static str) -> Mode {
    Mode { depth: 1, is_judged: true, gives_hints: true, ..Mode::named(name) }
}

#[derive(Event)]
pub struct StartExercise {
    pub exercise: Exercise,
    pub mode: Mode,
    /// Whether Done leads back to the menu that is open now.
    pub returns_to_menu: bool,
}

/// Exists for as long as the exercise's mode does.
#[derive(Resource, Clone)]
pub struct Exercising {
    pub exercise: Exercise,
    /// The task, or what the last move came to.
    comment: Option<Comment>,
}

/// Why the turn is held.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Outcome {
    /// The move at this index was wrong. It lies on the table, with what follows from it, until
    /// the learner has seen why.
    Wrong {
        index: usize,
    },
    Solved {
        first_try: bool,
    },
}

/// Exists while a move is judged. Many need no engine.
#[derive(Resource)]
struct Judgement(Option<Thought>);

fn start(start: On<StartExercise>, mut commands: Commands, active: Res<ActiveMatch>) {
    let &StartExercise { exercise, mode, returns_to_menu } = &*start;
    let referee =
        active.followed_by(rand::random(), exercise.start(), [Seat::Person, Seat::Script]);
    commands.trigger(Visit { referee, mode, returns_to_menu });
    commands.insert_resource(Exercising { exercise, comment: None });
}

pub fn end(mut commands: Commands) {
    commands.remove_resource::<Exercising>();
    commands.remove_resource::<Outcome>();
}

fn note_a_hint(
    _: On<MatchChanged>,
    exercising: If<Res<Exercising>>,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
    mut commands: Commands,
) {
    if mode.is_judged && active.aids().hints {
        commands.trigger(NoteHelp(exercising.exercise.id().into()));
    }
}

fn ask(
    mut commands: Commands,
    exercising: If<Res<Exercising>>,
    active: Res<ActiveMatch>,
    outcome: Option<Res<Outcome>>,
    mut thinker: Thinker,
) {
    let question = exercising.exercise.question(active.game()).filter(|_| outcome.is_none());
    commands.insert_resource(Judgement(question.map(|question| thinker.ask(question))));
}

fn judge(
    mut commands: Commands,
    If(judgement): If<Res<Judgement>>,
    mut exercising: If<ResMut<Exercising>>,
    active: Res<ActiveMatch>,
    mut known: ResMut<KnownMove>,
    solved: Res<Solved>,
    outcome: Option<Res<Outcome>>,
    mut next: ResMut<NextState<Turn>>,
) {
    // The moves of a refutation are not the learner's.
    if outcome.is_some() {
        return next.set(Turn::Held);
    }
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
            commands.trigger(PlaySound::plain(Sound::Refused));
            commands.insert_resource(Outcome::Wrong { index: active.moves().len() - 1 });
            commands.trigger(Recite(exercise.refutation(active.game(), answer.as_ref())));
            commands.trigger(NoteHelp(exercise.id().into()));
            (why, Turn::Held)
        }
        Response::Solved(closing) => {
            commands.trigger(PlaySound::plain(Sound::Medal));
            commands.write_message(ShowMoment(Moment::Solved));
            let first_try = !solved.was_helped(exercise.id());
            commands.trigger(Solve { id: exercise.id().into(), first_try });
            commands.insert_resource(Outcome::Solved { first_try });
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
    if matches!(**outcome, Outcome::Wrong { .. }) && is_a_press {
        commands.trigger(Submit(Command::Undo));
    }
}

/// A refutation can hold more moves of the learner's, and one undo takes back only the last.
fn unwind(
    rest: On<TableAtRest>,
    mut commands: Commands,
    outcome: If<Res<Outcome>>,
    active: Res<ActiveMatch>,
) {
    match **outcome {
        _ if rest.after_move => {}
        Outcome::Wrong { index } if active.moves().len() > index => {
            commands.trigger(Submit(Command::Undo))
        }
        _ => commands.remove_resource::<Outcome>(),
    }
}

impl Exercising {
    /// All but the caption and the status. `next` leads to another exercise.
    pub fn describe(
        &self,
        board: &mut Annotations,
        table: &Table,
        outcome: Option<Outcome>,
        next: Control,
    ) {
        let (words, draft) = (table.words(), &mut *board.draft);
        let (tone, first) = match outcome {
            Some(Outcome::Wrong { .. }) => {
                draft.header.status = say!(words, "not-quite");
                let again = Control::new(say!(words, "try-again"), TableAction::Continue);
                (Tone::Bad, again.with_icon(Glyph::Undo).primary())
            }
            Some(Outcome::Solved { .. }) => (Tone::Good, hint_button(table)),
            None => (Tone::Plain, hint_button(table)),
        };
        let next = next.primary_if(tone == Tone::Good);
        draft.toolbar.main = vec![restart_button(table), first, next, done_button(words)];
        let comment = self.comment.as_ref().map(|comment| words.comment(comment));
        draft.strip = Strip::Advice(comment.unwrap_or_default(), tone);
        // An exercise speaks of both rows by number.
        draft.board.sides.iter_mut().for_each(|side| side.plate.numbered = true);
        if !table.turn.is_busy() {
            board.mark(self.comment.iter().flat_map(Comment::points_at).map(Mark::Pointer));
        }
    }
}
