//! The teaching tree, against minimax through the rules crate.

use mancala_engine::{Branch, BranchValue, Level, Tree};
use mancala_rules::{Match, Side};

use crate::support::{
    after, answer, game, lead_by_minimax, play, random_match, stages_of_every_game,
};

fn seeds(outcome: BranchValue) -> Option<i32> {
    match outcome {
        BranchValue::Exactly(seeds) | BranchValue::AtMost(seeds) | BranchValue::AtLeast(seeds) => {
            Some(seeds)
        }
        BranchValue::Cut => None,
    }
}

/// Checks the branches and all below them, lists their outcomes, and returns the best value.
fn check(
    game: &Match,
    branches: &[Branch],
    depth: u32,
    side: Side,
    seen: &mut Vec<BranchValue>,
) -> i32 {
    assert!(branches.iter().map(|it| it.pit).eq(game.legal_moves()));
    for branch in branches {
        seen.push(branch.outcome);
        let truth = lead_by_minimax(game, branch.pit, depth, side);
        match branch.outcome {
            BranchValue::Exactly(value) => assert_eq!(truth, value),
            BranchValue::AtMost(value) => assert!(truth <= value),
            BranchValue::AtLeast(value) => assert!(truth >= value),
            BranchValue::Cut => assert!(!branch.is_best),
        }
        let next = after(game, branch.pit);
        let ends = next.position().is_over() || next.position().round() != game.position().round();
        if ends || depth == 1 || branch.outcome == BranchValue::Cut {
            assert_eq!(branch.branches, []);
        } else {
            let backed = check(&next, &branch.branches, depth - 1, side, seen);
            assert_eq!(seeds(branch.outcome), Some(backed));
        }
    }
    let values = branches.iter().filter_map(|it| seeds(it.outcome));
    let best = if game.position().to_move() == side { values.max() } else { values.min() };
    let marked: Vec<_> =
        branches.iter().filter(|it| it.is_best).map(|it| seeds(it.outcome)).collect();
    assert_eq!(marked, [best]);
    best.unwrap()
}

#[test]
fn a_tree_agrees_with_minimax_and_with_the_level_of_its_depth() {
    let mut outcomes = Vec::new();
    for game in stages_of_every_game(1) {
        for depth in 1..=3 {
            let (tree, mut seen) = (Tree::new(&game, depth), Vec::new());
            let best = check(&game, tree.branches(), depth, game.position().to_move(), &mut seen);
            assert!(
                tree.branches()
                    .iter()
                    .any(|it| it.is_best && it.outcome == BranchValue::Exactly(best))
            );
            let cut = seen.iter().filter(|&&it| it == BranchValue::Cut).count();
            assert_eq!((tree.nodes(), tree.cut()), (seen.len() - cut, cut));

            let found = answer(play(&game, &Level::at_depth(depth), 1));
            assert_eq!(found.verdicts[0].value.seeds(), best as f32);
            outcomes.extend(seen);
        }
    }
    assert!(outcomes.contains(&BranchValue::Cut));
    assert!(outcomes.iter().any(|it| matches!(it, BranchValue::AtMost(_))));
    assert!(outcomes.iter().any(|it| matches!(it, BranchValue::AtLeast(_))));
}

#[test]
fn a_tree_is_one_to_three_moves_deep() {
    let game = Match::new(game("kalah"), Side::South);
    assert_eq!(Tree::new(&game, 0), Tree::new(&game, 1));
    assert_eq!(Tree::new(&game, u32::MAX), Tree::new(&game, 3));
}

#[test]
fn a_finished_match_has_an_empty_tree() {
    let last = random_match(&game("kalah"), 1).pop().unwrap();
    let tree = Tree::new(&after(&last, last.legal_moves()[0]), 2);
    assert_eq!((tree.branches(), tree.nodes(), tree.cut()), (&[][..], 0, 0));
}
