//! Mutable fields and captured variables. Each read or write stands alone, and none can race.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use crate::locks::lock;

const UNSET: &str = "a variable was read before it was set";

/// A `var` that is not a scalar.
pub struct Var<T>(Mutex<T>);

impl<T> Var<T> {
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    #[inline]
    pub fn get(&self) -> T
    where
        T: Clone,
    {
        lock(&self.0).clone()
    }

    #[inline]
    pub fn set(&self, value: T) {
        // The old value is dropped after the lock is released.
        let _old = std::mem::replace(&mut *lock(&self.0), value);
    }
}

/// A value that fits in an [`Atomic`].
pub trait Scalar: Copy {
    fn to_word(self) -> u64;
    fn from_word(word: u64) -> Self;
}

macro_rules! scalars {
    ($($scalar:ty: $to:expr, $from:expr;)*) => {$(
        impl Scalar for $scalar {
            #[inline]
            fn to_word(self) -> u64 {
                $to(self)
            }

            #[inline]
            fn from_word(word: u64) -> Self {
                $from(word)
            }
        }
    )*};
}

scalars! {
    bool: u64::from, |word| word != 0;
    i8: |value| value as u64, |word| word as i8;
    i16: |value| value as u64, |word| word as i16;
    i32: |value| value as u64, |word| word as i32;
    i64: |value| value as u64, |word| word as i64;
    u8: u64::from, |word| word as u8;
    u16: u64::from, |word| word as u16;
    u32: u64::from, |word| word as u32;
    u64: u64::from, u64::from;
    usize: |value| value as u64, |word| word as usize;
    f32: |value| u64::from(f32::to_bits(value)), |word| f32::from_bits(word as u32);
    f64: f64::to_bits, f64::from_bits;
}

/// A scalar `var`.
pub struct Atomic<T>(AtomicU64, PhantomData<T>);

impl<T: Scalar> Atomic<T> {
    pub(crate) const fn zero() -> Self {
        Self(AtomicU64::new(0), PhantomData)
    }

    #[inline]
    pub fn new(value: T) -> Self {
        Self(AtomicU64::new(value.to_word()), PhantomData)
    }

    #[inline]
    pub fn get(&self) -> T {
        T::from_word(self.0.load(Ordering::Acquire))
    }

    #[inline]
    pub fn set(&self, value: T) {
        self.0.store(value.to_word(), Ordering::Release);
    }

    /// `change` runs again if another thread got there first.
    #[inline]
    pub(crate) fn update(&self, change: impl Fn(T) -> T) {
        let mut old = self.0.load(Ordering::Acquire);
        while let Err(found) = self.0.compare_exchange_weak(
            old,
            change(T::from_word(old)).to_word(),
            Ordering::AcqRel,
            Ordering::Acquire,
        ) {
            old = found;
        }
    }
}

/// A variable that closures share. Its clones are the same variable.
#[derive(Clone)]
pub struct Cell<T>(Arc<Var<Option<T>>>);

impl<T: Clone> Cell<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(Var::new(Some(value))))
    }

    pub fn empty() -> Self {
        Self(Arc::new(Var::new(None)))
    }

    #[inline]
    #[track_caller]
    pub fn get(&self) -> T {
        self.0.get().expect(UNSET)
    }

    #[inline]
    pub fn set(&self, value: T) {
        self.0.set(Some(value));
    }
}

/// A [`Cell`] without a lock.
#[derive(Clone)]
pub struct ScalarCell<T>(Arc<Atomic<T>>);

impl<T: Scalar> ScalarCell<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(Atomic::new(value)))
    }

    pub fn empty() -> Self {
        Self(Arc::new(Atomic::zero()))
    }

    #[inline]
    pub fn get(&self) -> T {
        self.0.get()
    }

    #[inline]
    pub fn set(&self, value: T) {
        self.0.set(value);
    }
}

/// A [`Cell`] that stays in one function or generator, or a [`Var`] that stays on its thread.
pub struct LocalCell<T>(RefCell<Option<T>>);

impl<T: Clone> LocalCell<T> {
    pub fn new(value: T) -> Self {
        Self(RefCell::new(Some(value)))
    }

    pub fn empty() -> Self {
        Self(RefCell::new(None))
    }

    #[inline]
    #[track_caller]
    pub fn get(&self) -> T {
        self.0.borrow().clone().expect(UNSET)
    }

    #[inline]
    pub fn set(&self, value: T) {
        self.0.replace(Some(value));
    }
}
