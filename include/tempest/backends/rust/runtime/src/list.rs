//! Lists, and the operations that read a list or a list builder.
//!
//! A callback walks the items as they were when the walk began, and no lock is held meanwhile.

use std::mem::{needs_drop, size_of};
use std::ops::Range;
use std::sync::Arc;

use crate::error::out_of_bounds;
use crate::{Guarded, ListBuilder, LocalListBuilder, ToArcString};

/// An immutable list.
pub type List<T> = Arc<Vec<T>>;

/// A read-only view of a list or a list builder.
#[derive(Clone, Debug)]
pub enum Listed<T> {
    List(List<T>),
    Builder(ListBuilder<T>),
}

impl<T: Clone> Listed<T> {
    pub fn len(&self) -> usize {
        self.with(<[T]>::len)
    }

    pub fn is_empty(&self) -> bool {
        is_empty(self)
    }

    pub fn get(&self, index: usize) -> Option<T> {
        self.with(|all| all.get(index).cloned())
    }

    pub fn to_list(&self) -> List<T> {
        self.snapshot()
    }
}

impl<T> From<List<T>> for Listed<T> {
    fn from(list: List<T>) -> Self {
        Self::List(list)
    }
}

impl<T> From<ListBuilder<T>> for Listed<T> {
    fn from(builder: ListBuilder<T>) -> Self {
        Self::Builder(builder)
    }
}

/// Whatever may be passed for a Temper `List`.
pub trait ToList<T> {
    /// The items, for a callee that only reads them.
    fn as_items(&self) -> &[T];

    /// Copies the items unless they are already shared or owned.
    fn into_list(self) -> List<T>;
}

/// Whatever may be passed for a Temper `Listed`.
pub trait ToListed<T> {
    fn into_listed(self) -> Listed<T>;
}

macro_rules! list_arguments {
    ($([$($generics:tt)*] $argument:ty => $convert:expr;)*) => {$(
        impl<$($generics)*> ToList<T> for $argument {
            #[inline]
            fn as_items(&self) -> &[T] {
                &self[..]
            }

            fn into_list(self) -> List<T> {
                $convert(self)
            }
        }

        impl<$($generics)*> ToListed<T> for $argument {
            fn into_listed(self) -> Listed<T> {
                Listed::List(self.into_list())
            }
        }
    )*};
}

list_arguments! {
    [T] List<T> => List::from;
    [T] &List<T> => List::clone;
    [T] Vec<T> => List::new;
    [T: Clone] &Vec<T> => copy;
    [T: Clone] &[T] => copy;
    [T, const N: usize] [T; N] => |all| List::new(Vec::from(all));
    [T: Clone, const N: usize] &[T; N] => copy;
}

impl<T> ToListed<T> for Listed<T> {
    fn into_listed(self) -> Self {
        self
    }
}

impl<T: Clone> ToListed<T> for &Listed<T> {
    fn into_listed(self) -> Listed<T> {
        self.clone()
    }
}

impl<T> ToListed<T> for ListBuilder<T> {
    fn into_listed(self) -> Listed<T> {
        Listed::Builder(self)
    }
}

impl<T> ToListed<T> for &ListBuilder<T> {
    fn into_listed(self) -> Listed<T> {
        Listed::Builder(self.clone())
    }
}

/// A [`List`], [`ListBuilder`] or [`Listed`], a slice, or a `Vec` that serves as a builder.
pub trait Items {
    type Item: Clone;

    /// `look` may run under a lock, so it must not run Temper code.
    fn with<R>(&self, look: impl FnOnce(&[Self::Item]) -> R) -> R;

    fn snapshot(&self) -> List<Self::Item>;

    /// `look` sees the items as they are now, and may run Temper code.
    fn walk<R>(&self, look: impl FnOnce(&[Self::Item]) -> R) -> R {
        look(&self.snapshot())
    }
}

macro_rules! plain_items {
    ($($items:ty),*) => {$(
        impl<T: Clone> Items for $items {
            type Item = T;

            #[inline]
            fn with<R>(&self, look: impl FnOnce(&[T]) -> R) -> R {
                look(self)
            }

            fn snapshot(&self) -> List<T> {
                copy(self)
            }

            #[inline]
            fn walk<R>(&self, look: impl FnOnce(&[T]) -> R) -> R {
                look(self)
            }
        }
    )*};
}

