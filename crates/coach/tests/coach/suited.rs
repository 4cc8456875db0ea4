//! Which puzzle a player is given next.

use std::collections::HashSet;

use mancala_coach::{Grade, Puzzle};
use mancala_rules::Ruleset;

use crate::support::own_game;

/// A player's solves, newest first.
#[derive(Default)]
struct Player(Vec<(Puzzle, bool)>);

impl Player {
    fn solve(&mut self, game: &str, at_first_try: bool) -> Puzzle {
        let rules = Ruleset::built_in(game).unwrap();
        let is_solved = |puzzle| self.0.iter().any(|&(solved, _)| solved == puzzle);
        let puzzle = Puzzle::suited(&rules, &self.0, |_| true, is_solved).unwrap();
        assert_eq!(puzzle.rules(), &rules);
        self.0.insert(0, (puzzle, at_first_try));
        puzzle
    }

    /// The initial of each grade that is given, for solves at the first try (`+`) or not (`-`).
    fn grades(&mut self, game: &str, solves: &str) -> String {
        let grades = solves.chars().map(|mark| self.solve(game, mark == '+').grade());
        grades.map(|grade| format!("{grade:?}").remove(0)).collect()
    }
}

#[test]
fn the_grade_follows_runs_of_three() {
    assert_eq!(Player::default().grades("kalah", "+++++++++----------"), "EEEMMMHHHHHHMMMEEEE");
    assert_eq!(Player::default().grades("kalah", "++-++-+++--+--+"), "EEEEEEEEEMMMMMM");
}

#[test]
fn the_grade_carries_over_to_another_game() {
    let mut player = Player::default();
    assert_eq!([player.grades("kalah", "+++"), player.grades("oware", "+")], ["EEE", "M"]);
}

#[test]
fn one_hard_puzzle_moves_a_beginner_a_grade_at_most() {
    let hard = Puzzle::all().find(|puzzle| puzzle.grade() == Grade::Hard).unwrap();
    assert_eq!(Player(vec![(hard, false)]).grades("kalah", "+"), "E");
    assert_eq!(Player(vec![(hard, true)]).grades("kalah", "+"), "M");
}

#[test]
fn none_comes_again_until_all_are_solved_and_then_they_take_turns() {
    let count = Puzzle::all().filter(|puzzle| puzzle.rules().name == "Oware").count();
    for at_first_try in [true, false] {
        let mut player = Player::default();
        let mut different = |solves| {
            HashSet::<_>::from_iter((0..solves).map(|_| player.solve("oware", at_first_try).id()))
        };
        assert_eq!((different(count).len(), different(10).len()), (count, 10));
        assert!(player.0.windows(2).all(|two| two[0].0 != two[1].0));
    }
}

#[test]
fn a_players_own_game_has_none() {
    assert_eq!(Puzzle::suited(&own_game(), &[], |_| true, |_| false), None);
}
