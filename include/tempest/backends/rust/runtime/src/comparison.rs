//! `Eq`, `Hash` and `Ord` for the types that have Temper's `==` or `<=>`.

use std::hash::{Hash, Hasher};

use crate::{float64, Probe};

/// What a [`Probe`] of a `Hash` value does.
pub trait WithHash {
    fn temper_hash(&self, state: &mut dyn Hasher);
}

impl<T: Hash> WithHash for Probe<'_, T> {
    fn temper_hash(&self, mut state: &mut dyn Hasher) {
        self.0.hash(&mut state);
    }
}

/// What a [`Probe`] of a float does. As for Temper's `==`, all NaNs are alike, and -0.0 is not 0.0.
pub trait WithFloatHash {
    fn temper_hash(&self, state: &mut dyn Hasher);
}

impl<T: Float> WithFloatHash for Probe<'_, T> {
    fn temper_hash(&self, mut state: &mut dyn Hasher) {
        self.0.widened().map(float64::rank).hash(&mut state);
    }
}

/// A float, which may be nullable.
pub trait Float {
    fn widened(&self) -> Option<f64>;
}

impl Float for f64 {
    fn widened(&self) -> Option<f64> {
        Some(*self)
    }
}

impl Float for f32 {
    fn widened(&self) -> Option<f64> {
        Some(f64::from(*self))
    }
}

impl<T: Float> Float for Option<T> {
    fn widened(&self) -> Option<f64> {
        self.as_ref()?.widened()
    }
}

/// Any other value adds nothing to a hash.
pub trait WithoutHash {
    fn temper_hash(&self, _state: &mut dyn Hasher) {}
}

impl<T> WithoutHash for &Probe<'_, T> {}

/// Adds the referenced value to a hash, if its type is known here to have one.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_add_hash {
    ($reference:expr, $state:expr) => {{
        #[allow(unused_imports)]
        use $crate::comparison::{WithFloatHash as _, WithHash as _, WithoutHash as _};
        (&$crate::Probe($reference)).temper_hash($state)
    }};
}
pub use temper_add_hash as add_hash;

/// Implements `Eq` and `Hash` for a type with `PartialEq`. The brackets hold its generic parameters.
///
/// A class lists the fields that its hash is made of. A handle has the hash of its object.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_hashed {
    ([$($generics:tt)*] $class:ty, |$this:pat_param| [$($value:expr),* $(,)?]) => {
        impl<$($generics)*> ::std::cmp::Eq for $class {}

        impl<$($generics)*> ::std::hash::Hash for $class {
            fn hash<TemperHasher: ::std::hash::Hasher>(&self, _state: &mut TemperHasher) {
                let $this = self;
                $($crate::comparison::add_hash!(&$value, _state);)*
            }
        }
    };
    (handle [$($generics:tt)*] $handle:ty) => {
        impl<$($generics)*> ::std::cmp::Eq for $handle {}

        impl<$($generics)*> ::std::hash::Hash for $handle {
            fn hash<TemperHasher: ::std::hash::Hasher>(&self, state: &mut TemperHasher) {
                $crate::Object::add_to_hash(self, state);
            }
        }
    };
}
pub use temper_hashed as hashed;

/// Implements the traits after the colon by an expression that gives Temper's `<=>`.
///
/// `Eq` stands for `PartialEq` too, and `Ord` for `PartialOrd`.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_ordered {
    ([$($generics:tt)*] $ordered:ty: Eq + $order:ident, $($compare:tt)*) => {
        impl<$($generics)*> ::std::cmp::PartialEq for $ordered {
            fn eq(&self, other: &Self) -> bool {
                let order = ::std::cmp::PartialOrd::partial_cmp(self, other);
                order.is_some_and(::std::cmp::Ordering::is_eq)
            }
        }

        impl<$($generics)*> ::std::cmp::Eq for $ordered {}

        $crate::ordered!([$($generics)*] $ordered: $order, $($compare)*);
    };
    ([$($generics:tt)*] $ordered:ty: Ord, |$this:ident, $other:ident| $compare:expr) => {
        impl<$($generics)*> ::std::cmp::Ord for $ordered {
            fn cmp(&self, $other: &Self) -> ::std::cmp::Ordering {
                let $this = self;
                ::std::cmp::Ord::cmp(&$compare, &0)
            }
        }

        impl<$($generics)*> ::std::cmp::PartialOrd for $ordered {
            fn partial_cmp(&self, other: &Self) -> ::std::option::Option<::std::cmp::Ordering> {
                ::std::option::Option::Some(::std::cmp::Ord::cmp(self, other))
            }
        }
    };
    ([$($generics:tt)*] $ordered:ty: PartialOrd, |$this:ident, $other:ident| $compare:expr) => {
        impl<$($generics)*> ::std::cmp::PartialOrd for $ordered {
            fn partial_cmp(&self, $other: &Self) -> ::std::option::Option<::std::cmp::Ordering> {
                let $this = self;
                ::std::option::Option::Some(::std::cmp::Ord::cmp(&$compare, &0))
            }
        }
    };
}
pub use temper_ordered as ordered;
