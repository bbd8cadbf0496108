//! A digit, and sets of digits.

use std::fmt;

use super::set::bit_set;

/// One of 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    pub const COUNT: usize = 9;

    #[inline]
    pub fn new(value: u8) -> Option<Self> {
        (1..=9).contains(&value).then(|| Self(value - 1))
    }

    #[inline]
    pub fn from_ascii(symbol: u8) -> Option<Self> {
        Self::new(symbol.wrapping_sub(b'0'))
    }

    /// Index 0 is the digit 1.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn value(self) -> u8 {
        self.0 + 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// A set of digits; bit 0 stands for the digit 1.
    DigitSet(u16) of Digit, Digit::index, Digit::from_index
}

/// The digits run together, as pencil marks are written: `157`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = self.iter().map(|digit| char::from(b'0' + digit.value()));
        f.pad(&digits.collect::<String>())
    }
}
