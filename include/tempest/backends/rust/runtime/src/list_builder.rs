//! The operations that change a list builder.

use std::sync::{Arc, RwLock};

use crate::error::out_of_bounds;
use crate::list::{self, Items};
use crate::{Guarded, List};

pub type ListBuilder<T> = Arc<RwLock<Vec<T>>>;

/// A [`ListBuilder`] or a [`LocalListBuilder`](crate::LocalListBuilder).
pub trait Builder<T>: Guarded<Contents = Vec<T>> {}

impl<T, B: Guarded<Contents = Vec<T>>> Builder<T> for B {}

/// Where an insertion goes, which may be the end.
#[track_caller]
fn gap(index: i32, length: usize) -> usize {
    if index as usize > length {
        out_of_bounds(index, length);
    }
    index as usize
}

#[cold]
#[inline(never)]
fn grow_and_push<T>(all: &mut Vec<T>, item: T) {
    all.push(item);
}

/// What a `Vec` lacks to serve as a list builder. The functions of this module share it.
pub trait VecExt<T> {
    /// A `push` that lets the caller keep a float in a register, as no call comes before the store.
    fn add_last(&mut self, item: T);
    fn insert_at(&mut self, item: T, index: i32);
    fn add_all(&mut self, items: &impl Items<Item = T>);
    fn insert_all(&mut self, items: &impl Items<Item = T>, index: i32);
    fn set(&mut self, index: i32, item: T);
    fn remove_last(&mut self) -> T;
    fn sort_with(&mut self, compare: impl FnMut(&T, &T) -> i32);
    fn splice_at(&mut self, index: i32, count: i32, items: &impl Items<Item = T>) -> List<T>;
}

impl<T: Clone> VecExt<T> for Vec<T> {
    #[inline]
    fn add_last(&mut self, item: T) {
        if self.len() == self.capacity() {
            grow_and_push(self, item);
        } else {
            self.push(item);
        }
    }

    #[track_caller]
    fn insert_at(&mut self, item: T, index: i32) {
        self.insert(gap(index, self.len()), item);
    }

    fn add_all(&mut self, items: &impl Items<Item = T>) {
        items.with(|added| self.extend_from_slice(added));
    }

    #[track_caller]
    fn insert_all(&mut self, items: &impl Items<Item = T>, index: i32) {
        let index = gap(index, self.len());
        self.splice(index..index, list::to_vec(items));
    }

    #[inline]
    #[track_caller]
    fn set(&mut self, index: i32, item: T) {
        match self.get_mut(index as usize) {
            Some(place) => *place = item,
            None => out_of_bounds(index, self.len()),
        }
    }

    #[inline]
    #[track_caller]
    fn remove_last(&mut self) -> T {
        let Some(last) = self.pop() else {
            out_of_bounds(-1, 0)
        };
        last
    }

    fn sort_with(&mut self, compare: impl FnMut(&T, &T) -> i32) {
        *self = list::in_order(self, compare);
    }

    fn splice_at(&mut self, index: i32, count: i32, items: &impl Items<Item = T>) -> List<T> {
        let range = list::clamp(index, index.max(0).saturating_add(count), self.len());
        Arc::new(self.splice(range, list::to_vec(items)).collect())
    }
}

pub fn new<T>() -> ListBuilder<T> {
    ListBuilder::default()
}

#[inline]
pub fn add<T>(builder: &impl Builder<T>, item: T) {
    builder.writing().push(item);
}

#[track_caller]
pub fn insert<T: Clone>(builder: &impl Builder<T>, item: T, index: i32) {
    builder.writing().insert_at(item, index);
}

// `items` may be the builder itself, so it is copied before the lock is taken.

pub fn add_all<T: Clone>(builder: &impl Builder<T>, items: &impl Items<Item = T>) {
    let added = list::to_vec(items);
    builder.writing().extend(added);
}

#[track_caller]
pub fn insert_all<T: Clone>(builder: &impl Builder<T>, items: &impl Items<Item = T>, index: i32) {
    let added = items.snapshot();
    builder.writing().insert_all(&added, index);
}

pub fn splice<T: Clone>(
    builder: &impl Builder<T>,
    index: i32,
    count: i32,
    items: &impl Items<Item = T>,
) -> List<T> {
    let added = items.snapshot();
    builder.writing().splice_at(index, count, &added)
}

#[inline]
#[track_caller]
pub fn set<T: Clone>(builder: &impl Builder<T>, index: i32, item: T) {
    builder.writing().set(index, item);
}

#[inline]
#[track_caller]
pub fn remove_last<T: Clone>(builder: &impl Builder<T>) -> T {
    builder.writing().remove_last()
}

pub fn clear<T>(builder: &impl Builder<T>) {
    builder.writing().clear();
}

pub fn reverse<T>(builder: &impl Builder<T>) {
    builder.writing().reverse();
}

/// Sorts a copy, so that `compare` may read the builder.
#[track_caller]
pub fn sort<T: Clone>(builder: &impl Builder<T>, compare: impl FnMut(&T, &T) -> i32) {
    let before = builder.reading().clone();
    let sorted = list::in_order(&before, compare);
    let mut all = builder.writing();
    assert!(all.len() == sorted.len(), "list changed while sorting");
    *all = sorted;
}
