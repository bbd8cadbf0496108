//! Lists that serve one search after another. To ask for their memory anew would slow `batch` by a
//! tenth or more.

use std::any::Any;
use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use super::prelude::MAX_SIZE;

thread_local! {
    /// Those that this thread has done with.
    static SPARES: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// A `T` that is kept for the next user when it is dropped.
pub struct Spare<T: Any>(Option<Box<T>>);

impl<T: Any + Default> Spare<T> {
    /// It may hold anything that its last user left.
    pub fn take() -> Self {
        let spare = SPARES.with_borrow_mut(|spares| {
            let place = spares.iter().rposition(|it| it.is::<T>())?;
            spares.swap_remove(place).downcast().ok()
        });
        Self(Some(spare.unwrap_or_default()))
    }
}

impl<T: Any> Drop for Spare<T> {
    fn drop(&mut self) {
        // A large grid's would hold on to megabytes, and spare little.
        if let Some(spare) = self.0.take().filter(|_| MAX_SIZE == 9) {
            SPARES.with_borrow_mut(|spares| spares.push(spare));
        }
    }
}

impl<T: Any> Deref for Spare<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("only `drop` takes it")
    }
}

impl<T: Any> DerefMut for Spare<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.as_mut().expect("only `drop` takes it")
    }
}

#[test]
fn a_list_is_handed_on_only_when_it_is_dropped() {
    let mut first = Spare::<Vec<u8>>::take();
    first.push(1);
    assert!(Spare::<Vec<u8>>::take().is_empty());
    drop(first);
    assert_eq!(*Spare::<Vec<u8>>::take(), [1]);
}
