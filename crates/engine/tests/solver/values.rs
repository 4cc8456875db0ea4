//! Values that are known from elsewhere.

use mancala_engine::solver::{Goal, Proof};
use mancala_rules::Ruleset;

use crate::support::{margins, solver};

#[test]
fn every_reference_value_of_kalah_matches() {
    assert_values("kalah", include_str!("../data/values.tsv"), 30);
}

#[test]
fn every_reference_value_of_mangala_matches() {
    assert_values("mangala", include_str!("../data/mangala-values.tsv"), 21);
}

fn assert_values(game: &str, values: &str, count: usize) {
    let (rules, mut solver) = (Ruleset::built_in(game).unwrap(), solver(1));
    let rows: Vec<_> = values.lines().skip(1).collect();
    assert_eq!(rows.len(), count);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let position = rules.parse_position(fields[0]).unwrap();
        let mut proof = Proof::new(&rules, &position, Goal::All).unwrap().cold();
        assert_eq!(margins(&solver.finish(&mut proof)), fields[2], "{position}");
    }
}
