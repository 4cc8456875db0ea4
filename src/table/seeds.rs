//! The seed entities, and the one path that snaps them to the match's position.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_tweening::TweenAnim;
use mancala_rules::{Bowl, OtherHand, Position, Ruleset, Side};
use mancala_timeline::{ByBowl, Piles};

use super::{
    ActiveMatch, Playback,
    motion::{Flight, Progress},
    nudge::Nudge,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShownPosition(Ruleset::default().opening(Side::South)))
        .add_observer(snap)
        .add_observer(sketch);
    app.world_mut().spawn((BoardRoot, Transform::default(), Visibility::default()));
}

/// The parent of all that is drawn in board space.
#[derive(Component)]
pub struct BoardRoot;

/// One seed. Its number picks its colour, which it keeps from pit to pit.
#[derive(Component)]
#[require(Flight, Transform, Visibility)]
pub struct Seed(pub u32);

/// Where a seed is counted.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// At rest, as the `slot`th seed of the bowl's pile.
    In {
        bowl: Bowl,
        slot: u8,
    },
    Hand {
        side: Side,
        slot: u8,
    },
    /// On its way to a bowl, and not yet counted there.
    Falling {
        bowl: Bowl,
        slot: u8,
    },
}

impl Place {
    pub fn slot(self) -> u8 {
        let (Self::In { slot, .. } | Self::Hand { slot, .. } | Self::Falling { slot, .. }) = self;
        slot
    }
}

/// The position as far as playback has shown it.
#[derive(Resource)]
pub struct ShownPosition(pub Position);

/// Puts every seed where the match says that it is, at once.
#[derive(Event)]
pub struct SnapTable {
    /// This ends a move, and does not follow an undo or a load.
    pub after_move: bool,
}

/// Lays the seeds out in a position that no match can have, until the next [`SnapTable`].
#[derive(Event)]
pub struct Sketch(pub Position);

#[derive(Event)]
pub struct TableAtRest {
    pub after_move: bool,
}

/// What the table really shows. Its counts are those of the seed entities.
#[derive(SystemParam)]
pub struct Shown<'w, 's> {
    position: Res<'w, ShownPosition>,
    places: Query<'w, 's, &'static Place>,
}

impl Shown<'_, '_> {
    pub fn position(&self) -> Position {
        let mut counts = ByBowl::<u8>::default();
        for place in &self.places {
            if let Place::In { bowl, .. } = *place {
                counts[bowl] += 1;
            }
        }
        self.position.0.with_counts(|bowl| counts[bowl])
    }

    pub fn in_hand(&self, holder: Side) -> u8 {
        let is_held = |place: &&Place| matches!(place, Place::Hand { side, .. } if *side == holder);
        self.places.iter().filter(is_held).count() as u8
    }
}

pub fn piles_of(seeds: &Query<(Entity, &Place)>) -> Piles<Entity> {
    let mut seeds = Vec::from_iter(seeds);
    seeds.sort_by_key(|(_, place)| place.slot());
    let mut piles = Piles::default();
    for (seed, place) in seeds {
        match *place {
            Place::In { bowl, .. } | Place::Falling { bowl, .. } => piles.bowls[bowl].push(seed),
            Place::Hand { side, .. } => piles.hands[side.index()].push(seed),
        }
    }
    piles
}

fn snap(snap: On<SnapTable>, mut commands: Commands, active: Res<ActiveMatch>, mut seeds: Seeds) {
    seeds.lay_out(*active.position(), &mut commands);
    commands.remove_resource::<Playback>();
    commands.trigger(TableAtRest { after_move: snap.after_move });
}

fn sketch(sketch: On<Sketch>, mut commands: Commands, mut seeds: Seeds) {
    seeds.lay_out(sketch.0, &mut commands);
}

#[derive(SystemParam)]
struct Seeds<'w, 's> {
    shown: ResMut<'w, ShownPosition>,
    places: Query<'w, 's, (Entity, &'static Place)>,
    root: Single<'w, 's, Entity, With<BoardRoot>>,
}

impl Seeds<'_, '_> {
    /// Moves as few seeds as it can, so that untouched piles keep their colours.
    fn lay_out(&mut self, position: Position, commands: &mut Commands) {
        let Piles { bowls: mut piles, hands } = piles_of(&self.places);
        let mut spare = hands.concat();
        let missing = self.places.iter().len() as u32..position.total_seeds().into();
        spare.extend(missing.rev().map(|it| commands.spawn((Seed(it), ChildOf(*self.root))).id()));
        // A bowl that this board lacks counts as holding nothing.
        for (bowl, pile) in piles.iter_mut() {
            spare.extend(pile.drain(pile.len().min(position.seeds(bowl).into())..));
        }
        let mut put = |seed, place: Place| {
            let at_rest = (place, Flight::default(), Progress::default());
            commands.entity(seed).remove::<(TweenAnim, Nudge)>().insert(at_rest);
        };
        for bowl in position.bowls() {
            let seeds = piles[bowl].drain(..).chain(std::iter::from_fn(|| spare.pop()));
            for (slot, seed) in (0..position.seeds(bowl)).zip(seeds) {
                put(seed, Place::In { bowl, slot });
            }
        }
        if let Some(OtherHand::Holding { seeds, .. }) = position.other_hand() {
            for (slot, seed) in (0..seeds).zip(std::iter::from_fn(|| spare.pop())) {
                put(seed, Place::Hand { side: !position.to_move(), slot });
            }
        }
        spare.into_iter().for_each(|seed| commands.entity(seed).despawn());
        self.shown.0 = position;
    }
}
