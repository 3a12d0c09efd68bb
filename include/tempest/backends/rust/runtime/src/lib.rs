//! The runtime of Temper libraries that Tempest has translated to Rust.
//!
//! The types at the top level appear in those libraries' signatures. The modules hold Temper's
//! operations on the types that are only aliases of Rust's own.
#![forbid(unsafe_code)]

mod arguments;
mod chain;
mod collections;
#[doc(hidden)]
pub mod comparison;
mod console;
mod core_objects;
#[doc(hidden)]
pub mod debug;
mod error;
pub mod float64;
pub mod function;
mod hash;
mod host_objects;
mod identity;
mod integers;
mod link;
pub mod list;
pub mod list_builder;
mod local;
mod locks;
mod map;
mod module;
pub mod null;
mod object;
mod plain_value;
mod program;
mod state;
pub mod string;
pub mod string_builder;
mod sum;
mod table;
mod text;
mod thrown;

pub use self::arguments::{Nothing, To, NONE};
pub use self::chain::{forwards, Forwards};
pub use self::collections::{BitVector, LocalBitVector, LocalQueue, Queue};
pub use self::console::{log, Config, Console};
pub use self::error::{Error, Result};
pub use self::host_objects::handle_of;
pub use self::identity::{same, Identity};
pub use self::integers::{int32, int64};
pub use self::link::{Inline, InlineLink, Link, LocalLink};
pub use self::list::{List, Listed, ToList, ToListed};
pub use self::list_builder::{ListBuilder, VecExt};
pub use self::local::{Guarded, LocalListBuilder, LocalStringBuilder};
pub use self::map::{LocalMapBuilder, Map, MapBuilder, Mapped};
pub use self::module::{Constant, Global, GlobalScalar, Init};
pub use self::object::{
    cast, from_any, is, narrow, view, AnyValue, AsAny, Handle, Object, Request, Shared,
};
pub use self::program::{run_main, AsyncRunner};
pub use self::state::{Atomic, Cell, LocalCell, Scalar, ScalarCell, Var};
pub use self::string::NoStringIndex;
pub use self::string_builder::{StringBuilder, StringExt};
pub use self::table::{Key, Table};
pub use self::text::{Literal, ToArcString};
pub use self::thrown::{cause_of, lend_cause, set_cause, thrown_as, Causes, ErrorClass, Thrown};

pub use self::comparison::{hashed, ordered};
pub use self::debug::debug;
pub use self::error::{or_break, or_break_with_error};
pub use self::object::{class, declares, implements, interface, upcasts};
pub use self::plain_value::{enumeration, keys};
pub use self::sum::{sum, unit_case};
pub use self::text::literal;
pub use self::thrown::error_type;

// tempest:if bytes net process
pub mod bytes;
pub mod bytes_builder;

pub use self::bytes::{Bytes, ToBytes};
pub use self::bytes_builder::{BytesBuilder, LocalBytesBuilder};

// tempest:end
// tempest:if dates
mod date;

pub use self::date::Date;

// tempest:end
// tempest:if generators async net
mod cursor;
mod generator;

pub use self::cursor::{Cursor, Machine, Steps};
pub use self::generator::{DoneResult, Generator, GeneratorResult, SafeGenerator, ValueResult};

// tempest:end
// tempest:if async net
mod promise;
mod turns;

pub use self::promise::{Promise, PromiseBuilder};
pub use self::turns::start_async;

// tempest:end
// tempest:if net
#[cfg(feature = "net")]
mod http_client;
pub mod net;

// tempest:end
// tempest:if process
pub mod process;

// tempest:end
// tempest:if tests
mod testing;

pub use self::testing::{run_bubbling_test, run_test};

// tempest:end
/// What the method behind a Temper `==` gives.
pub type Boolean = bool;

/// What a type argument must be. Every such type has this trait.
pub trait Value: Clone + Send + Sync + 'static {}

impl<T: Clone + Send + Sync + 'static> Value for T {}

/// -1, 0 or 1, as `left` is below, equal to or above `right`.
#[inline]
pub fn compare<T: Ord>(left: T, right: T) -> i32 {
    left.cmp(&right) as i32
}

/// Lets a macro do one thing if `T` has a trait, and another if it has not.
///
/// For `(&Probe(value)).method()`, Rust tries a trait of `Probe` first, and then one of `&Probe`.
#[doc(hidden)]
pub struct Probe<'a, T>(pub &'a T);
