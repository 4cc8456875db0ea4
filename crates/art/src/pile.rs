//! Where seeds come to rest: each takes the lowest free spot, and none ever moves again.

use glam::Vec2;
use mancala_rules::{Bowl, Style};

use crate::math::wrap;
use crate::noise::Dice;
use crate::plan::{BoardPlan, Hollow};

/// More seeds than any rules put on a board.
pub const CAPACITY: usize = 250;
/// This many seeds lie side by side, to be counted at a glance.
const COUNTABLE: usize = 7;
const THROWS: u32 = 32;
/// Spots tried in each square unit. More of them let seeds touch more closely.
const SPOT_DENSITY: f32 = 1800.0;
/// Bare wood left between the outermost seeds and the rim.
pub const RIM_CLEARANCE: f32 = 0.012;
/// How many layers higher a full heap stands in the middle than at the rim.
const MOUND: f32 = 1.5;
/// How much of that each seed adds. The first few feel little of it, and so fill the floor.
const MOUND_PER_SEED: f32 = 0.05;

/// Steps that scatter points evenly over a square without lining them up (the R2 sequence).
const SCATTER: Vec2 = Vec2::new(0.754_877_7, 0.569_840_3);

/// Where one seed of a pile lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rest {
    /// Its centre on the board.
    pub at: Vec2,
    /// 0 on the floor, and about 1 more for each layer beneath it.
    pub height: f32,
}

/// A place where a seed could rest.
struct Spot {
    at: Vec2,
    /// How far up the bowl's side it is, from 0 to about 1.
    slope: f32,
    /// How high the seeds so far would hold one dropped here.
    height: f32,
}

/// The endless sequence of resting places in a bowl.
pub fn rests(plan: &BoardPlan, bowl: Bowl) -> impl Iterator<Item = Rest> + use<> {
    // The first few can fall so as to leave no room on the floor. Such a throw is made again.
    let apart = 0.88 * plan.seed_radius() * touching_distance(plan.style);
    let countable = |&throw: &u32| {
        let first: Vec<_> = drop_seeds(plan, bowl, throw).take(COUNTABLE).collect();
        (0..first.len())
            .all(|i| first[..i].iter().all(|rest| rest.at.distance(first[i].at) > apart))
    };
    drop_seeds(plan, bowl, (0..THROWS).find(countable).unwrap_or(0))
}

fn drop_seeds(plan: &BoardPlan, bowl: Bowl, throw: u32) -> impl Iterator<Item = Rest> + use<> {
    let place = match bowl {
        Bowl::Pit(pit) => u32::from(pit.number()),
        Bowl::Store(_) => 0,
    };
    let mut dice = Dice::new(
        ((place * 2 + bowl.side().index() as u32) * 3 + plan.style as u32) * THROWS + throw,
    );
    let mut spots = spots(plan, bowl, &mut dice);
    let touching = plan.seed_radius() * touching_distance(plan.style);
    (1..).map_while(move |count| {
        let mound = MOUND.min(MOUND_PER_SEED * count as f32);
        let (lowest, _) = spots.iter().fold((None, f32::MAX), |best, spot| {
            let level = spot.slope * mound + spot.height;
            if level < best.1 { (Some(spot), level) } else { best }
        });
        let rest = lowest.map(|spot| Rest { at: spot.at, height: spot.height })?;
        // Seeds lie at all angles, so each keeps its neighbours at a slightly different distance.
        let reach = (touching * dice.between(0.97, 1.04)).powi(2);
        for spot in &mut spots {
            let overlap = (1.0 - spot.at.distance_squared(rest.at) / reach).max(0.0);
            // A seed that only brushes another leans on it, where one dropped squarely sits on top.
            let lean = (0.15 + 2.2 * overlap).min(0.8 + 0.4 * overlap);
            let lift = if overlap > 0.0 { rest.height + lean } else { 0.0 };
            spot.height = spot.height.max(lift);
        }
        Some(rest)
    })
}

/// The distance between the centres of two seeds that touch, in seed radii.
fn touching_distance(style: Style) -> f32 {
    match style {
        Style::Carved | Style::Winter => 1.82,
        Style::Boat => 1.62,
        Style::Folding => 1.74,
        Style::Tulip => 1.8,
        Style::Steppe => 2.0,
    }
}

/// Every place where a seed fits inside the bowl and clear of its badge.
fn spots(plan: &BoardPlan, bowl: Bowl, dice: &mut Dice) -> Vec<Spot> {
    let hollow = plan.bowl(bowl);
    let badge = Hollow { centre: plan.badge(bowl), half_size: plan.badge_size(bowl) / 2.0 };
    let clearance = plan.seed_radius() + RIM_CLEARANCE;
    let room = hollow.half_size - clearance;
    // The first seed stops short of the middle, so that groups of two to five sit around it.
    let first = hollow.centre + dice.direction() * dice.between(0.04, 0.06);
    let start = dice.direction();
    let count = (4.0 * room.x * room.y * SPOT_DENSITY) as u32;
    let others = (0..count)
        .map(|index| (start + SCATTER * index as f32).map(wrap) * 2.0)
        .map(|spread| (hollow.centre + spread * room, spread.length_squared()))
        .map(|(at, slope)| (at, slope * dice.between(0.9, 1.0)));
    std::iter::once((first, -0.1))
        .chain(others)
        .filter(|&(at, _)| hollow.distance(at) <= -clearance && badge.distance(at) >= clearance)
        .map(|(at, slope)| Spot { at, slope, height: 0.0 })
        .collect()
}
