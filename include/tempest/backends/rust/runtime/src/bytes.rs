// tempest:if bytes net process
//! Bytes, and the operations that read them.

use std::sync::Arc;

use crate::error::{or_bubble, out_of_bounds};
use crate::{Result, ToArcString};

/// Bytes that never change.
pub type Bytes = Arc<Vec<u8>>;

/// Whatever may be passed for `Bytes`.
pub trait ToBytes: Sized {
    /// The bytes, for a callee that only reads them.
    fn as_byte_slice(&self) -> &[u8];

    /// Copies the bytes unless they are already shared or owned.
    fn into_shared_bytes(self) -> Bytes;
}

macro_rules! bytes_arguments {
    ($([$($generics:tt)*] $argument:ty => $convert:expr;)*) => {$(
        impl<$($generics)*> ToBytes for $argument {
            #[inline]
            fn as_byte_slice(&self) -> &[u8] {
                &self[..]
            }

            #[inline]
            fn into_shared_bytes(self) -> Bytes {
                $convert(self)
            }
        }
    )*};
}

bytes_arguments! {
    [] Bytes => Bytes::from;
    [] &Bytes => Bytes::clone;
    [] Vec<u8> => Bytes::new;
    [] &Vec<u8> => share;
    [] &[u8] => share;
    [const N: usize] [u8; N] => |all| Bytes::new(Vec::from(all));
    [const N: usize] &[u8; N] => share;
}

impl ToBytes for crate::Nothing {
    fn as_byte_slice(&self) -> &[u8] {
        match *self {}
    }

    fn into_shared_bytes(self) -> Bytes {
        match self {}
    }
}

/// A copy that can be kept.
#[inline]
pub fn share(data: &[u8]) -> Bytes {
    Arc::new(data.to_vec())
}

#[inline]
pub fn length(data: &[u8]) -> i32 {
    i32::try_from(data.len()).expect("more bytes than an Int can count")
}

/// Names the first byte that is missing.
#[cold]
#[track_caller]
pub(crate) fn missing(offset: i32, length: usize) -> ! {
    match usize::try_from(offset) {
        Ok(start) => out_of_bounds(start.max(length), length),
        Err(_) => out_of_bounds(offset, length),
    }
}

/// `N` bytes, with the least significant first.
#[inline]
#[track_caller]
fn read<const N: usize>(data: &[u8], offset: i32, is_big_endian: bool) -> [u8; N] {
    let start = usize::try_from(offset).ok();
    let Some(found) = start.and_then(|start| data.get(start..start + N)) else {
        missing(offset, data.len())
    };
    let mut number = [0; N];
    number.copy_from_slice(found);
    if is_big_endian {
        number.reverse();
    }
    number
}

#[inline]
#[track_caller]
pub fn get(data: &[u8], offset: i32) -> i32 {
    u8::from_le_bytes(read(data, offset, false)).into()
}

#[inline]
#[track_caller]
pub fn get16(data: &[u8], offset: i32, is_big_endian: bool) -> i32 {
    u16::from_le_bytes(read(data, offset, is_big_endian)).into()
}

#[inline]
#[track_caller]
pub fn get32(data: &[u8], offset: i32, is_big_endian: bool) -> i32 {
    i32::from_le_bytes(read(data, offset, is_big_endian))
}

#[inline]
#[track_caller]
pub fn get64(data: &[u8], offset: i32, is_big_endian: bool) -> i64 {
    i64::from_le_bytes(read(data, offset, is_big_endian))
}

#[inline]
#[track_caller]
pub fn get_float32(data: &[u8], offset: i32, is_big_endian: bool) -> f64 {
    f32::from_le_bytes(read(data, offset, is_big_endian)).into()
}

#[inline]
#[track_caller]
pub fn get_float64(data: &[u8], offset: i32, is_big_endian: bool) -> f64 {
    f64::from_le_bytes(read(data, offset, is_big_endian))
}

/// Each offset is first brought within bounds.
#[inline]
pub fn slice(data: &[u8], begin: i32, end: i32) -> &[u8] {
    let end = usize::try_from(end).unwrap_or(0).min(data.len());
    let begin = usize::try_from(begin).unwrap_or(0).min(end);
    &data[begin..end]
}

/// Bubbles unless that [`slice`] is UTF-8.
#[inline]
pub fn to_string(data: &[u8], begin: i32, end: i32) -> Result<Arc<String>> {
    let text = std::str::from_utf8(slice(data, begin, end)).ok();
    or_bubble(text.map(ToArcString::into_arc_string))
}
