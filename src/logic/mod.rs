//! Solving as a person does.

pub mod narrow;
#[cfg(not(test))]
pub mod wide;

// Unit tests would run twice. Large grids are tested through the binary.
#[cfg(test)]
pub use narrow as wide;
