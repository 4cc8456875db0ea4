//! The teaching levels, which look a fixed number of moves ahead.

use mancala_engine::Level;
use mancala_rules::{Match, Ruleset, Side};

use crate::support::{answer, play};

#[test]
fn every_game_finds_them_by_name_and_no_ladder_lists_them() {
    for rules in Ruleset::all_built_in() {
        for depth in 1..=Level::MOST_DEPTH {
            let level = Level::find(&rules, &format!("Depth-{depth}")).unwrap();
            assert_eq!(level.id(), format!("depth-{depth}"));
            assert_eq!(level.fixed_depth(), Some(depth));
            assert_eq!(ron::from_str(&ron::to_string(&level).unwrap()), Ok(level));
        }
        assert!(["depth-0", "depth-9"].iter().all(|name| Level::find(&rules, name).is_err()));
        assert!(Level::ladder(&rules).iter().all(|level| level.fixed_depth().is_none()));
    }
}

#[test]
fn a_depth_out_of_range_is_the_nearest_one() {
    let depths = [0, u32::MAX].map(|depth| Level::at_depth(depth).fixed_depth());
    assert_eq!(depths, [Some(1), Some(Level::MOST_DEPTH)]);
}

#[test]
fn each_looks_exactly_as_far_as_it_says() {
    for rules in Ruleset::all_built_in() {
        let game = Match::new(rules, Side::South);
        for depth in 1..=Level::MOST_DEPTH {
            assert_eq!(answer(play(&game, &Level::at_depth(depth), 1)).verdicts[0].depth, depth);
        }
    }
}
