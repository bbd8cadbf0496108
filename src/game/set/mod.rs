//! Typed bit sets that read like sets.

pub mod vectors;

use std::ops::{BitAnd, BitOr, Not};

/// Declares a set of `$item`, which converts to and from a bit number with the two functions given.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($bits:ty) of $item:ty, $to_bit:expr, $from_bit:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name($bits);

        #[allow(dead_code, reason = "not every kind of set has a use for every method")]
        impl $name {
            pub const EMPTY: Self = Self(<$bits as $crate::game::set::Bits>::ZERO);

            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits)
            }

            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The item that a bit stands for.
            #[inline]
            pub fn item(bit: usize) -> $item {
                $from_bit(bit)
            }

            #[inline]
            pub fn is_empty(self) -> bool {
                self == Self::EMPTY
            }

            #[inline]
            pub fn len(self) -> usize {
                $crate::game::set::Bits::count(self.0)
            }

            #[inline]
            pub fn contains(self, item: $item) -> bool {
                self.intersects(item.into())
            }

            #[inline]
            pub fn intersects(self, other: Self) -> bool {
                !(self & other).is_empty()
            }

            #[inline]
            pub fn is_subset(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            #[inline]
            pub fn first(self) -> Option<$item> {
                (!self.is_empty()).then(|| $from_bit($crate::game::set::Bits::lowest(self.0)))
            }

            #[inline]
            pub fn without_first(self) -> Self {
                Self($crate::game::set::Bits::without_lowest(self.0))
            }

            /// For a small `count`, this is quicker than `len`.
            #[inline]
            pub fn has_at_least(self, count: usize) -> bool {
                count == 0 || !(1..count).fold(self, |rest, _| rest.without_first()).is_empty()
            }

            /// The only member, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$item> {
                self.without_first().is_empty().then(|| self.first()).flatten()
            }

            /// The members in order, if there are exactly two.
            #[inline]
            pub fn pair(self) -> Option<[$item; 2]> {
                let second = self.without_first().single()?;
                Some([self.first()?, second])
            }

            #[inline]
            pub fn iter(self) -> $crate::game::set::Members<Self> {
                $crate::game::set::Members(self)
            }
        }

        impl From<$item> for $name {
            #[inline]
            fn from(item: $item) -> Self {
                Self($crate::game::set::Bits::only($to_bit(item)))
            }
        }

        impl Iterator for $crate::game::set::Members<$name> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let first = self.0.first();
                self.0 = self.0.without_first();
                first
            }
        }

        impl IntoIterator for $name {
            type Item = $item;
            type IntoIter = $crate::game::set::Members<Self>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        $crate::game::set::set_algebra!($name, |a, b| Self(a.0 | b.0), Self(a.0 & b.0), Self(a.0 & !b.0));
    };
}

