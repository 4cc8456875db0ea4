//! Gives a match that has come from outside its place among those that are kept.

use bevy::prelude::*;
use mancala_referee::{Arrival, Referee};
use mancala_text::say;

use crate::{
    frame::Step,
    language::Language,
    modes::analysis::StartAnalysis,
    parts::confirm::{AskToPlay, Source},
    saves::{DeleteMatch, History, SavedMatches},
    settings::Settings,
    table::PlayMatch,
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    let is_read = |history: Res<History>| history.is_read;
    app.add_observer(place)
        .add_observer(show_the_later_position)
        .add_systems(Update, look_in_the_history.run_if(is_read).in_set(Step::Play));
}

/// A match has come from outside, to take the place of the one on the table.
#[derive(Event)]
pub struct Arrived(pub Referee);

/// Plays a match that has gone further than the link that was opened.
#[derive(Event)]
struct ShowLater(Referee);

/// A match that arrived before the history was read, as a link that starts the page does.
#[derive(Component)]
struct Unchecked(Referee);

fn place(
    arrived: On<Arrived>,
    mut commands: Commands,
    saved: Res<SavedMatches>,
    history: Res<History>,
    settings: Res<Settings>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    if let Some(record) = arrived.0.source().filter(|record| record.is_analysis()) {
        return commands.trigger(StartAnalysis::OfRecord(record.clone().into()));
    }
    let finished = finished_like(&arrived.0, &history, &saved);
    let ask = |next: Referee| AskToPlay(next.signed(settings.own_name.trim()), Source::Opened);
    match arrived.0.clone().arrival_among(saved.all().chain(&finished)) {
        Arrival::Continues(next) => ask(next).play(&mut commands),
        Arrival::Outdated(later) => commands.trigger(ShowLater(later)),
        Arrival::Branches(next) => {
            commands.trigger(ask(next));
            notices.tell(say!(language.words(), "link-branches"));
        }
        Arrival::New(next) => {
            if !history.is_read {
                commands.spawn(Unchecked(next.clone()));
            }
            commands.trigger(ask(next));
        }
    }
}

/// The matches in the history that it may be a moment of.
fn finished_like(arrived: &Referee, history: &History, saved: &SavedMatches) -> Vec<Referee> {
    let alike = history.played.iter().filter(|played| {
        played.level.is_none()
            && played.rules == *arrived.rules()
            && saved.find(played.id).is_none()
    });
    alike.filter_map(|played| history.open(played.id)).collect()
}

fn look_in_the_history(
    mut commands: Commands,
    unchecked: Query<(Entity, &Unchecked)>,
    saved: Res<SavedMatches>,
    history: Res<History>,
) {
    for (entity, Unchecked(arrived)) in &unchecked {
        commands.entity(entity).despawn();
        if saved.find(arrived.id()).is_none_or(|since| arrived.covers(since))
            && let Arrival::Outdated(later) =
                arrived.clone().arrival_among(&finished_like(arrived, &history, &saved))
        {
            commands.trigger(ShowLater(later));
            commands.trigger(DeleteMatch(arrived.id()));
        }
    }
}

fn show_the_later_position(
    later: On<ShowLater>,
    mut commands: Commands,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    commands.trigger(PlayMatch(later.0.clone()));
    notices.tell(say!(language.words(), "link-is-older"));
}
