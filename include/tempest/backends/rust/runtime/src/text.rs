//! Strings as arguments and as literals.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

/// Whatever may be passed for a Temper `String`.
pub trait ToArcString: Sized {
    /// The text, for a callee that only reads it.
    fn as_text(&self) -> &str;

    /// Copies the text unless it is already shared.
    fn to_arc_string(&self) -> Arc<String> {
        Arc::new(self.as_text().to_owned())
    }

    /// Copies the text unless it is already shared or owned.
    fn into_arc_string(self) -> Arc<String> {
        self.to_arc_string()
    }
}

impl ToArcString for &str {
    #[inline]
    fn as_text(&self) -> &str {
        self
    }
}

impl ToArcString for String {
    #[inline]
    fn as_text(&self) -> &str {
        self
    }

    #[inline]
    fn into_arc_string(self) -> Arc<String> {
        Arc::new(self)
    }
}

impl ToArcString for Cow<'_, str> {
    fn as_text(&self) -> &str {
        self
    }
}

impl ToArcString for Arc<String> {
    #[inline]
    fn as_text(&self) -> &str {
        self
    }

    #[inline]
    fn to_arc_string(&self) -> Arc<String> {
        self.clone()
    }

    #[inline]
    fn into_arc_string(self) -> Arc<String> {
        self
    }
}

impl<T: ToArcString> ToArcString for &T {
    fn as_text(&self) -> &str {
        T::as_text(self)
    }

    fn to_arc_string(&self) -> Arc<String> {
        T::to_arc_string(self)
    }
}

/// The storage behind one use of [`literal!`].
#[doc(hidden)]
pub struct Literal {
    text: &'static str,
    shared: OnceLock<Arc<String>>,
}

impl Literal {
    pub const fn new(text: &'static str) -> Self {
        Self {
            text,
            shared: OnceLock::new(),
        }
    }

    pub fn get(&self) -> Arc<String> {
        self.shared
            .get_or_init(|| self.text.to_arc_string())
            .clone()
    }
}

/// A string literal as an `Arc<String>`, allocated only the first time.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_literal {
    ($text:expr) => {{
        static TEMPER_LITERAL: $crate::Literal = $crate::Literal::new($text);
        TEMPER_LITERAL.get()
    }};
}
pub use temper_literal as literal;
