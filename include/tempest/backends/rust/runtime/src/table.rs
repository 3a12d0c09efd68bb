//! A hash table that remembers the order of insertion.

use std::hash::Hash;
use std::sync::Arc;

use crate::hash::Mixer;
use crate::Value;

/// The type of a map's keys: a Boolean, an integer, a string, an enum, or a value record of those.
pub trait Key: Value {
    /// What a key is looked up by.
    type View: Hash + Eq + ?Sized;

    fn view(&self) -> &Self::View;
}

crate::plain_value::keys!(bool, i8, i16, i32, i64, u8, u16, u32, u64);

impl Key for Arc<String> {
    type View = str;

    #[inline]
    fn view(&self) -> &str {
        self
    }
}

const FREE: u32 = u32::MAX;

#[derive(Clone)]
struct Entry<K, V> {
    hash: u32,
    key: K,
    value: V,
}

/// The entries of a map. By itself, it is a map builder that nothing shares.
#[derive(Clone)]
pub struct Table<K, V> {
    /// A removed entry stays as `None` until the slots are rebuilt.
    entries: Vec<Option<Entry<K, V>>>,
    /// Indices of entries, found by linear probing. At least half are `FREE`.
    slots: Vec<u32>,
    length: usize,
    hasher: Mixer,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            slots: Vec::new(),
            length: 0,
            hasher: Mixer::seeded(),
        }
    }
}

impl<K: Key, V> Table<K, V> {
    pub(crate) fn len(&self) -> usize {
        self.length
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.entries
            .iter()
            .flatten()
            .map(|entry| (&entry.key, &entry.value))
    }

    #[inline]
    pub(crate) fn lookup(&self, key: &K::View) -> Option<&V> {
        let index = self.find(self.hash(key), key)?;
        self.entries[index].as_ref().map(|entry| &entry.value)
    }

    pub fn set(&mut self, key: K, value: V) {
        let hash = self.hash(key.view());
        let entry = Entry { hash, key, value };
        if let Some(index) = self.find(hash, entry.key.view()) {
            self.entries[index] = Some(entry);
            return;
        }
        if self.entries.len() * 2 >= self.slots.len() {
            self.rebuild();
        }
        self.claim_slot(hash, self.entries.len());
        self.entries.push(Some(entry));
        self.length += 1;
    }

    pub(crate) fn take(&mut self, key: &K::View) -> Option<V> {
        let index = self.find(self.hash(key), key)?;
        self.length -= 1;
        self.entries[index].take().map(|entry| entry.value)
    }

    fn hash(&self, key: &K::View) -> u32 {
        self.hasher.hash(key)
    }

    #[inline]
    fn find(&self, hash: u32, key: &K::View) -> Option<usize> {
        let mask = self.slots.len().checked_sub(1)?;
        let mut slot = hash as usize;
        loop {
            let index = self.slots[slot & mask] as usize;
            match self.entries.get(index)? {
                Some(entry) if entry.hash == hash && entry.key.view() == key => return Some(index),
                _ => slot = slot.wrapping_add(1),
            }
        }
    }

    /// Takes the first slot that is free, or whose entry was removed.
    fn claim_slot(&mut self, hash: u32, index: usize) {
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        while let Some(Some(_)) = self.entries.get(self.slots[slot] as usize) {
            slot = (slot + 1) & mask;
        }
        self.slots[slot] = index as u32;
    }

    fn rebuild(&mut self) {
        self.entries.retain(Option::is_some);
        self.slots = vec![FREE; (self.length * 3 + 8).next_power_of_two()];
        for index in 0..self.length {
            if let Some(entry) = &self.entries[index] {
                self.claim_slot(entry.hash, index);
            }
        }
    }
}
