//! Rust's own collections as arguments, and the way to leave an argument out.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::{
    Key, List, ListBuilder, Listed, Map, MapBuilder, Mapped, ToArcString, ToList, ToListed,
};

/// Whatever may be passed for a `T`: a map, or a list of strings or of collections.
///
/// Keys and items convert too, so a `HashMap<&str, Vec<&str>>` makes a map of lists of strings.
pub trait To<T> {
    fn into_temper(self) -> T;
}

impl<T> To<T> for T {
    #[inline]
    fn into_temper(self) -> T {
        self
    }
}

/// Lets Rust infer the items of `[]`. The price is that an array of more than 64 must be a slice.
#[doc(hidden)]
pub trait ShortArray<Given, Wanted> {}

#[doc(hidden)]
pub struct Length<const N: usize>;

impl<T> ShortArray<T, T> for Length<0> {}

macro_rules! short_arrays {
    ($($length:literal)*) => {$(
        impl<Given, Wanted> ShortArray<Given, Wanted> for Length<$length> {}
    )*};
}

short_arrays! {
    1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35
    36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64
}

/// Tells a closure the type of its parameter.
#[inline]
fn apply<S, T>(given: S, convert: impl FnOnce(S) -> T) -> T {
    convert(given)
}

/// Implements [`To`] for each row, and for the row within an `Option`.
macro_rules! conversions {
    ($([$($generics:tt)*] $given:ty => $wanted:ty $(where [$($bounds:tt)*])?, $convert:expr;)*) => {$(
        impl<$($generics)*> To<$wanted> for $given $(where $($bounds)*)? {
            #[inline]
            fn into_temper(self) -> $wanted {
                apply(self, $convert)
            }
        }

        impl<$($generics)*> To<Option<$wanted>> for Option<$given> $(where $($bounds)*)? {
            #[inline]
            fn into_temper(self) -> Option<$wanted> {
                self.map($convert)
            }
        }
    )*};
}

fn list_of<T>(items: impl IntoIterator<Item = impl To<T>>) -> List<T> {
    Arc::new(items.into_iter().map(To::into_temper).collect())
}

fn pair_of<K, V>((key, value): (impl To<K>, impl To<V>)) -> (K, V) {
    (key.into_temper(), value.into_temper())
}

fn cloned<A: Clone, B: Clone>((key, value): (&A, &B)) -> (A, B) {
    (key.clone(), value.clone())
}

fn map_of<K: Key, V>(entries: impl IntoIterator<Item = (impl To<K>, impl To<V>)>) -> Map<K, V> {
    entries.into_iter().map(pair_of).collect()
}

/// A hash map's own order changes from run to run.
fn sorted_map_of<K: Key + Ord, V>(
    entries: impl IntoIterator<Item = (impl To<K>, impl To<V>)>,
) -> Map<K, V> {
    let mut all: Vec<(K, V)> = entries.into_iter().map(pair_of).collect();
    all.sort_by(|first, second| first.0.cmp(&second.0));
    all.into_iter().collect()
}

conversions! {
    [] &str => Arc<String>, ToArcString::into_arc_string;
    [] String => Arc<String>, ToArcString::into_arc_string;
    [] &String => Arc<String>, ToArcString::into_arc_string;
    [] &Arc<String> => Arc<String>, Arc::clone;
    [B: To<V>, V] (&str, B) => (Arc<String>, V), pair_of;
    [B: To<V>, V] (String, B) => (Arc<String>, V), pair_of;
    [K] (K, &str) => (K, Arc<String>), pair_of;
    [K] (K, String) => (K, Arc<String>), pair_of;

    [T] List<T> => Listed<T>, Listed::List;
    [T] ListBuilder<T> => Listed<T>, Listed::Builder;
    [T] &ListBuilder<T> => Listed<T>, |builder| Listed::Builder(builder.clone());
    [T: Clone] &Listed<T> => Listed<T>, Listed::clone;
    [K, V] Map<K, V> => Mapped<K, V>, Mapped::Map;
    [K, V] MapBuilder<K, V> => Mapped<K, V>, Mapped::Builder;
    [K: Key, V: Clone] &MapBuilder<K, V> => Mapped<K, V>, |builder| Mapped::Builder(builder.clone());
    [K: Key, V: Clone] &Mapped<K, V> => Mapped<K, V>, Mapped::clone;
}

