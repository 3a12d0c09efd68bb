//! Maps, in insertion order.

use std::cell::RefCell;
use std::fmt::{self, Debug};
use std::rc::Rc;
use std::sync::{Arc, RwLock};

use crate::error::or_bubble;
use crate::table::Table;
use crate::{Guarded, Identity, Key, List, Result};

/// An immutable map.
#[derive(Clone)]
pub struct Map<K, V>(Arc<Table<K, V>>);

/// A mutable map. Its clones share their entries.
#[derive(Clone)]
pub struct MapBuilder<K, V>(Arc<RwLock<Table<K, V>>>);

/// A [`MapBuilder`] that stays on its thread.
#[derive(Clone)]
pub struct LocalMapBuilder<K, V>(Rc<RefCell<Table<K, V>>>);

/// A read-only view of a map or a map builder.
#[derive(Clone)]
pub enum Mapped<K, V> {
    Map(Map<K, V>),
    Builder(MapBuilder<K, V>),
}

impl<K: Key, V: Clone> Map<K, V> {
    /// A repeated key keeps its first place and its last value.
    pub fn new(entries: &[(K, V)]) -> Self {
        entries.iter().cloned().collect()
    }

    pub fn to_map(&self) -> Self {
        self.clone()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.0.iter()
    }

    fn with<R>(&self, look: impl FnOnce(&Table<K, V>) -> R) -> R {
        look(&self.0)
    }
}

impl<K: Key, V> FromIterator<(K, V)> for Map<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut table = Table::default();
        for (key, value) in entries {
            table.set(key, value);
        }
        Self(Arc::new(table))
    }
}

impl<K: Key, V: Clone> Table<K, V> {
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the old value, and bubbles if there is none.
    pub fn remove(&mut self, key: &K::View) -> Result<V> {
        or_bubble(self.take(key))
    }

    pub fn clear(&mut self) {
        *self = Self::new();
    }

    pub fn to_map(&self) -> Map<K, V> {
        self.clone().into_map()
    }

    pub fn into_map(self) -> Map<K, V> {
        Map(Arc::new(self))
    }

    fn with<R>(&self, look: impl FnOnce(&Self) -> R) -> R {
        look(self)
    }
}

macro_rules! building_methods {
    ($($builder:ident),*) => {$(
        impl<K: Key, V: Clone> $builder<K, V> {
            pub fn new() -> Self {
                Self(Default::default())
            }

            pub fn set(&self, key: K, value: V) {
                self.0.writing().set(key, value);
            }

            /// Gives the old value, and bubbles if there is none.
            pub fn remove(&self, key: &K::View) -> Result<V> {
                self.0.writing().remove(key)
            }

            pub fn clear(&self) {
                self.0.writing().clear();
            }

            pub fn to_map(&self) -> Map<K, V> {
                self.to_table().into_map()
            }

            fn with<R>(&self, look: impl FnOnce(&Table<K, V>) -> R) -> R {
                look(&self.0.reading())
            }
        }

        impl<K: Key, V: Clone> Default for $builder<K, V> {
            fn default() -> Self {
                Self::new()
            }
        }
    )*};
}

building_methods!(MapBuilder, LocalMapBuilder);

impl<K, V> MapBuilder<K, V> {
    pub(crate) fn address(&self) -> Identity<'_> {
        Identity::of(&*self.0)
    }
}

impl<K: Key, V: Clone> Mapped<K, V> {
    pub fn to_map(&self) -> Map<K, V> {
        match self {
            Self::Map(map) => map.to_map(),
            Self::Builder(builder) => builder.to_map(),
        }
    }

    fn with<R>(&self, look: impl FnOnce(&Table<K, V>) -> R) -> R {
        match self {
            Self::Map(map) => map.with(look),
            Self::Builder(builder) => builder.with(look),
        }
    }
}

impl<K, V> From<Map<K, V>> for Mapped<K, V> {
    fn from(map: Map<K, V>) -> Self {
        Self::Map(map)
    }
}

impl<K, V> From<MapBuilder<K, V>> for Mapped<K, V> {
    fn from(builder: MapBuilder<K, V>) -> Self {
        Self::Builder(builder)
    }
}

macro_rules! reading_methods {
    ($($map:ident, |$this:ident| $walked:expr;)*) => {$(
        impl<K: Key, V: Clone> $map<K, V> {
            pub fn length(&self) -> i32 {
                self.with(Table::len) as i32
            }

            pub fn has(&self, key: &K::View) -> bool {
                self.with(|table| table.lookup(key).is_some())
            }

            /// Bubbles if the key is missing.
            pub fn get(&self, key: &K::View) -> Result<V> {
                or_bubble(self.with(|table| table.lookup(key).cloned()))
            }

            pub fn get_or(&self, key: &K::View, fallback: V) -> V {
                self.get(key).unwrap_or(fallback)
            }

            pub fn keys(&self) -> List<K> {
                self.with(|table| collect(table, |key, _| key.clone()))
            }

            pub fn values(&self) -> List<V> {
                self.with(|table| collect(table, |_, value| value.clone()))
            }

            pub fn to_table(&self) -> Table<K, V> {
                self.with(Table::clone)
            }

            pub fn to_builder(&self) -> MapBuilder<K, V> {
                MapBuilder(Arc::new(self.to_table().into()))
            }

            pub fn to_local_builder(&self) -> LocalMapBuilder<K, V> {
                LocalMapBuilder(Rc::new(self.to_table().into()))
            }

            pub fn to_list(&self) -> List<(K, V)> {
                self.with(|table| collect(table, |key, value| (key.clone(), value.clone())))
            }

            /// Walks the entries as they were when it began.
            pub fn to_list_with<T>(&self, combine: impl FnMut(&K, &V) -> T) -> List<T> {
                let $this = self;
                collect($walked, combine)
            }

            /// Walks the entries as they were when it began.
            pub fn for_each(&self, mut visit: impl FnMut(&K, &V)) {
                let $this = self;
                $walked.iter().for_each(|(key, value)| visit(key, value));
            }
        }
    )*};
}

reading_methods! {
    Table, |table| table;
    Map, |map| &map.0;
    MapBuilder, |builder| &builder.to_table();
    LocalMapBuilder, |builder| &builder.to_table();
    Mapped, |map| &map.to_map().0;
}

macro_rules! debug_forms {
    ($($map:ident),*) => {$(
        impl<K: Key + Debug, V: Clone + Debug> Debug for $map<K, V> {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.debug_map().entries(self.to_map().iter()).finish()
            }
        }
    )*};
}

debug_forms!(Map, MapBuilder, Mapped);

fn collect<K: Key, V, T>(table: &Table<K, V>, mut combine: impl FnMut(&K, &V) -> T) -> List<T> {
    Arc::new(
        table
            .iter()
            .map(|(key, value)| combine(key, value))
            .collect(),
    )
}
