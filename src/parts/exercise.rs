//! What lessons and puzzles share. Each time the table comes to rest, the exercise says what follows.

use bevy::prelude::*;
use mancala_art::{Glyph, Sound};
use mancala_coach::{Comment, Exercise, Response};
use mancala_referee::{Command, Seat};
use mancala_text::say;
use mancala_timeline::Moment;

use super::{
    annotations::Annotations,
    hint::{KnownMove, hint_button, hints},
    line_player::PlayLine,
    shelf::Visit,
    toolbar::{Restart, restart_at_once, restart_button},
};
use crate::{
    frame::Step,
    platform::{Thinker, Thought},
    saves::{NoteHelp, Solve, Solved},
    table::{
        ActiveMatch, InMode, Mark, MatchChanged, Mode, PlaySound, ShowMoment, Submit, Table,
        TableAction, Turn, clock_runs, judged,
    },
    ui::{
        Control,
        view::{Card, Tone},
    },
};

/// The mode judges the learner's moves by its [`Exercising`].
pub fn exercises(mode: &mut InMode) {
    mode.with(judged)
        .with(hints)
        .add_observer(restart_at_once)
        .add_observer(forget_the_attempt)
        .add_observer(take_back)
        .add_observer(after_an_undo)
        .add_observer(note_a_hint)
        .add_systems(OnEnter(Turn::Judging), ask)
        .add_systems(Update, judge.run_if(clock_runs).in_set(Step::Play));
}

#[derive(Component)]
pub struct Exercising {
    pub exercise: Exercise,
    pub outcome: Option<Outcome>,
    /// The task, or what the last move came to.
    comment: Option<Comment>,
    /// How many moves the match had at its last change.
    moves: usize,
}

/// Why the turn is held.
#[derive(Clone, Copy, PartialEq)]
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
#[derive(Component)]
struct Judgement(Option<Thought>);

/// Begins the exercise, as a [`Visit`].
pub fn start(
    commands: &mut Commands,
    active: &ActiveMatch,
    exercise: Exercise,
    mode: Mode,
    returns_to_menu: bool,
) {
    let referee =
        active.followed_by(rand::random(), exercise.start(), [Seat::Person, Seat::Script]);
    commands.trigger(Visit { referee, mode, returns_to_menu });
    commands.spawn((Exercising::new(exercise), DespawnOnExit(mode)));
}

fn forget_the_attempt(_: On<Restart>, mut exercising: Single<&mut Exercising>) {
    **exercising = Exercising::new(exercising.exercise);
}

fn note_a_hint(
    _: On<MatchChanged>,
    mut commands: Commands,
    exercising: Single<&Exercising>,
    active: Res<ActiveMatch>,
) {
    if active.aids().hints {
        commands.trigger(NoteHelp(exercising.exercise.id().into()));
    }
}

fn ask(
    mut commands: Commands,
    exercising: Single<&Exercising>,
    active: Res<ActiveMatch>,
    mut thinker: Thinker,
) {
    let question = exercising.exercise.question(active.game());
    let thought = question.filter(|_| exercising.outcome.is_none()).map(|it| thinker.ask(it));
    commands.spawn((Judgement(thought), DespawnOnExit(Turn::Judging)));
}

fn judge(
    mut commands: Commands,
    judgement: Single<&Judgement>,
    mut exercising: Single<&mut Exercising>,
    active: Res<ActiveMatch>,
    solved: Res<Solved>,
    mut next: ResMut<NextState<Turn>>,
) {
    // The moves of a refutation are not the learner's.
    if exercising.outcome.is_some() {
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
            commands.spawn_batch(exercise.suggestion(active.game()).map(KnownMove));
            (task, Turn::Waiting)
        }
        Response::Wrong(why) => {
            commands.trigger(PlaySound::plain(Sound::Refused));
            exercising.outcome = Some(Outcome::Wrong { index: active.moves().len() - 1 });
            commands.trigger(PlayLine(exercise.refutation(active.game(), answer.as_ref())));
            commands.trigger(NoteHelp(exercise.id().into()));
            (why, Turn::Held)
        }
        Response::Solved(closing) => {
            commands.trigger(PlaySound::plain(Sound::Medal));
            commands.write_message(ShowMoment(Moment::Solved));
            let first_try = !solved.was_helped(exercise.id());
            commands.trigger(Solve { id: exercise.id().into(), first_try });
            exercising.outcome = Some(Outcome::Solved { first_try });
            (closing, Turn::Held)
        }
    };
    exercising.comment = Some(comment);
    next.set(turn);
}

/// Any press on the table takes a wrong move back.
fn take_back(action: On<TableAction>, mut commands: Commands, exercising: Single<&Exercising>) {
    if matches!(exercising.outcome, Some(Outcome::Wrong { .. })) && action.is_a_press() {
        commands.trigger(Submit(Command::Undo));
    }
}

/// A refutation can hold more moves of the learner's, and one undo takes back only the last.
fn after_an_undo(
    _: On<MatchChanged>,
    mut commands: Commands,
    mut exercising: Single<&mut Exercising>,
    active: Res<ActiveMatch>,
) {
    let moves = active.moves().len();
    if moves < std::mem::replace(&mut exercising.moves, moves) {
        match exercising.outcome {
            Some(Outcome::Wrong { index }) if moves > index => {
                commands.trigger(Submit(Command::Undo))
            }
            _ => exercising.outcome = None,
        }
    }
}

impl Exercising {
    fn new(exercise: Exercise) -> Self {
        Self { exercise, outcome: None, comment: None, moves: 0 }
    }

    /// All but the caption and the status. `onward` leads to another exercise.
    pub fn describe(&self, board: &mut Annotations, table: &Table, onward: Option<Control>) {
        let (words, draft) = (table.words(), &mut *board.draft);
        let (tone, help) = match self.outcome {
            Some(Outcome::Wrong { .. }) => {
                draft.header.status = say!(words, "not-quite");
                let again = Control::new(say!(words, "try-again"), TableAction::Continue);
                (Tone::Bad, Some(again.with_icon(Glyph::Undo).primary()))
            }
            Some(Outcome::Solved { .. }) => (Tone::Good, None),
            None => (Tone::Plain, Some(hint_button(table))),
        };
        let onward = onward.map(|it| it.primary_if(tone == Tone::Good));
        let restart = restart_button(table).icon_only(Glyph::Restart);
        draft.toolbar.main = [Some(restart), help, onward].into_iter().flatten().collect();
        let comment = self.comment.as_ref().map(|comment| words.comment(comment));
        draft.header.card = Some(Card { text: comment.unwrap_or_default(), tone, ..default() });
        // An exercise speaks of both rows by number.
        draft.board.sides.iter_mut().for_each(|side| side.plate.numbered = true);
        if !table.turn.is_busy() {
            board.mark(self.comment.iter().flat_map(Comment::points_at).map(Mark::Pointer));
        }
    }
}