/// Conversions to an immutable collection, and to the read-only view that may hold one.
macro_rules! collections {
    (
        $wanted:ty, $view:ty,
        $([$($generics:tt)*] $given:ty $(where [$($bounds:tt)*])?, $convert:expr;)*
    ) => {$(
        conversions! {
            [$($generics)*] $given => $wanted $(where [$($bounds)*])?, $convert;
            [$($generics)*] $given => $view $(where [$($bounds)*])?,
                |given| <$view>::from(To::<$wanted>::into_temper(given));
        }
    )*};
}

collections! {
    List<T>, Listed<T>,
    [T] &List<T>, List::clone;
    [S: To<T>, T] Vec<S>, list_of;
    [S: To<T> + Clone, T] &Vec<S>, |all| list_of(all.iter().cloned());
    [S: To<T> + Clone, T] &[S], |all| list_of(all.iter().cloned());
    [S: To<T>, T, const N: usize] [S; N] where [Length<N>: ShortArray<S, T>], list_of;
    [S: To<T> + Clone, T, const N: usize] &[S; N] where [Length<N>: ShortArray<S, T>],
        |all| list_of(all.iter().cloned());
}

collections! {
    Map<K, V>, Mapped<K, V>,
    [K: Key, V: Clone] &Map<K, V>, Map::clone;
    [A: To<K>, B: To<V>, K: Key + Ord, V, H] HashMap<A, B, H>, sorted_map_of;
    [A: To<K> + Clone, B: To<V> + Clone, K: Key + Ord, V, H] &HashMap<A, B, H>,
        |all| sorted_map_of(all.iter().map(cloned));
    [A: To<K>, B: To<V>, K: Key, V] BTreeMap<A, B>, map_of;
    [A: To<K> + Clone, B: To<V> + Clone, K: Key, V] &BTreeMap<A, B>,
        |all| map_of(all.iter().map(cloned));
    [A: To<K>, B: To<V>, K: Key, V] Vec<(A, B)>, map_of;
    [A: To<K> + Clone, B: To<V> + Clone, K: Key, V] &[(A, B)], |all| map_of(all.iter().cloned());
    [A: To<K>, B: To<V>, K: Key, V, const N: usize] [(A, B); N]
        where [Length<N>: ShortArray<(A, B), (K, V)>], map_of;
}

impl<K, V> Map<K, V> {
    /// Converts what a parameter would, for a place that takes only a `Map`.
    pub fn of(entries: impl To<Self>) -> Self {
        entries.into_temper()
    }
}

/// The type of no value, which may stand for any string, list or bytes.
#[derive(Clone, Copy, Debug)]
pub enum Nothing {}

/// Leaves out a string, a list or bytes, where Rust cannot infer the type of a bare `None`.
pub const NONE: Option<Nothing> = None;

impl ToArcString for Nothing {
    fn as_text(&self) -> &str {
        match *self {}
    }
}

impl<T> ToList<T> for Nothing {
    fn as_items(&self) -> &[T] {
        match *self {}
    }

    fn into_list(self) -> List<T> {
        match self {}
    }
}

impl<T> ToListed<T> for Nothing {
    fn into_listed(self) -> Listed<T> {
        match self {}
    }
}

impl<T> To<List<T>> for Nothing {
    fn into_temper(self) -> List<T> {
        match self {}
    }
}

impl<T> To<Listed<T>> for Nothing {
    fn into_temper(self) -> Listed<T> {
        match self {}
    }
}
