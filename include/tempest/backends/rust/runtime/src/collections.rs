//! Queues and bit vectors. The clones of each share their contents.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use crate::error::out_of_bounds;
use crate::locks::lock;

/// First in, first out.
#[derive(Clone)]
pub struct Queue<T>(pub(crate) Arc<Mutex<VecDeque<T>>>);

/// A [`Queue`] that stays on its thread.
#[derive(Clone)]
pub struct LocalQueue<T>(Rc<RefCell<VecDeque<T>>>);

/// A growable sequence of bits, each false until it is set.
#[derive(Clone)]
pub struct BitVector(pub(crate) Arc<Mutex<Vec<u64>>>);

/// A [`BitVector`] that stays on its thread.
#[derive(Clone)]
pub struct LocalBitVector(Rc<RefCell<Vec<u64>>>);

macro_rules! methods {
    ($queue:ident, $bits:ident, $pointer:ident, $open:path) => {
        impl<T> $queue<T> {
            pub fn new() -> Self {
                Self(Default::default())
            }

            pub fn add(&self, item: T) {
                $open(&self.0).push_back(item);
            }

            pub fn is_empty(&self) -> bool {
                $open(&self.0).is_empty()
            }

            #[track_caller]
            pub fn remove_first(&self) -> T {
                let Some(first) = $open(&self.0).pop_front() else {
                    out_of_bounds(0, 0)
                };
                first
            }
        }

        impl<T> Default for $queue<T> {
            fn default() -> Self {
                Self::new()
            }
        }

        impl $bits {
            pub fn new(capacity: i32) -> Self {
                let words = Vec::with_capacity(capacity.max(0) as usize / 64);
                Self($pointer::new(words.into()))
            }

            #[inline]
            pub fn get(&self, index: i32) -> bool {
                let words = $open(&self.0);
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
                let mut words = $open(&self.0);
                if value && place >= words.len() {
                    words.resize(place + 1, 0);
                }
                if let Some(word) = words.get_mut(place) {
                    *word = if value { *word | bit } else { *word & !bit };
                }
            }
        }
    };
}

methods!(Queue, BitVector, Arc, lock);
methods!(LocalQueue, LocalBitVector, Rc, RefCell::borrow_mut);
