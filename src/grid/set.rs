//! Typed bit sets that read like sets.

/// Declares a set of `$item`, which converts to and from a bit number with the two functions given.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($bits:ty) of $item:ty, $to_bit:expr, $from_bit:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name($bits);

        #[allow(dead_code, reason = "not every kind of set has a use for every method")]
        impl $name {
            pub const EMPTY: Self = Self(0);

            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits)
            }

            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub fn len(self) -> usize {
                $crate::grid::set::Bits::count(self.0)
            }

            #[inline]
            pub fn contains(self, item: $item) -> bool {
                self.intersects(item.into())
            }

            #[inline]
            pub fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $from_bit(self.0.trailing_zeros() as usize))
            }

            #[inline]
            pub fn without_first(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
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
            pub fn iter(self) -> $crate::grid::set::Members<Self> {
                $crate::grid::set::Members(self)
            }
        }

        impl From<$item> for $name {
            #[inline]
            fn from(item: $item) -> Self {
                Self(1 << $to_bit(item))
            }
        }

        impl Iterator for $crate::grid::set::Members<$name> {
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
            type IntoIter = $crate::grid::set::Members<Self>;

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

        $crate::grid::set::set_algebra!($name, |a, b| Self(a.0 | b.0), Self(a.0 & b.0), Self(a.0 & !b.0));
    };
}

/// Gives a set `|`, `&` and `-`, with a set or one member on the right, and `collect` as union.
macro_rules! set_algebra {
    ($name:ident, |$a:ident, $b:ident| $union:expr, $meet:expr, $difference:expr) => {
        $crate::grid::set::set_algebra!(@op $name, BitOr, bitor, BitOrAssign, bitor_assign, $a, $b, $union);
        $crate::grid::set::set_algebra!(@op $name, BitAnd, bitand, BitAndAssign, bitand_assign, $a, $b, $meet);
        $crate::grid::set::set_algebra!(@op $name, Sub, sub, SubAssign, sub_assign, $a, $b, $difference);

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

pub(super) use {bit_set, set_algebra};

pub(super) trait Bits {
    fn count(self) -> usize;
}

impl Bits for u128 {
    #[inline]
    fn count(self) -> usize {
        self.count_ones() as usize
    }
}

impl Bits for u16 {
    /// Nine bits at most. A portable x86 build has no instruction for this, and a table beats the fallback.
    #[inline]
    fn count(self) -> usize {
        static ONES: [u8; 512] = {
            let (mut table, mut bits) = ([0; 512], 1);
            while bits < table.len() {
                table[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            table
        };
        debug_assert!(self < 512);
        ONES[usize::from(self) % 512].into()
    }
}

/// The members of a set, in ascending order.
#[derive(Clone)]
pub struct Members<S>(pub(super) S);
