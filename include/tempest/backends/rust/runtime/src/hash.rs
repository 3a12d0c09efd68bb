//! The hash of a map's keys. It is seeded at random, but is not cryptographic.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::OnceLock;

/// 2^64 over the golden ratio.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Clone, Copy)]
pub(crate) struct Mixer {
    state: u64,
    factor: u64,
}

/// Both halves of the product, so that each bit of the result depends on all of the others.
#[inline]
fn fold(left: u64, right: u64) -> u64 {
    let product = u128::from(left) * u128::from(right);
    product as u64 ^ (product >> 64) as u64
}

impl Mixer {
    pub fn seeded() -> Self {
        static SEEDED: OnceLock<Mixer> = OnceLock::new();
        *SEEDED.get_or_init(|| {
            let random = RandomState::new();
            Self {
                state: random.hash_one(0),
                factor: random.hash_one(1) | 1,
            }
        })
    }

    #[inline]
    pub fn hash(mut self, key: &(impl Hash + ?Sized)) -> u32 {
        key.hash(&mut self);
        self.finish() as u32
    }
}

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let word = |part: &[u8], start| {
            let join = |word: u64, &byte: &u8| (word << 8) | u64::from(byte);
            part.iter().fold(start, join)
        };
        let whole = bytes.chunks_exact(8);
        let rest = whole.remainder();
        for part in whole {
            self.write_u64(word(part, 0));
        }
        // The leading 1 tells a short rest from one that starts with zeros.
        self.write_u64(word(rest, 1));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.state = fold(self.state ^ word, self.factor);
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn finish(&self) -> u64 {
        fold(self.state, SPREAD)
    }
}
