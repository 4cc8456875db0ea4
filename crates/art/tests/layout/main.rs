//! Bowls, badges and piles fit together on every board.

mod arrows;
mod pairs;

use std::f32::consts::TAU;

use glam::Vec2;
use mancala_art::{BoardPainter, BoardPlan, Hollow};
use mancala_rules::{Bowl, Pit, Side, Style};

fn styles() -> impl Iterator<Item = Style> {
    Style::ALL.iter().copied()
}

fn plans(pits: impl IntoIterator<Item = u8>) -> Vec<BoardPlan> {
    let mut plans = Vec::new();
    for pits in pits {
        for style in styles() {
            for (upright, snug) in [(false, false), (false, true), (true, false), (true, true)] {
                plans.push(BoardPlan { upright, snug, ..BoardPlan::new(style, pits) });
            }
            if style == Style::Steppe {
                plans.push(BoardPlan { snug: true, squat: true, ..BoardPlan::new(style, pits) });
            }
            for snug in [false, true] {
                let stretch = BoardPlan::MOST_STRETCH;
                plans.push(BoardPlan {
                    upright: true,
                    snug,
                    stretch,
                    ..BoardPlan::new(style, pits)
                });
            }
        }
    }
    plans
}

/// The boards with stores at the ends, where seeds lie in heaps.
fn heaping(pits: impl IntoIterator<Item = u8>) -> impl Iterator<Item = BoardPlan> {
    plans(pits).into_iter().filter(|plan| !plan.has_stores_in_lane())
}

fn bowls(plan: BoardPlan) -> Vec<Bowl> {
    let row = |side| (0..plan.pits).map(move |index| Pit::new(side, index).into());
    Side::BOTH.into_iter().flat_map(|side| row(side).chain([Bowl::Store(side)])).collect()
}

fn badge(plan: BoardPlan, bowl: Bowl) -> Hollow {
    Hollow { centre: plan.badge(bowl), half_size: plan.badge_size(bowl) / 2.0 }
}

/// Points around a capsule, `margin` outside it.
fn rim(hollow: Hollow, margin: f32) -> impl Iterator<Item = Vec2> {
    let radius = hollow.half_size.min_element();
    (0..32).map(move |step| {
        let out = Vec2::from_angle(step as f32 * TAU / 32.0);
        hollow.centre + (hollow.half_size - radius) * out.signum() + out * (radius + margin)
    })
}

#[test]
fn bowls_and_badges_lie_on_painted_wood() {
    const SCALE: f32 = 24.0;
    for plan in plans(3..=9) {
        let picture = BoardPainter::new(plan, SCALE).finish();
        let middle = Vec2::new(picture.width as f32, picture.height as f32) / 2.0;
        for bowl in bowls(plan) {
            for at in rim(plan.bowl(bowl), 0.15).chain(rim(badge(plan, bowl), 0.04)) {
                let pixel = (middle + at * Vec2::new(SCALE, -SCALE)).as_uvec2();
                let alpha = picture.rgba[(pixel.y * picture.width + pixel.x) as usize * 4 + 3];
                assert_eq!(alpha, 255, "{plan:?} {bowl:?} at {at}");
            }
        }
    }
}

#[test]
fn bowls_and_badges_keep_apart() {
    for plan in plans(3..=9) {
        for one in bowls(plan) {
            for other in bowls(plan).into_iter().filter(|&other| other != one) {
                let clear =
                    |at| plan.bowl(other).distance(at).min(badge(plan, other).distance(at)) > 0.0;
                assert!(rim(plan.bowl(one), 0.05).all(clear), "{plan:?} {one:?} {other:?}");
                assert!(rim(badge(plan, one), 0.0).all(clear), "{plan:?} {one:?} {other:?}");
            }
        }
    }
}

#[test]
fn south_sows_rightwards_along_the_bottom_or_down_the_left() {
    for plan in heaping([6]) {
        let (onward, near) = if plan.upright { (-Vec2::Y, -Vec2::X) } else { (Vec2::X, -Vec2::Y) };
        let pit = |side, index| plan.bowl(Pit::new(side, index).into()).centre;
        let store = Bowl::Store(Side::South);
        assert_eq!(pit(Side::South, 1) - pit(Side::South, 0), onward);
        assert_eq!(pit(Side::North, 0), -pit(Side::South, 0));
        assert!(pit(Side::South, 0).dot(near) > 0.0);
        assert!((plan.bowl(store).centre - pit(Side::South, 5)).dot(onward) > 0.0);
        assert_eq!(plan.badge(store).dot(near) > 0.0, !plan.upright);
    }
}

#[test]
fn a_clockwise_board_is_the_mirror_image() {
    let flip = Vec2::new(-1.0, 1.0);
    for plan in plans([5]) {
        let mirrored = BoardPlan { clockwise: true, ..plan };
        assert_eq!(mirrored.size(), plan.size());
        for bowl in bowls(plan) {
            let Hollow { centre, half_size } = plan.bowl(bowl);
            assert_eq!(mirrored.bowl(bowl), Hollow { centre: centre * flip, half_size });
            assert_eq!(mirrored.badge(bowl), plan.badge(bowl) * flip);
        }
        let store = Bowl::Store(Side::South);
        assert!(mirrored.pile(store).iter().all(|it| mirrored.bowl(store).distance(it.at) < 0.0));
    }
}

#[test]
fn snug_boards_fit_a_small_phone() {
    for plan in heaping(3..=9).filter(|it| it.snug && it.upright && it.stretch == 0) {
        let ends = if plan.style == Style::Boat { 3.0 } else { 2.5 };
        assert!(plan.size().cmple(Vec2::new(3.501, f32::from(plan.pits) + ends)).all(), "{plan:?}");
    }
}

#[test]
fn piles_stay_in_their_bowls_and_off_every_badge() {
    for plan in plans([3, 6]) {
        let badges: Vec<_> = bowls(plan).into_iter().map(|bowl| badge(plan, bowl)).collect();
        for bowl in bowls(plan) {
            let pile = plan.pile(bowl);
            assert_eq!(pile.len(), 250);
            for rest in pile {
                assert!(plan.bowl(bowl).distance(rest.at) <= -plan.seed_radius(), "{plan:?}");
                assert!(badges.iter().all(|badge| badge.distance(rest.at) >= plan.seed_radius()));
            }
        }
    }
}

#[test]
fn seven_seeds_can_be_counted_and_more_heap_up() {
    for plan in heaping([9]) {
        for bowl in bowls(plan) {
            let pile = plan.pile(bowl);
            for (index, seed) in pile.iter().enumerate().take(7).skip(1) {
                let gaps = pile[..index].iter().map(|earlier| earlier.at.distance(seed.at));
                let nearest = gaps.fold(f32::MAX, f32::min) / plan.seed_radius();
                assert!((1.4..2.3).contains(&nearest), "{plan:?} {bowl:?} {index}: {nearest}");
            }
            assert_eq!(pile[3].height, 0.0);
            assert!(pile[97].height > 1.0);
        }
    }
}

#[test]
fn each_bowl_piles_in_its_own_way_every_time() {
    let plan = BoardPlan::new(Style::Carved, 6);
    let shape =
        |bowl| plan.pile(bowl).into_iter().map(move |rest| rest.at - plan.bowl(bowl).centre);
    for pair in bowls(plan).windows(2) {
        assert_eq!(plan.pile(pair[0]), plan.pile(pair[0]));
        assert!(shape(pair[0]).zip(shape(pair[1])).take(4).any(|(a, b)| a.distance(b) > 0.02));
    }
}