plain_items!(Vec<T>, [T]);

impl<T: Clone> Items for List<T> {
    type Item = T;

    #[inline]
    fn with<R>(&self, look: impl FnOnce(&[T]) -> R) -> R {
        look(self)
    }

    fn snapshot(&self) -> List<T> {
        self.clone()
    }

    #[inline]
    fn walk<R>(&self, look: impl FnOnce(&[T]) -> R) -> R {
        look(self)
    }
}

macro_rules! builder_items {
    ($($builder:ident),*) => {$(
        impl<T: Clone> Items for $builder<T> {
            type Item = T;

            #[inline]
            fn with<R>(&self, look: impl FnOnce(&[T]) -> R) -> R {
                look(&self.reading())
            }

            fn snapshot(&self) -> List<T> {
                self.with(copy)
            }
        }
    )*};
}

builder_items!(ListBuilder, LocalListBuilder);

impl<T: Clone> Items for Listed<T> {
    type Item = T;

    #[inline]
    fn with<R>(&self, look: impl FnOnce(&[T]) -> R) -> R {
        match self {
            Self::List(list) => list.with(look),
            Self::Builder(builder) => builder.with(look),
        }
    }

    fn snapshot(&self) -> List<T> {
        match self {
            Self::List(list) => list.snapshot(),
            Self::Builder(builder) => builder.snapshot(),
        }
    }
}

fn copy<T: Clone>(all: &[T]) -> List<T> {
    Arc::new(all.to_vec())
}

/// The part of `begin..end` that lies within `length`.
pub(crate) fn clamp(begin: i32, end: i32, length: usize) -> Range<usize> {
    let begin = (begin.max(0) as usize).min(length);
    begin..(end.max(0) as usize).clamp(begin, length)
}

#[inline]
pub fn length(items: &(impl Items + ?Sized)) -> i32 {
    items.with(|all| all.len() as i32)
}

#[inline]
pub fn is_empty(items: &(impl Items + ?Sized)) -> bool {
    items.with(|all| all.is_empty())
}

/// Borrows an item of an immutable list.
#[inline]
#[track_caller]
pub fn at<T>(list: &List<T>, index: i32) -> &T {
    item(list, index)
}

/// Borrows an item of a slice.
#[inline]
#[track_caller]
pub fn item<T>(list: &[T], index: i32) -> &T {
    match list.get(index as usize) {
        Some(item) => item,
        None => out_of_bounds(index, list.len()),
    }
}

#[inline]
pub fn get<L: Items + ?Sized>(items: &L, index: i32) -> L::Item {
    items.with(|all| item(all, index).clone())
}

#[inline]
pub fn get_or<L: Items + ?Sized>(items: &L, index: i32, fallback: L::Item) -> L::Item {
    items
        .with(|all| all.get(index as usize).cloned())
        .unwrap_or(fallback)
}

pub fn slice<L: Items + ?Sized>(items: &L, begin: i32, end: i32) -> List<L::Item> {
    items.with(|all| copy(&all[clamp(begin, end, all.len())]))
}

pub fn to_list<L: Items + ?Sized>(items: &L) -> List<L::Item> {
    items.snapshot()
}

pub fn to_vec<L: Items + ?Sized>(items: &L) -> Vec<L::Item> {
    items.with(<[_]>::to_vec)
}

pub fn to_builder<L: Items + ?Sized>(items: &L) -> ListBuilder<L::Item> {
    Arc::new(to_vec(items).into())
}

pub fn map<L: Items + ?Sized, U>(items: &L, transform: impl FnMut(&L::Item) -> U) -> List<U> {
    Arc::new(items.walk(|all| all.iter().map(transform).collect()))
}

pub fn filter<L: Items + ?Sized>(
    items: &L,
    mut keeps: impl FnMut(&L::Item) -> bool,
) -> List<L::Item> {
    Arc::new(items.walk(|all| all.iter().filter(|item| keeps(item)).cloned().collect()))
}

pub fn reduce<L: Items + ?Sized>(
    items: &L,
    combine: impl FnMut(L::Item, &L::Item) -> L::Item,
) -> L::Item {
    items.walk(|all| all.iter().skip(1).fold(item(all, 0).clone(), combine))
}

