//! `Debug` for classes, interface handles and enums, whose parts need not have it themselves.

use std::cell::RefCell;
use std::fmt::{self, Debug, Formatter};

use crate::locks::Finally;
use crate::{AnyValue, Identity, Object, Probe};

/// How many objects may be shown within each other.
const MAX_DEPTH: usize = 32;

thread_local! {
    /// The address and the class of each object that is being shown.
    static OPEN: RefCell<Vec<(usize, &'static str)>> = const { RefCell::new(Vec::new()) };
}

/// What a [`Probe`] of a `Debug` value does.
pub trait WithDebug<'a> {
    fn temper_debug(&self) -> Option<&'a dyn Debug>;
}

impl<'a, T: Debug> WithDebug<'a> for Probe<'a, T> {
    fn temper_debug(&self) -> Option<&'a dyn Debug> {
        Some(self.0)
    }
}

/// What any other does.
pub trait WithoutDebug<'a> {
    fn temper_debug(&self) -> Option<&'a dyn Debug> {
        None
    }
}

impl<'a, T> WithoutDebug<'a> for &Probe<'a, T> {}

/// A part as it is shown: `..` if it has no `Debug`.
pub struct Part<'a>(pub Option<&'a dyn Debug>);

impl Debug for Part<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(value) => value.fmt(out),
            None => out.write_str(".."),
        }
    }
}

/// Writes `Name { .. }` with the properties that `list` adds, or `Name(...)` in a cycle or too deep.
pub fn show_object(
    out: &mut Formatter<'_>,
    object: &dyn Object,
    name: &'static str,
    list: &dyn Fn(&mut fmt::DebugStruct<'_, '_>),
) -> fmt::Result {
    let entry = match object.identity() {
        Identity::Address(address) => (address, name),
        _ => (0, name),
    };
    let is_cut =
        OPEN.with(|open| open.borrow().len() >= MAX_DEPTH || open.borrow().contains(&entry));
    if is_cut {
        return write!(out, "{name}(...)");
    }
    OPEN.with(|open| open.borrow_mut().push(entry));
    let _close = Finally(|| {
        OPEN.with(|open| open.borrow_mut().pop());
    });
    let mut properties = out.debug_struct(name);
    list(&mut properties);
    properties.finish()
}

/// Shows the object within a handle, or else names the handle's type.
pub fn show_handle(out: &mut Formatter<'_>, handle: &dyn Object, name: &str) -> fmt::Result {
    match handle.as_debug() {
        Some(object) => object.fmt(out),
        None => out.debug_struct(name).finish_non_exhaustive(),
    }
}

impl Debug for AnyValue {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self.identity() {
            Identity::Null => out.write_str("None"),
            Identity::Text(text) => text.fmt(out),
            _ => show_handle(out, self, "AnyValue"),
        }
    }
}

/// The referenced value as a `Debug`, if its type is known here to be one.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_debug_of {
    ($reference:expr) => {{
        #[allow(unused_imports)]
        use $crate::debug::{WithDebug as _, WithoutDebug as _};
        (&$crate::Probe($reference)).temper_debug()
    }};
}
pub use temper_debug_of as debug_of;

/// Implements `Debug`. The brackets hold the type's generic parameters.
///
/// A class lists its properties. A handle lists the cases that have `Debug` only because its type
/// arguments do. An enum lists its unit variants, and then the others.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_debug {
    (
        [$($generics:tt)*] $name:ident $(<$($parameter:ident),*>)?,
        |$this:pat_param| {$($label:literal: $value:expr),* $(,)?}
    ) => {
        impl<$($generics)*> ::std::fmt::Debug for $name $(<$($parameter),*>)? {
            fn fmt(&self, out: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                let $this = self;
                $crate::debug::show_object(out, self, ::std::stringify!($name), &|_properties| {
                    $(match &$value {
                        value => _properties.field(
                            $label,
                            &$crate::debug::Part($crate::debug::debug_of!(value)),
                        ),
                    };)*
                })
            }
        }
    };
    (handle [$($generics:tt)*] $name:ident $(<$($parameter:ident),*>)? $(: $($case:ty),*)?) => {
        impl<$($generics)*> ::std::fmt::Debug for $name $(<$($parameter),*>)? {
            fn fmt(&self, out: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                $($(if let ::std::option::Option::Some(case) = $crate::cast::<$case>(self) {
                    let shown = $crate::debug::Part($crate::debug::debug_of!(&case));
                    return ::std::fmt::Debug::fmt(&shown, out);
                })*)?
                $crate::debug::show_handle(out, self, ::std::stringify!($name))
            }
        }
    };
    (
        enum [$($generics:tt)*] $name:ident $(<$($parameter:ident),*>)?,
        [$($unit:ident),* $(,)?], [$($variant:ident),* $(,)?]
    ) => {
        impl<$($generics)*> ::std::fmt::Debug for $name $(<$($parameter),*>)? {
            fn fmt(&self, out: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                match self {
                    $(Self::$unit => out.write_str(::std::stringify!($unit)),)*
                    $(Self::$variant(case) => {
                        let shown = $crate::debug::Part($crate::debug::debug_of!(case));
                        ::std::fmt::Debug::fmt(&shown, out)
                    })*
                }
            }
        }
    };
}
pub use temper_debug as debug;
