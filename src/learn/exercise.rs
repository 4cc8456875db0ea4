//! Lessons and puzzles. Each time the table comes to rest, the exercise says what follows.

use bevy::prelude::*;
use mancala_art::Sound;
use mancala_coach::{Exercise, Lesson, Puzzle, Response};

use super::{LearnAction, shelf::Study};
use crate::{
    Step, platform,
    play::{ActiveMatch, Begin, MakeMove, Player, Purpose, Turn, clock_runs},
    saves::Solve,
    sound::PlaySound,
    thinker::{Thinker, Thought},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coaching>()
        .add_observer(start)
        .add_observer(|_: On<Begin>, mut coaching: ResMut<Coaching>| coaching.0.clear())
        .add_systems(OnEnter(Turn::Judging), ask)
        .add_systems(OnExit(Turn::Judging), stop_asking)
        .add_systems(Update, judge.run_if(clock_runs).in_set(Step::Play));
}

const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1000;

/// The task, or what the last move came to.
#[derive(Resource, Default)]
pub struct Coaching(pub String);

/// Exists while a move is judged. Many need no engine.
#[derive(Resource)]
struct Judgement(Option<Thought>);

/// The day turns at midnight UTC, so that everyone has the same one.
pub fn todays_puzzle() -> Exercise {
    Exercise::Puzzle(Puzzle::daily((platform::unix_millis() / MILLIS_A_DAY) as u32))
}

fn start(action: On<LearnAction>, mut commands: Commands, active: Res<ActiveMatch>) {
    let exercise = match *action {
        LearnAction::Lesson(index) => Lesson::all().nth(index).map(Exercise::Lesson),
        LearnAction::Puzzle(index) => Puzzle::all().nth(index).map(Exercise::Puzzle),
        LearnAction::DailyPuzzle => Some(todays_puzzle()),
        LearnAction::NextExercise => active.exercise().and_then(Exercise::next),
        LearnAction::Hint | LearnAction::Done => None,
    };
    if let Some(exercise) = exercise {
        let game = exercise.start();
        // The exercise makes North's moves. The level only marks that side as the computer's.
        let players = [Player::Human, Player::usual_opponent(game.rules())];
        let purpose = Purpose::Exercise(exercise);
        commands.trigger(Study(ActiveMatch { purpose, ..active.followed_by(game, players) }));
    }
}

fn ask(mut commands: Commands, active: Res<ActiveMatch>, mut thinker: Thinker) {
    let question = active.exercise().and_then(|exercise| exercise.question(&active.game));
    commands.insert_resource(Judgement(question.map(|question| thinker.ask(question))));
}

fn stop_asking(mut commands: Commands) {
    commands.remove_resource::<Judgement>();
}

fn judge(
    mut commands: Commands,
    If(judgement): If<Res<Judgement>>,
    active: Res<ActiveMatch>,
    mut coaching: ResMut<Coaching>,
    mut next: ResMut<NextState<Turn>>,
) {
    let answer = match judgement.0.as_ref().map(Thought::poll) {
        Some(None) => return,
        answer => answer.flatten(),
    };
    let Some(exercise) = active.exercise() else { return };
    let (words, turn) = match exercise.respond(&active.game, answer.as_ref()) {
        Response::Reply(pit) => return commands.trigger(MakeMove(pit)),
        Response::Prompt(words) => (words, Turn::Waiting),
        Response::Wrong(words) => {
            commands.trigger(PlaySound(Sound::Refused));
            (words, Turn::Wrong)
        }
        Response::Solved(words) => {
            commands.trigger(PlaySound(Sound::ExtraMove));
            commands.trigger(Solve(*exercise));
            (words, Turn::Solved)
        }
    };
    coaching.0 = words;
    next.set(turn);
}