/// Gives a set `|`, `&` and `-`, with a set or one member on the right, and `collect` as union.
macro_rules! set_algebra {
    ($name:ident, |$a:ident, $b:ident| $union:expr, $meet:expr, $difference:expr) => {
        $crate::game::set::set_algebra!(@op $name, BitOr, bitor, BitOrAssign, bitor_assign, $a, $b, $union);
        $crate::game::set::set_algebra!(@op $name, BitAnd, bitand, BitAndAssign, bitand_assign, $a, $b, $meet);
        $crate::game::set::set_algebra!(@op $name, Sub, sub, SubAssign, sub_assign, $a, $b, $difference);

        impl<T: Into<$name>> FromIterator<T> for $name {
            #[inline]
            fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
                parts.into_iter().fold(Self::EMPTY, std::ops::BitOr::bitor)
            }
        }
    };
    (@op $name:ident, $op:ident, $method:ident, $assign:ident, $assign_method:ident, $a:ident, $b:ident, $body:expr) => {
        impl<T: Into<$name>> std::ops::$op<T> for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $body
            }
        }

        impl<T: Into<$name>> std::ops::$assign<T> for $name {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(crate) use {bit_set, set_algebra};

/// The word in which a set keeps its members.
pub trait Bits: Copy {
    const ZERO: Self;

    fn only(bit: usize) -> Self;
    fn count(self) -> usize;
    fn lowest(self) -> usize;
    fn without_lowest(self) -> Self;
    /// The lowest 128 bits, which are all that the fast paths of a 9×9 look at.
    fn low(self) -> u128;
    fn from_low(low: u128) -> Self;

    /// All the bits mixed into one word, for a hash.
    #[inline]
    fn folded(self) -> u64 {
        self.low() as u64 ^ (self.low() >> 57) as u64
    }

    /// All the bits laid over each other in one word. A subset's outline is a subset too.
    #[inline]
    fn outline(self) -> u32 {
        let half = self.low() as u64 | (self.low() >> 64) as u64;
        half as u32 | (half >> 32) as u32
    }
}

macro_rules! integer_bits {
    ($integer:ty, $only:expr, $count:expr) => {
        impl Bits for $integer {
            const ZERO: Self = 0;

            #[inline]
            fn only(bit: usize) -> Self {
                $only(bit)
            }

            #[inline]
            fn count(self) -> usize {
                $count(self) as usize
            }

            #[inline]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline]
            fn low(self) -> u128 {
                self.into()
            }

            #[inline]
            fn from_low(low: u128) -> Self {
                low as Self
            }
        }
    };
}

integer_bits!(u16, |bit| 1_u16 << bit, ones_by_table);
integer_bits!(u128, only_by_table, u128::count_ones);

/// A shift across two words takes several instructions. Past the last bit, it gives none.
#[inline]
fn only_by_table(bit: usize) -> u128 {
    const ONLY: &[u128; 256] = &{
        let (mut table, mut bit) = ([0; 256], 0);
        while bit < 128 {
            table[bit] = 1 << bit;
            bit += 1;
        }
        table
    };
    ONLY[bit % 256]
}

/// A portable x86 build has no instruction for this, and a table beats the fallback.
#[inline]
fn ones_by_table(bits: u16) -> u8 {
    static ONES: [u8; 256] = {
        let (mut table, mut bits) = ([0; 256], 1);
        while bits < table.len() {
            table[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        table
    };
    let [low, high] = bits.to_le_bytes();
    ONES[usize::from(low)] + ONES[usize::from(high)]
}

/// A bit for each cell of a 16×16: the low half, then the high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits256(u128, u128);

impl Bits256 {
    #[inline(always)]
    pub fn of(low: u128, high: u128) -> Self {
        Self(low, high)
    }

    #[inline(always)]
    pub fn halves(self) -> [u128; 2] {
        [self.0, self.1]
    }
}

impl Bits for Bits256 {
    const ZERO: Self = Self(0, 0);

    #[inline]
    fn only(bit: usize) -> Self {
        Self(only_by_table(bit), only_by_table(bit ^ 128))
    }

    #[inline]
    fn count(self) -> usize {
        self.0.count() + self.1.count()
    }

    #[inline]
    fn lowest(self) -> usize {
        match self.0 {
            0 => 128 + self.1.lowest(),
            low => low.lowest(),
        }
    }

    #[inline]
    fn without_lowest(self) -> Self {
        match self.0 {
            0 => Self(0, self.1.without_lowest()),
            low => Self(low.without_lowest(), self.1),
        }
    }

    #[inline]
    fn low(self) -> u128 {
        self.0
    }

    #[inline]
    fn from_low(low: u128) -> Self {
        Self(low, 0)
    }

    #[inline]
    fn folded(self) -> u64 {
        self.0.folded() ^ self.1.folded().rotate_left(29)
    }

    #[inline]
    fn outline(self) -> u32 {
        (self.0 | self.1).outline()
    }
}

impl BitOr for Bits256 {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

impl BitAnd for Bits256 {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl Not for Bits256 {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}

/// The members of a set, in ascending order.
#[derive(Clone)]
pub struct Members<S>(pub S);
