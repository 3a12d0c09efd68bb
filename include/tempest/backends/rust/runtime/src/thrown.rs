//! The error types that libraries declare, and their causes.

use std::error::Error as StdError;
use std::sync::OnceLock;

use crate::{cast, from_any, AnyValue, Error, Object, Value};

/// An error class or interface. Each converts into an [`Error`].
pub trait Thrown: Object + StdError + 'static {}

/// The hidden field of every error class.
#[derive(Default)]
pub struct Causes {
    /// The error that was being handled when this one was thrown.
    handled: OnceLock<Error>,
    /// What the getter `cause` gave, kept so that `source` can lend it.
    lent: OnceLock<Error>,
}

/// An object of an error class, seen through any handles round it.
pub struct ErrorClass<'a> {
    pub error: &'a (dyn StdError + 'static),
    pub causes: &'a Causes,
}

/// The failure as a `T`, which is known to be its type or a supertype of that.
#[track_caller]
pub fn thrown_as<T: Object + Value>(failure: impl Into<Error>) -> T {
    let failure = failure.into();
    cast(&failure).unwrap_or_else(|| from_any(&AnyValue::new(failure)))
}

/// The error that was being handled when this one was thrown.
pub fn cause_of<T: Object + Value>(error: &T) -> Option<T> {
    cast(error.error_class()?.causes.handled.get()?)
}

/// An error keeps the first cause that it is given.
pub fn set_cause(error: &impl Object, cause: impl Thrown) {
    if let Some(class) = error.error_class() {
        class.causes.handled.get_or_init(|| cause.into());
    }
}

/// Lends an error's cause as its own class, so that `downcast_ref` knows it.
pub fn lend_cause(error: &impl Object, cause: impl Thrown) -> Option<&(dyn StdError + 'static)> {
    let lent = error
        .error_class()?
        .causes
        .lent
        .get_or_init(|| cause.into());
    Some(lent.error_class().map_or(lent, |class| class.error))
}

/// Makes a class or an interface's handle a Rust error.
///
/// The brackets hold its generic parameters. Then come the getters of its message and its cause.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_error_type {
    ([$($generics:tt)*] $error:ty, $message:path, $cause:path) => {
        impl<$($generics)*> ::std::fmt::Display for $error {
            fn fmt(&self, out: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                out.pad(&$message(self))
            }
        }

        impl<$($generics)*> ::std::error::Error for $error {
            fn source(&self) -> ::std::option::Option<&(dyn ::std::error::Error + 'static)> {
                $crate::lend_cause(self, $cause(self)?)
            }
        }

        impl<$($generics)*> $crate::Thrown for $error {}
    };
}
pub use temper_error_type as error_type;
