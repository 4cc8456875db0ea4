//! Plays a move's timeline against the clock.

use bevy::prelude::*;
use mancala_rules::Event as Happening;
use mancala_timeline::{Chain, Cue, Timeline};

use super::{
    Hand, Place, PlaySound, ShowMoment, TableAtRest, clock_runs,
    motion::Flight,
    nudge::Landed,
    seeds::{ShownPosition, piles_of},
};
use crate::{frame::Step, platform::Awake};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_systems(Update, advance.run_if(clock_runs).in_set(Step::Play));
}

/// Shows a move that the match has just made.
#[derive(Event)]
pub struct AnimateMove {
    pub events: Vec<Happening>,
    pub chain: Chain,
}

/// Exists while a move plays out.
#[derive(Resource, Deref, DerefMut)]
pub struct Playback(Timeline<Entity>);

fn start(
    animate: On<AnimateMove>,
    mut commands: Commands,
    seeds: Query<(Entity, &Place)>,
    shown: Res<ShownPosition>,
) {
    let timeline = Timeline::new(&animate.events, animate.chain, &shown.0, piles_of(&seeds));
    commands.insert_resource(Playback(timeline));
}

fn advance(
    mut commands: Commands,
    If(mut playback): If<ResMut<Playback>>,
    mut shown: ResMut<ShownPosition>,
    mut seeds: Query<(&mut Place, &mut Flight)>,
    mut hands: Query<(Entity, &mut Hand)>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) -> Result {
    awake.stay();
    playback.advance(time.delta_secs());
    while let Some((cue, late)) = playback.next_due() {
        // A new tween is stepped by this whole frame, though its cue fell within the frame.
        let head_start = time.delta_secs() - late;
        let mut launch = |seed, to: Option<Place>, seconds: f32| -> Result {
            let (mut place, mut flight) = seeds.get_mut(seed)?;
            *place = to.unwrap_or(*place);
            commands.entity(seed).insert(flight.take_off(*place, seconds + head_start));
            Ok(())
        };
        match cue {
            Cue::Show(side, event) => {
                shown.0.apply(Happening::Hand(side));
                shown.0.apply(event);
            }
            Cue::MoveHand { side, from, to, seconds } => {
                for (entity, mut hand) in hands.iter_mut().filter(|(_, it)| it.side == side) {
                    commands.entity(entity).insert(hand.set_off(from, to, seconds + head_start));
                }
            }
            Cue::Lift { seed, side, slot, seconds } => {
                launch(seed, Some(Place::Hand { side, slot }), seconds)?
            }
            Cue::Throw { seed, bowl, slot, seconds } => {
                launch(seed, Some(Place::Falling { bowl, slot }), seconds)?
            }
            Cue::Hop { seed, seconds } => launch(seed, None, seconds)?,
            Cue::Land { seed, bowl, slot } => {
                *seeds.get_mut(seed)?.0 = Place::In { bowl, slot };
                commands.trigger(Landed(seed));
            }
            Cue::Play(sound, step) => commands.trigger(PlaySound(sound, step)),
            Cue::Mark(moment) => _ = commands.write_message(ShowMoment(moment)),
            Cue::Done => {
                commands.remove_resource::<Playback>();
                commands.trigger(TableAtRest { after_move: true });
            }
        }
    }
    Ok(())
}
