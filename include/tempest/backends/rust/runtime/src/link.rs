//! What holds an object's fields. Chains, however long, are freed without deep recursion.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::sync::Arc;

/// How many links may be in the middle of being freed before the next is put off.
const MAX_DEPTH: u32 = 64;

thread_local! {
    static DEPTH: Cell<u32> = const { Cell::new(0) };
    static HAS_POSTPONED: Cell<bool> = const { Cell::new(false) };
    static POSTPONED: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

/// An `Arc` for an object that may lead to others of its kind.
pub struct Link<T: Send + Sync + 'static>(Arc<Node<T>>);

/// A [`Link`] that stays on its thread.
pub struct LocalLink<T: 'static>(Rc<Node<T>>);

/// Fields are dropped in order, so the outer two bracket the value's drop.
struct Node<T> {
    _enter: Enter,
    value: T,
    _leave: Leave,
}

impl<T> Node<T> {
    #[inline]
    fn new(value: T) -> Self {
        Self {
            _enter: Enter,
            value,
            _leave: Leave,
        }
    }
}

struct Enter;
struct Leave;

impl Drop for Enter {
    #[inline]
    fn drop(&mut self) {
        DEPTH.with(|depth| depth.set(depth.get() + 1));
    }
}

impl Drop for Leave {
    #[inline]
    fn drop(&mut self) {
        if HAS_POSTPONED.with(Cell::get) && DEPTH.with(Cell::get) == 1 {
            free_postponed();
        }
        DEPTH.with(|depth| depth.set(depth.get() - 1));
    }
}

#[cold]
fn postpone(link: Box<dyn Any>) {
    let kept = POSTPONED.try_with(|all| all.borrow_mut().push(link));
    HAS_POSTPONED.with(|flag| flag.set(kept.is_ok()));
}

#[cold]
fn free_postponed() {
    while let Ok(Some(link)) = POSTPONED.try_with(|all| all.borrow_mut().pop()) {
        drop(link);
    }
    HAS_POSTPONED.with(|flag| flag.set(false));
}

macro_rules! link_methods {
    ($link:ident, $pointer:ident $(, $bound:ident)*) => {
        impl<T: $($bound +)* 'static> $link<T> {
            #[inline]
            pub fn new(value: T) -> Self {
                Self($pointer::new(Node::new(value)))
            }
        }

        impl<T: $($bound +)* 'static> Clone for $link<T> {
            #[inline]
            fn clone(&self) -> Self {
                Self(self.0.clone())
            }
        }

        impl<T: $($bound +)* 'static> Deref for $link<T> {
            type Target = T;

            #[inline]
            fn deref(&self) -> &T {
                &self.0.value
            }
        }

        impl<T: $($bound +)* 'static> Drop for $link<T> {
            #[inline]
            fn drop(&mut self) {
                if DEPTH.with(Cell::get) >= MAX_DEPTH {
                    postpone(Box::new(self.0.clone()));
                }
            }
        }
    };
}

link_methods!(Link, Arc, Send, Sync);
link_methods!(LocalLink, Rc);

/// Stands for an `Arc` where the fields never change and nothing compares identities, so that a
/// copy is as good.
#[derive(Clone)]
pub struct Inline<T>(T);

impl<T> Inline<T> {
    #[inline]
    pub fn new(value: T) -> Self {
        Self(value)
    }
}

impl<T> Deref for Inline<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0
    }
}

/// Stands for a [`Link`] as [`Inline`] does for an `Arc`.
pub struct InlineLink<T: Send + 'static>(Node<Option<T>>);

impl<T: Send + 'static> InlineLink<T> {
    #[inline]
    pub fn new(value: T) -> Self {
        Self(Node::new(Some(value)))
    }
}

impl<T: Clone + Send + 'static> Clone for InlineLink<T> {
    #[inline]
    fn clone(&self) -> Self {
        Self::new(T::clone(self))
    }
}

impl<T: Send + 'static> Deref for InlineLink<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0.value.as_ref().expect("only `drop` takes the value")
    }
}

impl<T: Send + 'static> DerefMut for InlineLink<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        self.0.value.as_mut().expect("only `drop` takes the value")
    }
}

impl<T: Send + 'static> Drop for InlineLink<T> {
    #[inline]
    fn drop(&mut self) {
        if DEPTH.with(Cell::get) >= MAX_DEPTH {
            postpone(Box::new(self.0.value.take()));
        }
    }
}

/// Lets a record derive its equality and hash from those of its fields.
macro_rules! compared_by_fields {
    ($($pointer:ident),*) => {$(
        impl<T: PartialEq + Send + Sync> PartialEq for $pointer<T> {
            fn eq(&self, other: &Self) -> bool {
                **self == **other
            }
        }

        impl<T: Eq + Send + Sync> Eq for $pointer<T> {}

        impl<T: Hash + Send + Sync> Hash for $pointer<T> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                (**self).hash(state);
            }
        }
    )*};
}

compared_by_fields!(Link, Inline, InlineLink);
