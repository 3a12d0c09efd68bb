//! Bubbles and panics.

use std::any::Any;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use crate::{ErrorClass, Identity, Object, Request, Thrown, ToArcString};

/// Any failure that `orelse` catches: a plain bubble, or an error that a library declares.
///
/// [`cast`](crate::cast) gives the declared error back by its type.
#[derive(Clone, Debug, Default)]
pub struct Error {
    reason: Option<Arc<Reason>>,
}

#[derive(Debug)]
enum Reason {
    Message(Arc<String>),
    Thrown(Box<dyn Thrown>),
}

/// What a function that may bubble gives. `E` is the type after its `throws`.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    #[inline]
    pub const fn new() -> Self {
        Self { reason: None }
    }

    pub fn with_message(message: impl ToArcString) -> Self {
        Self::with_reason(Reason::Message(message.into_arc_string()))
    }

    fn with_reason(reason: Reason) -> Self {
        Self {
            reason: Some(Arc::new(reason)),
        }
    }

    fn thrown(&self) -> Option<&dyn Thrown> {
        match self.reason.as_deref()? {
            Reason::Message(_) => None,
            Reason::Thrown(error) => Some(&**error),
        }
    }
}

impl<T: Thrown> From<T> for Error {
    #[cold]
    fn from(error: T) -> Self {
        Self::with_reason(Reason::Thrown(Box::new(error)))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reason.as_deref() {
            None => out.write_str("Bubble"),
            Some(Reason::Message(text)) => out.write_str(text),
            Some(Reason::Thrown(error)) => fmt::Display::fmt(error, out),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.thrown()?.source()
    }
}

/// Messages are compared as text, and declared errors by identity.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Error {}
impl UnwindSafe for Error {}
impl RefUnwindSafe for Error {}

/// It stands for the declared error that it holds.
impl Object for Error {
    fn concrete(&self) -> &dyn Any {
        self.thrown().map_or(self, Object::concrete)
    }

    fn identity(&self) -> Identity<'_> {
        match self.reason.as_deref() {
            None => Identity::scalar(self, 0),
            Some(Reason::Message(text)) => Identity::Text(text),
            Some(Reason::Thrown(error)) => error.identity(),
        }
    }

    fn answer(&self, request: &mut Request<'_>) {
        if let Some(error) = self.thrown() {
            error.answer(request);
        }
    }

    fn error_class(&self) -> Option<ErrorClass<'_>> {
        self.thrown()?.error_class()
    }
}

/// Bubbles in place of `None`.
#[inline]
pub(crate) fn or_bubble<T>(value: Option<T>) -> Result<T> {
    match value {
        Some(value) => Ok(value),
        None => Err(Error::new()),
    }
}

#[cold]
#[track_caller]
pub(crate) fn out_of_bounds(index: impl fmt::Display, length: usize) -> ! {
    panic!("index {index} out of bounds for length {length}")
}

/// Like `?`, but an error leaves the labelled block instead of the function.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_or_break {
    ($result:expr, $label:lifetime) => {
        match $result {
            ::std::result::Result::Ok(value) => value,
            ::std::result::Result::Err(_) => break $label,
        }
    };
}
pub use temper_or_break as or_break;

/// Like [`or_break!`], but the [`Error`] becomes the block's value.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_or_break_with_error {
    ($result:expr, $label:lifetime) => {
        match $result {
            ::std::result::Result::Ok(value) => value,
            ::std::result::Result::Err(error) => break $label $crate::Error::from(error),
        }
    };
}
pub use temper_or_break_with_error as or_break_with_error;
