//! The best move and the reason for it, on request. It lasts until the turn changes.

use bevy::prelude::*;
use mancala_coach::Hint;
use mancala_rules::Pit;

use super::LearnAction;
use crate::{
    Step,
    play::{ActiveMatch, MatchChanged, Purpose, Turn},
    thinker::{Thinker, Thought},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hinting>()
        .add_observer(ask)
        .add_systems(Update, take_the_answer.in_set(Step::Play))
        .add_systems(OnExit(Turn::Waiting), |mut hinting: ResMut<Hinting>| *hinting = default());
}

#[derive(Resource, Default)]
pub enum Hinting {
    #[default]
    Unasked,
    Looking(Box<Thought>),
    /// The move, and the reason unless an exercise has already told it.
    Found(Pit, Option<String>),
}

fn ask(
    action: On<LearnAction>,
    mut commands: Commands,
    mut hinting: ResMut<Hinting>,
    mut active: ResMut<ActiveMatch>,
    turn: Res<State<Turn>>,
    mut thinker: Thinker,
) {
    // A review already shows what every move is worth.
    let can_ask = *turn == Turn::Waiting && active.purpose != Purpose::Review;
    if *action != LearnAction::Hint || !can_ask || !matches!(*hinting, Hinting::Unasked) {
        return;
    }
    *hinting = match active.exercise().and_then(|exercise| exercise.suggestion(&active.game)) {
        Some(pit) => Hinting::Found(pit, None),
        None => Hinting::Looking(thinker.ask(Hint::question(&active.game)).into()),
    };
    active.aids.hints = true;
    commands.trigger(MatchChanged);
}

fn take_the_answer(mut hinting: ResMut<Hinting>, active: Res<ActiveMatch>) {
    if let Hinting::Looking(thought) = &*hinting
        && let Some(hint) = thought.poll().and_then(|answer| Hint::new(&active.game, &answer))
    {
        *hinting = Hinting::Found(hint.pit(), Some(hint.words()));
    }
}
