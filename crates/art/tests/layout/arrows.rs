//! A move's arrow joins its two bowls, and hides no seed and no count.

use glam::Vec2;
use mancala_art::{Arrow, BoardPlan};
use mancala_rules::{Bowl, Pit, Side};

use super::{badge, bowls, plans};

const SCALE: f32 = 36.0;
const SEEDS: u8 = 6;

/// The points of the board that the arrow's line covers.
fn inked(arrow: Arrow, plan: BoardPlan) -> Vec<Vec2> {
    let (picture, centre) = arrow.paint(plan, SCALE, |_| SEEDS);
    let middle = Vec2::new(picture.width as f32, picture.height as f32) / 2.0;
    let pixels = (0..).zip(picture.rgba.as_chunks::<4>().0).filter(|(_, pixel)| pixel[0] > 160);
    let place =
        |index: u32| Vec2::new((index % picture.width) as f32, (index / picture.width) as f32);
    pixels
        .map(|(index, _)| centre + (place(index) + 0.5 - middle) / Vec2::new(SCALE, -SCALE))
        .collect()
}

#[test]
fn every_arrow_joins_its_bowls_and_keeps_off_seeds_and_counts() {
    let mut faults = Vec::new();
    for plan in plans([4]) {
        let badges: Vec<_> = bowls(plan).into_iter().map(|bowl| badge(plan, bowl)).collect();
        let piles = bowls(plan).into_iter().flat_map(|bowl| plan.first_rests(bowl, SEEDS.into()));
        let seeds: Vec<_> = piles.map(|rest| rest.at).collect();
        for from in [Pit::new(Side::South, 0), Pit::new(Side::South, 3), Pit::new(Side::North, 2)] {
            for (to, is_bold) in bowls(plan).into_iter().flat_map(|to| [(to, true), (to, false)]) {
                let arrow = Arrow { from, to, is_bold };
                let inked = inked(arrow, plan);
                for bowl in [from.into(), to] {
                    // A store in the lane is pointed at from beyond its count.
                    let is_behind_count =
                        matches!(bowl, Bowl::Store(_)) && plan.has_stores_in_lane();
                    let goal = if is_behind_count { badge(plan, bowl) } else { plan.bowl(bowl) };
                    let gap = inked.iter().map(|&at| goal.distance(at)).fold(f32::MAX, f32::min);
                    faults.extend(
                        (gap > 0.25)
                            .then(|| format!("{arrow:?} is {gap} from {bowl:?} on {plan:?}")),
                    );
                }
                let is_on_seed =
                    |at: Vec2| seeds.iter().any(|it| it.distance(at) < 0.8 * plan.seed_radius());
                // Only a count of three digits fills its badge.
                let is_on_count = |at: Vec2| badges.iter().any(|badge| badge.distance(at) < -0.06);
                let hidden = inked.into_iter().find(|&at| is_on_seed(at) || is_on_count(at));
                faults.extend(hidden.map(|at| format!("{arrow:?} hides {at} on {plan:?}")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
