//! `==` on values of any type.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use crate::locks::lock;
use crate::{float64, AnyValue, Object};

/// What `==` compares when it knows nothing of the type.
#[derive(PartialEq, Eq)]
pub enum Identity<'a> {
    Null,
    /// With the type that the number stands for.
    Scalar(TypeId, i64),
    Text(&'a str),
    Address(usize),
    /// The kind of a list, map, pair or generator's result, and what it holds.
    Contents(&'static str, Vec<Identity<'a>>),
    /// A function that is known by its path.
    Named(Arc<str>),
}

fn address_of<T: ?Sized>(place: &T) -> usize {
    (place as *const T).cast::<()>() as usize
}

impl Identity<'_> {
    pub fn of<T: ?Sized>(place: &T) -> Self {
        Self::Address(address_of(place))
    }

    pub(crate) fn scalar<T: 'static>(_of: &T, number: i64) -> Self {
        Self::Scalar(TypeId::of::<T>(), number)
    }

    pub(crate) fn integer(number: i64) -> Self {
        Self::scalar(&number, number)
    }

    /// That of the integer that it equals, if there is one. -0.0 equals none.
    pub(crate) fn float(number: f64) -> Self {
        let whole = number as i64;
        if whole != i64::MAX && float64::eq(whole as f64, number) {
            Self::integer(whole)
        } else {
            Self::scalar(&number, float64::rank(number))
        }
    }

    pub(crate) fn function<F: ?Sized>(function: &F) -> Self {
        let address = address_of(function);
        match lock(&ALIASES).by_address.get(&address) {
            Some(alias) => alias
                .name
                .clone()
                .map_or(Self::Address(alias.address), Self::Named),
            None => Self::Address(address),
        }
    }
}

/// Compares numbers, strings, dates, lists, maps, pairs and generators' results by value, and the
/// rest by identity.
pub fn same<T: Object>(left: &T, right: &T) -> bool {
    left.identity() == right.identity()
}

/// What one function is compared as: a name, or else an address.
struct Alias {
    name: Option<Arc<str>>,
    address: usize,
    /// Keeps that address from being used again.
    _holder: AnyValue,
    /// It holds a weak pointer, which keeps the function's own address from being used again.
    is_alive: Box<dyn Fn() -> bool + Send>,
}

/// A `dyn Fn` has no room for an identity, so they are kept here.
struct Aliases {
    by_address: BTreeMap<usize, Alias>,
    /// The size at which to forget the functions that are gone.
    next_sweep: usize,
}

static ALIASES: Mutex<Aliases> = Mutex::new(Aliases {
    by_address: BTreeMap::new(),
    next_sweep: 0,
});

/// Makes [`same`] take a new function for `identity`: another function, or a value that stands for one.
pub fn alias<F: ?Sized + Send + Sync + 'static>(function: Arc<F>, identity: AnyValue) -> Arc<F> {
    let (name, address) = match identity.identity() {
        Identity::Text(path) => (Some(path.into()), 0),
        Identity::Named(path) => (Some(path), 0),
        Identity::Address(address) => (None, address),
        _ => return function,
    };
    let weak = Arc::downgrade(&function);
    let alias = Alias {
        name,
        address,
        _holder: identity,
        is_alive: Box::new(move || weak.strong_count() != 0),
    };
    let mut aliases = lock(&ALIASES);
    if aliases.by_address.len() >= aliases.next_sweep {
        aliases.by_address.retain(|_, each| (each.is_alive)());
        aliases.next_sweep = 2 * aliases.by_address.len() + 16;
    }
    aliases.by_address.insert(address_of(&*function), alias);
    drop(aliases);
    function
}
