//! The operations that change a list builder.

use std::sync::{Arc, RwLock};

use crate::error::out_of_bounds;
use crate::list::{self, Items};
use crate::locks::write;
use crate::List;

pub type ListBuilder<T> = Arc<RwLock<Vec<T>>>;

/// Where an insertion goes, which may be the end.
#[track_caller]
fn gap(index: i32, length: usize) -> usize {
    if index as usize > length {
        out_of_bounds(index, length);
    }
    index as usize
}

pub fn new<T>() -> ListBuilder<T> {
    ListBuilder::default()
}

#[inline]
pub fn add<T>(builder: &ListBuilder<T>, item: T) {
    write(builder).push(item);
}

#[track_caller]
pub fn insert<T>(builder: &ListBuilder<T>, item: T, index: i32) {
    let mut all = write(builder);
    let index = gap(index, all.len());
    all.insert(index, item);
}

pub fn add_all<T: Clone>(builder: &ListBuilder<T>, items: &impl Items<Item = T>) {
    let added = items.with(<[T]>::to_vec);
    write(builder).extend(added);
}

#[track_caller]
pub fn insert_all<T: Clone>(builder: &ListBuilder<T>, items: &impl Items<Item = T>, index: i32) {
    let added = items.with(<[T]>::to_vec);
    let mut all = write(builder);
    let index = gap(index, all.len());
    all.splice(index..index, added);
}

#[inline]
#[track_caller]
pub fn set<T>(builder: &ListBuilder<T>, index: i32, item: T) {
    let mut all = write(builder);
    match all.get_mut(index as usize) {
        Some(place) => *place = item,
        None => out_of_bounds(index, all.len()),
    }
}

#[inline]
#[track_caller]
pub fn remove_last<T>(builder: &ListBuilder<T>) -> T {
    let Some(last) = write(builder).pop() else {
        out_of_bounds(-1, 0)
    };
    last
}

pub fn clear<T>(builder: &ListBuilder<T>) {
    write(builder).clear();
}

pub fn reverse<T>(builder: &ListBuilder<T>) {
    write(builder).reverse();
}

/// Sorts a copy, so that `compare` may read the builder.
#[track_caller]
pub fn sort<T: Clone>(builder: &ListBuilder<T>, compare: impl FnMut(&T, &T) -> i32) {
    let sorted = list::sorted(builder, compare);
    let mut all = write(builder);
    assert!(all.len() == sorted.len(), "list changed while sorting");
    *all = Arc::try_unwrap(sorted).unwrap_or_else(|shared| shared.to_vec());
}

pub fn splice<T: Clone>(
    builder: &ListBuilder<T>,
    index: i32,
    count: i32,
    items: &impl Items<Item = T>,
) -> List<T> {
    let added = items.with(<[T]>::to_vec);
    let mut all = write(builder);
    let range = list::clamp(index, index.max(0).saturating_add(count), all.len());
    let removed = all.splice(range, added).collect();
    Arc::new(removed)
}
