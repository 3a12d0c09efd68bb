//! Temper has one null. Where `T` is itself an `Option`, generic code must see its `None` as that
//! null, and never make a `Some(None)`.

use std::any::{type_name, Any};
use std::hash::{Hash, Hasher};
use std::mem::discriminant;

use crate::{AnyValue, Identity, Object};

/// Remembers the bytes of a hash instead of mixing them.
#[derive(Default)]
struct Bytes(u64);

impl Hasher for Bytes {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = self.0.rotate_left(8) ^ u64::from(byte);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

#[inline]
fn variant<T>(value: &T) -> u64 {
    let mut bytes = Bytes::default();
    discriminant(value).hash(&mut bytes);
    bytes.finish()
}

/// Whether a value of any type is null.
///
/// A type argument has no trait to ask, so an `Option` is known by the name of its type. An
/// optimised build works that out while compiling.
#[inline]
pub fn is_null<T: 'static>(value: &T) -> bool {
    let sample = type_name::<Option<()>>();
    if type_name::<T>().starts_with(&sample[..sample.len() - "()>".len()]) {
        return variant(value) == variant(&None::<()>);
    }
    let any = (value as &dyn Any).downcast_ref::<AnyValue>();
    any.is_some_and(|any| any.identity() == Identity::Null)
}

/// From `T` to `T?`.
#[inline]
pub fn nullable<T: 'static>(value: T) -> Option<T> {
    (!is_null(&value)).then_some(value)
}

/// The value as `To`, or as it was if that is another type.
#[doc(hidden)]
#[inline]
pub fn as_same<From: 'static, To: 'static>(value: From) -> Result<To, From> {
    let mut slot = Some(value);
    let same = (&mut slot as &mut dyn Any).downcast_mut::<Option<To>>();
    same.and_then(Option::take).ok_or_else(|| known(slot))
}

/// From `T?` to the type parameter that stands for it: `T` if that is an `Option`, else `Option<T>`.
#[inline]
pub fn to_twin<T: 'static, TOrNull: Default + 'static>(value: Option<T>) -> TOrNull {
    as_same(value).unwrap_or_else(|value| {
        value.map_or_else(TOrNull::default, |held| known(as_same(held).ok()))
    })
}

/// The reverse of [`to_twin`].
#[inline]
pub fn from_twin<T: 'static, TOrNull: 'static>(value: TOrNull) -> Option<T> {
    as_same(value).unwrap_or_else(|value| nullable(known(as_same(value).ok())))
}

/// From `T?` to `T`, where the source has ruled null out.
#[inline]
#[track_caller]
pub fn known<T>(value: Option<T>) -> T {
    value.expect("unexpected null")
}
