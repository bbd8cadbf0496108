//! How a record ends.

/// From best to worst.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    #[default]
    Solved,
    Stuck,
    Multiple,
    Unsolvable,
    Invalid,
}

impl Status {
    pub fn key(self) -> &'static str {
        self.into()
    }
}
