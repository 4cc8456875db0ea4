//! The moments worth cheering. Each is shown over the board while play goes on, and then is gone.

mod flourish;
mod stage;

use bevy::prelude::*;
use mancala_art::Sound;
use mancala_timeline::Moment;

use super::{ActiveMatch, PlaySound};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShowMoment>()
        .add_plugins((flourish::plugin, stage::plugin))
        .add_observer(end_the_match);
}

#[derive(Message)]
pub struct ShowMoment(pub Moment);

/// The match on the table has just come to its result.
#[derive(Event)]
pub struct MatchEnded;

fn end_the_match(_: On<MatchEnded>, mut commands: Commands, active: Res<ActiveMatch>) {
    let is_personal = active.has_person() && !active.is_study();
    let sound = match active.result().flatten().filter(|_| is_personal) {
        None => Sound::Ending,
        Some(winner) if active.seat(winner).is_person() && active.own_side() != Some(!winner) => {
            commands.write_message(ShowMoment(Moment::Won));
            Sound::Win
        }
        Some(_) => Sound::Loss,
    };
    commands.trigger(PlaySound::plain(sound));
}
