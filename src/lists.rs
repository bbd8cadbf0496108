//! Sorting, grouping, sifting and thinning short lists.
//!
//! Each use of `slice::sort_by_key`, `Itertools::unique` or `BTreeMap` compiles a whole algorithm
//! anew, which slows the build. These share one, and move a large item at most once.

use std::cmp::Ordering;
use std::vec::IntoIter;

/// All sorts are stable.
pub trait List<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Works out each key once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> List<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > 1 {
            let sources = sources(self.len(), &|a, b| compare(&self[a], &self[b]));
            arrange(sources, &mut |a, b| self.swap(a, b));
        }
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let mut keys = Vec::with_capacity(self.len());
            for item in &*self {
                keys.push(key(item));
            }
            arrange(sources_by(&keys), &mut |a, b| self.swap(a, b));
        }
    }
}

/// Visits the items that pass a test which cannot be predicted. It tests many before it branches.
#[inline(always)]
pub fn sift<'a, T>(items: &'a [T], passes: impl Fn(&T) -> bool, mut visit: impl FnMut(&'a T)) {
    sift_indices(
        items,
        passes,
        #[inline(always)]
        |index| visit(&items[index]),
    );
}

/// The same with their indices.
#[inline(always)]
pub fn sift_indices<T>(items: &[T], passes: impl Fn(&T) -> bool, mut visit: impl FnMut(usize)) {
    for (number, block) in items.chunks(64).enumerate() {
        let mut passed = 0_u64;
        for item in block.iter().rev() {
            passed = passed << 1 | u64::from(passes(item));
        }
        while passed != 0 {
            visit(64 * number + passed.trailing_zeros() as usize);
            passed &= passed - 1;
        }
    }
}

pub trait Items: Iterator + Sized {
    fn ordered(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items = Vec::from_iter(self);
        items.order();
        items.into_iter()
    }

    fn ordered_by_key<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.order_by_key(key);
        items.into_iter()
    }

    /// Each key in order, with its values as they came.
    fn grouped<K: Ord, V>(self) -> Vec<(K, Vec<V>)>
    where
        Self: Iterator<Item = (K, V)>,
    {
        let mut groups: Vec<(K, Vec<V>)> = Vec::new();
        for (key, value) in self {
            match groups.binary_search_by(|(known, _)| known.cmp(&key)) {
                Ok(at) => groups[at].1.push(value),
                Err(at) => groups.insert(at, (key, vec![value])),
            }
        }
        groups
    }

    /// The first of each value. It compares all pairs, so it is not for a list that input can stretch.
    fn distinct(self) -> IntoIter<Self::Item>
    where
        Self::Item: PartialEq,
    {
        let mut items = Vec::new();
        for item in self {
            if !items.contains(&item) {
                items.push(item);
            }
        }
        items.into_iter()
    }
}

impl<I: Iterator> Items for I {}

fn sources_by<K: Ord>(keys: &[K]) -> Vec<usize> {
    sources(keys.len(), &|a, b| keys[a].cmp(&keys[b]))
}

/// For each place in the sorted list, where its item is now.
fn sources(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    sources
}

/// Follows each cycle of the permutation.
fn arrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn sifting_keeps_what_filtering_keeps(numbers in vec(0..6_u8, 0..200)) {
            let mut kept = Vec::new();
            sift_indices(&numbers, |&number| number > 2, |index| kept.push(index));
            prop_assert!(numbers.iter().positions(|&number| number > 2).eq(kept));
        }

        #[test]
        fn they_agree_with_the_libraries(pairs in vec((0..6_u8, 0..6_u8), 0..40)) {
            let pairs = pairs.into_iter();
            prop_assert!(pairs.clone().ordered().eq(pairs.clone().sorted()));
            prop_assert!(pairs.clone().grouped().into_iter().eq(pairs.clone().into_group_map().into_iter().sorted()));
            prop_assert!(pairs.clone().distinct().eq(pairs.clone().unique()));
            prop_assert!(pairs.clone().ordered_by_key(|pair| pair.1).eq(pairs.sorted_by_key(|pair| pair.1)));
        }
    }
}