pub fn reduce_from<L: Items + ?Sized, U>(
    items: &L,
    initial: U,
    start: i32,
    combine: impl FnMut(U, &L::Item) -> U,
) -> U {
    items.walk(|all| {
        if start < 0 {
            out_of_bounds(start, all.len());
        }
        all.iter().skip(start as usize).fold(initial, combine)
    })
}

pub fn join<L: Items + ?Sized, S: ToArcString>(
    items: &L,
    separator: &str,
    mut stringify: impl FnMut(&L::Item) -> S,
) -> String {
    let mut text = String::new();
    items.walk(|all| {
        for (index, item) in all.iter().enumerate() {
            if index != 0 {
                text.push_str(separator);
            }
            text.push_str(stringify(item).as_text());
        }
    });
    text
}

/// Stable.
pub fn sorted<L: Items + ?Sized>(
    items: &L,
    compare: impl FnMut(&L::Item, &L::Item) -> i32,
) -> List<L::Item> {
    Arc::new(items.walk(|all| in_order(all, compare)))
}

pub(crate) fn in_order<T: Clone>(all: &[T], mut compare: impl FnMut(&T, &T) -> i32) -> Vec<T> {
    if !needs_drop::<T>() && size_of::<T>() <= 2 * size_of::<&T>() {
        return sort_copies(all.to_vec(), compare);
    }
    let order = sort_copies(all.iter().collect(), |first: &&T, second| {
        compare(first, second)
    });
    order.into_iter().cloned().collect()
}

/// For items that are cheap to clone.
fn sort_copies<T: Clone>(mut all: Vec<T>, mut compare: impl FnMut(&T, &T) -> i32) -> Vec<T> {
    let mut spare = all.clone();
    merge_sort(&mut all, &mut spare, &mut compare);
    all
}

/// Both slices start with the same items. Unlike the standard sort, this never panics when
/// `compare` is not a total order.
fn merge_sort<T: Clone>(into: &mut [T], from: &mut [T], compare: &mut impl FnMut(&T, &T) -> i32) {
    let middle = into.len() / 2;
    if middle > 1 {
        merge_sort(&mut from[..middle], &mut into[..middle], compare);
    }
    if into.len() > 2 {
        merge_sort(&mut from[middle..], &mut into[middle..], compare);
    }
    if !merge_from_both_ends(into, from, compare) {
        merge(into, from, compare);
    }
}

/// Each turn makes two choices, neither of which waits for the other, and no half can run out.
/// False if the ends did not meet, as they may not when `compare` is no order.
fn merge_from_both_ends<T: Clone>(
    into: &mut [T],
    from: &[T],
    compare: &mut impl FnMut(&T, &T) -> i32,
) -> bool {
    let (length, middle) = (from.len(), from.len() / 2);
    let into = &mut into[..length];
    let (mut left, mut right) = (0, middle);
    let (mut left_end, mut right_end) = (middle, length);
    for place in 0..middle {
        let (first, second) = (&from[left], &from[right]);
        let is_left = compare(first, second) <= 0;
        into[place] = if is_left { first } else { second }.clone();
        left += usize::from(is_left);
        right += usize::from(!is_left);

        let (first, second) = (&from[left_end - 1], &from[right_end - 1]);
        let is_right = compare(first, second) <= 0;
        into[length - 1 - place] = if is_right { second } else { first }.clone();
        left_end -= usize::from(!is_right);
        right_end -= usize::from(is_right);
    }
    if length % 2 == 1 {
        into[middle] = from[if left < left_end { left } else { right }].clone();
    }
    left <= left_end && right <= right_end
}

#[cold]
fn merge<T: Clone>(into: &mut [T], from: &[T], compare: &mut impl FnMut(&T, &T) -> i32) {
    let middle = from.len() / 2;
    let (mut left, mut right) = (0, middle);
    for place in into {
        let is_left =
            right == from.len() || (left < middle && compare(&from[left], &from[right]) <= 0);
        *place = from[if is_left { left } else { right }].clone();
        left += usize::from(is_left);
        right += usize::from(!is_left);
    }
}

/// The capacity for a loop that means to add `count` items. It has a bound, as the loop may fail early.
#[inline]
pub fn room_for(count: i32) -> usize {
    count.clamp(0, 1 << 16) as usize
}
