//! Bubbles and panics.

use std::fmt;
use std::sync::Arc;

use crate::ToArcString;

/// A bubble: the failure that `orelse` catches. Only host code gives one a message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Error {
    message: Option<Arc<String>>,
}

/// What a function that may bubble gives.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[inline]
    pub const fn new() -> Self {
        Self { message: None }
    }

    pub fn with_message(message: impl ToArcString) -> Self {
        Self {
            message: Some(message.into_arc_string()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.message.as_ref().map_or("Bubble", |text| text))
    }
}

impl std::error::Error for Error {}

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
