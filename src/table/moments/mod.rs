//! The moments worth cheering. Each is shown over the board while play goes on, and then is gone.

mod flourish;
mod stage;

use bevy::prelude::*;
use mancala_art::Sound;
use mancala_timeline::Moment;

use super::{ActiveMatch, Mode, PlaySound, TableAtRest};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ShowMoment>()
        .add_plugins((flourish::plugin, stage::plugin))
        .add_observer(notice_the_end)
        .add_observer(end_the_match);
}

#[derive(Message)]
pub struct ShowMoment(pub Moment);

/// The match on the table has just come to its result.
#[derive(Event)]
pub struct MatchEnded;

fn notice_the_end(
    rest: On<TableAtRest>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
) {
    // A mode that judges has its own idea of the end.
    if rest.after_move && active.position().is_over() && !mode.is_judged {
        commands.trigger(MatchEnded);
    }
}

fn end_the_match(
    _: On<MatchEnded>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    mode: Res<State<Mode>>,
) {
    let is_personal = mode.has_summaries && active.has_person();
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
