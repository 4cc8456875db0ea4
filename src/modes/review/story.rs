//! The review as a story: a summary, and then one moment after another.

use bevy::prelude::*;
use mancala_coach::KeyMoment;
use mancala_rules::Side;

use super::{REVIEW, Reviewing};
use crate::{
    frame::Step,
    parts::{line::ShowMove, shelf::StepOut},
    table::{ActiveMatch, AddMode},
};

pub(super) fn plugin(app: &mut App) {
    app.in_mode(REVIEW).add_observer(turn_the_page).add_systems(Update, keep_up.in_set(Step::Play));
}

/// Goes to the first moment that has not been told, and after the last one leaves.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct NextMoment;

#[derive(Component, Default)]
pub(super) struct Story {
    pub part: Part,
    /// Whether every move has a value, however rough. Until then there are no moments.
    pub is_ready: bool,
    /// In the order to tell them. They can change as the values deepen.
    pub moments: Vec<KeyMoment>,
    /// Each as it was told, so that a card does not change while it is read.
    pub told: Vec<KeyMoment>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Part {
    #[default]
    Summary,
    /// Still the summary, but the player has asked to begin before every move has a value.
    Waiting,
    Moves,
}

impl Story {
    pub fn moment_at(&self, index: usize) -> Option<&KeyMoment> {
        self.told.iter().chain(&self.moments).find(|it| it.index == index)
    }

    pub fn untold(&self) -> impl Iterator<Item = &KeyMoment> {
        self.moments.iter().filter(|it| self.told.iter().all(|told| told.index != it.index))
    }
}

/// Where there is no one player to speak to, each side hears of its own moves, as they came.
fn moments(reviewing: &Reviewing) -> Vec<KeyMoment> {
    if let Some(player) = reviewing.player {
        return reviewing.review.recap(player).moments;
    }
    let both = Side::BOTH.into_iter().flat_map(|side| reviewing.review.recap(side).moments);
    let mut moments = Vec::from_iter(both.filter(|it| it.side == it.played.side()));
    moments.sort_by_key(|it| it.index);
    moments
}

fn keep_up(
    mut commands: Commands,
    review: Single<(Ref<Reviewing>, &mut Story)>,
    active: Res<ActiveMatch>,
) {
    let (reviewing, mut story) = review.into_inner();
    if story.part != Part::Moves && !active.moves().is_empty() {
        story.part = Part::Moves;
    }
    let progress = reviewing.review.progress();
    if reviewing.is_changed() && progress.valued == progress.total {
        (story.is_ready, story.moments) = (true, moments(&reviewing));
        if story.part == Part::Waiting {
            commands.trigger(NextMoment);
        }
    }
}

fn turn_the_page(_: On<NextMoment>, mut commands: Commands, mut story: Single<&mut Story>) {
    let next = story.untold().next().copied();
    match next {
        Some(moment) => {
            story.told.push(moment);
            commands.trigger(ShowMove(moment.index));
        }
        None if story.part == Part::Moves => commands.trigger(StepOut),
        None if story.is_ready => commands.trigger(ShowMove(1)),
        None => story.part = Part::Waiting,
    }
}
