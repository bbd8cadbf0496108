//! Lists that serve one search after another, since asking for their memory anew would cost as much
//! as some of the searches do.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::thread::LocalKey;

/// Longer lists are rare, and would add to the memory that the hardest puzzles take later.
const LONGEST_KEPT: usize = 2048;

pub trait Reusable: Default + 'static {
    /// Those that this thread has done with.
    const SPARES: &'static LocalKey<RefCell<Vec<Box<Self>>>>;

    /// Of its longest list.
    fn length(&self) -> usize;
}

/// Gives a type its spares. A `static` cannot have a type parameter.
macro_rules! reusable {
    ($name:ty, |$it:ident| $length:expr) => {
        impl $crate::reuse::Reusable for $name {
            const SPARES: &'static std::thread::LocalKey<std::cell::RefCell<Vec<Box<Self>>>> = &{
                thread_local!(static SPARES: std::cell::RefCell<Vec<Box<$name>>> = const {
                    std::cell::RefCell::new(Vec::new())
                });
                SPARES
            };

            fn length(&self) -> usize {
                let $it = self;
                $length
            }
        }
    };
}
pub(crate) use reusable;

/// A `T` that is kept for the next user when it is dropped.
pub struct Reused<T: Reusable>(Option<Box<T>>);

impl<T: Reusable> Reused<T> {
    /// It may hold anything that its last user left.
    #[inline]
    pub fn any() -> Self {
        Self(Some(
            T::SPARES.with_borrow_mut(Vec::pop).unwrap_or_default(),
        ))
    }
}

impl<T: Reusable> Drop for Reused<T> {
    #[inline]
    fn drop(&mut self) {
        if self.length() <= LONGEST_KEPT {
            T::SPARES.with_borrow_mut(|spares| spares.extend(self.0.take()));
        }
    }
}

impl<T: Reusable> Deref for Reused<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0.as_ref().expect("only `drop` takes it")
    }
}

impl<T: Reusable> DerefMut for Reused<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        self.0.as_mut().expect("only `drop` takes it")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Numbers {
        numbers: Vec<u8>,
    }
    reusable!(Numbers, |it| it.numbers.len());

    #[test]
    fn a_list_is_handed_on_only_when_it_is_dropped() {
        let mut first = Reused::<Numbers>::any();
        first.numbers.push(1);
        assert_eq!(Reused::<Numbers>::any().numbers, [0; 0]);
        drop(first);
        assert_eq!(Reused::<Numbers>::any().numbers, [1]);
    }

    #[test]
    fn a_long_list_is_not_kept() {
        Reused::<Numbers>::any().numbers = vec![1; LONGEST_KEPT + 1];
        assert!(Reused::<Numbers>::any().numbers.is_empty());
    }
}
