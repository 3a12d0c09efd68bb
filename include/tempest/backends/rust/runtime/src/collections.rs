//! Queues and bit vectors. The clones of each share their contents.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use crate::error::out_of_bounds;
use crate::locks::lock;

/// First in, first out.
#[derive(Clone)]
pub struct Queue<T>(pub(crate) Arc<Mutex<VecDeque<T>>>);

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    pub fn add(&self, item: T) {
        lock(&self.0).push_back(item);
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    #[track_caller]
    pub fn remove_first(&self) -> T {
        let Some(first) = lock(&self.0).pop_front() else {
            out_of_bounds(0, 0)
        };
        first
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// A growable sequence of bits, each false until it is set.
#[derive(Clone)]
pub struct BitVector(pub(crate) Arc<Mutex<Vec<u64>>>);

impl BitVector {
    pub fn new(capacity: i32) -> Self {
        Self(Arc::new(
            Vec::with_capacity(capacity.max(0) as usize / 64).into(),
        ))
    }

    #[inline]
    pub fn get(&self, index: i32) -> bool {
        let words = lock(&self.0);
        let word = words.get(index as usize / 64);
        word.is_some_and(|word| (word >> (index % 64)) & 1 != 0)
    }

    #[inline]
    #[track_caller]
    pub fn set(&self, index: i32, value: bool) {
        if index < 0 {
            out_of_bounds(index, 0);
        }
        let (place, bit) = (index as usize / 64, 1 << (index % 64));
        let mut words = lock(&self.0);
        if value && place >= words.len() {
            words.resize(place + 1, 0);
        }
        if let Some(word) = words.get_mut(place) {
            *word = if value { *word | bit } else { *word & !bit };
        }
    }
}
