//! Finds the handle that holds a host's own implementation of an interface.
//!
//! A default method has only `&self`, and needs the handle to pass `this` on.

use std::any::{type_name, Any, TypeId};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Weak};

use crate::locks::lock;
use crate::{cast, AnyValue, Handle, Shared, Value};

/// A weak pointer to a handle. It keeps the object's address from being used again.
trait WeakHandle: Send {
    fn is_alive(&self) -> bool;
    fn upgrade(&self) -> Option<AnyValue>;
}

struct Entry<T: ?Sized> {
    shared: Weak<Shared<T>>,
    wrap: fn(Handle<T>) -> AnyValue,
}

impl<T: ?Sized + Send + Sync> WeakHandle for Entry<T> {
    fn is_alive(&self) -> bool {
        self.shared.strong_count() != 0
    }

    fn upgrade(&self) -> Option<AnyValue> {
        self.shared.upgrade().map(Handle).map(self.wrap)
    }
}

struct HostObjects {
    /// By address and type, since a struct and its first field share an address.
    handles: BTreeMap<(usize, TypeId), Box<dyn WeakHandle>>,
    /// The size at which to forget the objects that are gone.
    next_sweep: usize,
}

static HOST_OBJECTS: Mutex<HostObjects> = Mutex::new(HostObjects {
    handles: BTreeMap::new(),
    next_sweep: 0,
});

impl<T: ?Sized + Send + Sync + 'static> Handle<T> {
    /// Lets [`handle_of`] find this handle. `wrap` makes the interface's struct of it.
    #[doc(hidden)]
    pub fn remember(&self, wrap: fn(Self) -> AnyValue) {
        let address = (&**self as *const T).cast::<()>() as usize;
        let shared = Arc::downgrade(&self.0);
        let mut known = lock(&HOST_OBJECTS);
        if known.handles.len() >= known.next_sweep {
            known.handles.retain(|_, each| each.is_alive());
            known.next_sweep = 2 * known.handles.len() + 16;
        }
        let entry = Box::new(Entry { shared, wrap });
        known.handles.insert((address, self.class_id()), entry);
    }
}

/// The handle that holds `object`, as the interface `I`.
#[doc(hidden)]
#[track_caller]
pub fn handle_of<I: Value>(object: &dyn Any) -> I {
    let key = (
        (object as *const dyn Any).cast::<()>() as usize,
        object.type_id(),
    );
    let handle = lock(&HOST_OBJECTS)
        .handles
        .get(&key)
        .and_then(|each| each.upgrade());
    let Some(found) = handle.and_then(cast) else {
        let interface = type_name::<I>();
        panic!("this method shares its object, so call it on `{interface}::new(object)`")
    };
    found
}
