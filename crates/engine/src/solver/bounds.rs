//! What is proven of a board's gain.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    #[inline(always)]
    pub fn exactly(gain: i32) -> Self {
        Self { lower: gain, upper: gain }
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bound that tells whether the gain reaches `need`, if either does.
    #[inline(always)]
    pub fn settle(self, need: i32) -> Option<i32> {
        let reached = self.lower >= need;
        (reached | (self.upper < need)).then_some(if reached { self.lower } else { self.upper })
    }

    /// Takes in a bound that settles `need`.
    #[inline(always)]
    pub fn narrow(&mut self, need: i32, bound: i32) {
        let reached = bound >= need;
        self.lower = std::hint::select_unpredictable(reached, self.lower.max(bound), self.lower);
        self.upper = std::hint::select_unpredictable(reached, self.upper, self.upper.min(bound));
    }
}
