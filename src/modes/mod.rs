//! Playing here or live, watching, lessons, puzzles, reviews and analysis: a folder each.

pub mod analysis;
pub mod demo;
pub mod lesson;
pub mod live;
pub mod play;
pub mod playback;
pub mod puzzle;
pub mod review;

use bevy::prelude::*;
use mancala_referee::Referee;

use crate::{
    parts::shelf::SwitchMatch,
    table::{ActiveMatch, Mode, PlayMatch, Reseated},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((play::plugin, demo::plugin, playback::plugin, live::plugin))
        .add_plugins((lesson::plugin, puzzle::plugin, review::plugin, analysis::plugin))
        .add_observer(play_match)
        .add_observer(follow_the_seats);
}

/// A match at this device is played, or else watched.
fn mode_for(referee: &Referee) -> Mode {
    if referee.has_person() { play::PLAY } else { demo::DEMO }
}

fn play_match(play: On<PlayMatch>, mut commands: Commands) {
    commands.trigger(SwitchMatch(play.0.clone(), mode_for(&play.0)));
}

fn follow_the_seats(
    _: On<Reseated>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
) {
    if *mode != mode_for(&active) {
        commands.queue(mode_for(&active).enter());
    }
}
