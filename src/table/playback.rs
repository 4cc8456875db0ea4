//! Plays a move's script against the clock.

use std::collections::VecDeque;

use bevy::prelude::*;
use mancala_rules::Event as Happening;

use super::{
    Hand, Place, PlaySound, TableAtRest, clock_runs,
    motion::Flight,
    nudge::Landed,
    pace::Chain,
    script::{self, Cue},
    seeds::{ShownPosition, piles},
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
#[derive(Resource)]
pub struct Playback {
    cues: VecDeque<(f32, Cue)>,
    clock: f32,
    /// The latest event that the status line speaks of. `None` while the computer marks its pit.
    pub doing: Option<Happening>,
    /// Whether the last seed has fallen, so that the move's outcome gives nothing away.
    pub sown: bool,
}

fn start(animate: On<AnimateMove>, mut commands: Commands, seeds: Query<(Entity, &Place)>) {
    let (piles, _) = piles(seeds.iter().map(|(seed, place)| (seed, *place)));
    let cues = script::write(&animate.events, animate.chain, piles);
    commands.insert_resource(Playback { cues, clock: 0.0, doing: None, sown: false });
}

fn advance(
    mut commands: Commands,
    playback: If<ResMut<Playback>>,
    mut shown: ResMut<ShownPosition>,
    mut seeds: Query<(&mut Place, &mut Flight)>,
    mut hand: Single<(Entity, &mut Hand)>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) -> Result {
    awake.stay();
    let playback = playback.0.into_inner();
    playback.clock += time.delta_secs();
    let now = playback.clock;
    while let Some((due, cue)) = playback.cues.pop_front_if(|(due, _)| *due <= now) {
        // A new tween is stepped by this whole frame, though its cue fell within the frame.
        let head_start = time.delta_secs() - (now - due);
        match cue {
            Cue::Show(event) => {
                shown.0.apply(event);
                playback.note(event);
            }
            Cue::MoveHand { from, to, seconds } => {
                let tween = hand.1.set_off(from, to, seconds + head_start);
                commands.entity(hand.0).insert(tween);
            }
            Cue::Launch { seed, to, seconds } => {
                let (mut place, mut flight) = seeds.get_mut(seed)?;
                *place = to;
                commands.entity(seed).insert(flight.take_off(to, seconds + head_start));
            }
            Cue::Land { seed, place } => {
                *seeds.get_mut(seed)?.0 = place;
                commands.trigger(Landed(seed));
            }
            Cue::Play(sound, step) => commands.trigger(PlaySound(sound, step)),
            Cue::Mark(moment) => _ = commands.write_message(moment),
            Cue::Done => {
                commands.remove_resource::<Playback>();
                commands.trigger(TableAtRest { after_move: true });
            }
        }
    }
    Ok(())
}

impl Playback {
    fn note(&mut self, event: Happening) {
        use Happening::*;
        self.sown |= !matches!(event, Lift { .. } | Relay { .. } | Drop { .. });
        if !matches!(event, Drop { .. } | TurnPassed { .. }) {
            self.doing = Some(event);
        }
    }
}
