//! The families of techniques.

/// In ladder order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    OnlyOne,
    Clues,
    Cages,
    Intersections,
    Sums,
    Subsets,
    AdvancedSums,
    ClueConflicts,
    Fish,
    SingleDigit,
    Wings,
    Uniqueness,
    FinnedFish,
    Coloring,
    Chains,
    Als,
    ComplexFish,
    Exotic,
    Forcing,
    Guess,
}

impl Group {
    /// As options and reports spell it.
    pub fn key(self) -> &'static str {
        self.into()
    }
}
