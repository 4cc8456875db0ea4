//! What a search has found: values, bounds and counts.

use mancala_engine::{BranchValue, Finding, Value};

use crate::{Words, say};

impl Words<'_> {
    /// "+3", "≤ +1" or "?". With `is_precise`, an estimate keeps its tenths.
    pub fn finding(self, finding: Finding, is_precise: bool) -> String {
        let signed = |value: Value| {
            let has_tenths = (value.seeds() * 10.0).round() % 10.0 != 0.0;
            self.signed(value.seeds(), usize::from(is_precise && has_tenths))
        };
        match finding {
            Finding::Worth(value) => signed(value),
            Finding::NoBetter(bound) => say!(self, "at-most", value = signed(bound)),
            Finding::Overlooked => say!(self, "not-weighed"),
        }
    }

    /// The same, to follow a pit's name for a screen reader.
    pub fn spoken_finding(self, finding: Finding) -> String {
        match finding {
            Finding::Worth(value) => self.worth(value),
            Finding::NoBetter(bound) => {
                say!(self, "spoken-at-most", value = self.signed(bound.seeds(), 0))
            }
            Finding::Overlooked => say!(self, "spoken-not-weighed"),
        }
    }

    /// What comes back up a branch of a search tree.
    pub fn branch_value(self, outcome: BranchValue) -> String {
        let signed = |seeds: i32| self.signed(seeds as f32, 0);
        match outcome {
            BranchValue::Exactly(seeds) => signed(seeds),
            BranchValue::AtMost(seeds) => say!(self, "at-most", value = signed(seeds)),
            BranchValue::AtLeast(seeds) => say!(self, "at-least", value = signed(seeds)),
            BranchValue::Cut => say!(self, "branch-is-cut"),
        }
    }

    /// "2,500,000".
    pub fn large_number(self, number: u64) -> String {
        match number {
            ..1000 => number.to_string(),
            _ => {
                let (before, next) =
                    (self.large_number(number / 1000), format!("{:03}", number % 1000));
                say!(self, "join-thousands", before, next)
            }
        }
    }
}
