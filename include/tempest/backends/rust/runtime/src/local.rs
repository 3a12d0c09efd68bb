//! Builders that stay on the thread that made them, and so need no lock.

use std::cell::{Ref, RefCell, RefMut};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use crate::locks::{read, write};

pub type LocalListBuilder<T> = Rc<RefCell<Vec<T>>>;
pub type LocalStringBuilder = Rc<RefCell<String>>;

/// A pointer to contents that can change. No Temper code may run while they are being looked at.
pub trait Guarded {
    type Contents;
    type Reading<'a>: Deref<Target = Self::Contents>
    where
        Self: 'a;
    type Writing<'a>: DerefMut<Target = Self::Contents>
    where
        Self: 'a;

    fn reading(&self) -> Self::Reading<'_>;
    fn writing(&self) -> Self::Writing<'_>;

    /// Copies them only if another pointer shares them.
    fn into_contents(self) -> Self::Contents
    where
        Self::Contents: Clone;
}

impl<T> Guarded for Arc<RwLock<T>> {
    type Contents = T;
    type Reading<'a>
        = RwLockReadGuard<'a, T>
    where
        T: 'a;
    type Writing<'a>
        = RwLockWriteGuard<'a, T>
    where
        T: 'a;

    #[inline]
    fn reading(&self) -> RwLockReadGuard<'_, T> {
        read(self)
    }

    #[inline]
    fn writing(&self) -> RwLockWriteGuard<'_, T> {
        write(self)
    }

    fn into_contents(self) -> T
    where
        T: Clone,
    {
        match Arc::try_unwrap(self) {
            Ok(lock) => lock.into_inner().unwrap_or_else(PoisonError::into_inner),
            Err(shared) => read(&shared).clone(),
        }
    }
}

impl<T> Guarded for Rc<RefCell<T>> {
    type Contents = T;
    type Reading<'a>
        = Ref<'a, T>
    where
        T: 'a;
    type Writing<'a>
        = RefMut<'a, T>
    where
        T: 'a;

    #[inline]
    fn reading(&self) -> Ref<'_, T> {
        self.borrow()
    }

    #[inline]
    fn writing(&self) -> RefMut<'_, T> {
        self.borrow_mut()
    }

    fn into_contents(self) -> T
    where
        T: Clone,
    {
        Rc::try_unwrap(self).map_or_else(|shared| shared.borrow().clone(), RefCell::into_inner)
    }
}
