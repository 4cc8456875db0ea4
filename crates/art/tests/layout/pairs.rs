//! The board whose stores lie between the rows, and whose seeds lie in pairs.

use glam::{Vec2, Vec3};
use mancala_art::BoardPlan;
use mancala_rules::{Bowl, Pit, Side, Style};

/// The board in every shape.
fn steppes(pits: u8) -> Vec<BoardPlan> {
    let mut plans = Vec::new();
    for stretch in 0..=BoardPlan::MOST_STRETCH {
        for flags in 0..8 {
            let [upright, snug, clockwise] = [1, 2, 4].map(|flag| flags & flag != 0);
            plans.push(BoardPlan {
                style: Style::Steppe,
                pits,
                upright,
                clockwise,
                snug,
                squat: false,
                stretch,
            });
        }
    }
    plans.push(BoardPlan { snug: true, squat: true, ..BoardPlan::new(Style::Steppe, pits) });
    plans
}

/// The way that a side sows.
fn onward(plan: BoardPlan, side: Side) -> Vec2 {
    let [first, second] = [0, 1].map(|index| plan.bowl(Pit::new(side, index).into()).centre);
    second - first
}

#[test]
fn each_store_lies_beside_its_owners_row_with_its_badge_at_the_far_end() {
    for (plan, side) in steppes(9).into_iter().flat_map(|it| Side::BOTH.map(|side| (it, side))) {
        let (store, onward) = (plan.bowl(Bowl::Store(side)), onward(plan, side));
        let row = plan.bowl(Pit::new(side, 4).into()).centre;
        assert!((0.1..0.5).contains(&(store.centre.dot(row) / row.length_squared())), "{plan:?}");
        let half_length = store.half_size.dot(onward.abs());
        assert!(half_length > 3.9, "{plan:?}");
        assert!((plan.badge(Bowl::Store(side)) - store.centre).dot(onward) > half_length);
    }
}

#[test]
fn pits_are_large_enough_to_touch_on_the_smallest_phone() {
    // 320 by 568 either way up, less the bars above and below, and a margin for the pits' numbers.
    let rooms = [(true, Vec2::new(284.0, 430.0)), (false, Vec2::new(552.0, 172.0))];
    for (pits, (upright, room)) in [5, 9].into_iter().flat_map(|it| rooms.map(|room| (it, room))) {
        let (plan, unit) =
            BoardPlan { upright, ..BoardPlan::new(Style::Steppe, pits) }.fitted(room);
        assert!(unit >= 44.0, "{plan:?}: {unit}");
        assert!((plan.size() * unit).cmple(room + 0.01).all(), "{plan:?}");
    }
    assert!(!BoardPlan::new(Style::Steppe, 9).fitted(Vec2::new(470.0, 250.0)).0.squat);
}

#[test]
fn seeds_lie_in_pairs_and_an_odd_one_begins_a_row() {
    for plan in steppes(9) {
        let (pit, radius) = (Pit::new(Side::North, 3).into(), plan.seed_radius());
        let (pile, across) = (plan.pile(pit), onward(plan, Side::North));
        for pair in pile.chunks(2) {
            let apart = pair[1].at - pair[0].at;
            assert!(apart.abs().abs_diff_eq(across.abs() * 2.0 * radius, 1e-4), "{plan:?}");
            assert_eq!(pair[0].height, pair[1].height);
            assert!(pair.iter().all(|seed| plan.bowl(pit).distance(seed.at) <= -radius));
        }
        for odd in (2..pile.len()).step_by(2) {
            let mut layer = pile[..odd].iter().filter(|seed| seed.height >= pile[odd].height);
            assert!(layer.all(|seed| seed.at.distance(pile[odd].at) > 1.99 * radius), "{plan:?}");
        }
        assert_eq!(pile[9].height, 0.0, "{plan:?}");
    }
}

#[test]
fn only_the_top_layer_is_lit_and_it_has_the_parity_of_the_pit() {
    let pit = Pit::new(Side::South, 0).into();
    for plan in steppes(9) {
        let pile = plan.pile(pit);
        for count in 1..=60 {
            let top = pile[usize::from(count) - 1].height;
            let is_lit = |slot: &u8| plan.seed_tint(pit, *slot, count) == Vec3::ONE;
            assert!((0..count).all(|it| is_lit(&it) == (pile[usize::from(it)].height == top)));
            assert_eq!((0..count).filter(is_lit).count() % 2, usize::from(count % 2));
        }
    }
    assert_eq!(BoardPlan::new(Style::Carved, 6).seed_tint(pit, 0, 60), Vec3::ONE);
}

#[test]
fn a_store_holds_a_winning_score_in_one_layer() {
    for (pits, majority) in [(9, 82), (5, 26)] {
        for plan in steppes(pits) {
            let (store, radius) = (Bowl::Store(Side::South), plan.seed_radius());
            let pile = &plan.pile(store)[..majority];
            for (index, seed) in pile.iter().enumerate() {
                assert_eq!(seed.height, 0.0, "{plan:?}");
                assert!(plan.bowl(store).distance(seed.at) <= -radius, "{plan:?}");
                assert!(pile[..index].iter().all(|it| it.at.distance(seed.at) > 1.99 * radius));
            }
        }
    }
}
