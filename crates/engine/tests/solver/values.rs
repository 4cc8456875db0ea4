//! Values that are known from elsewhere.

use mancala_engine::solver::{Goal, Proof};
use mancala_rules::Ruleset;

use crate::support::{margins, solver};

#[test]
fn every_reference_value_matches() {
    let (rules, mut solver) = (Ruleset::default(), solver(1));
    let rows: Vec<_> = include_str!("../data/values.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 30);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let position = rules.parse_position(fields[0]).unwrap();
        let mut proof = Proof::new(&rules, &position, Goal::All).unwrap().cold();
        assert_eq!(margins(&solver.finish(&mut proof)), fields[2], "{position}");
    }
}
