// tempest:if bytes net process
//! Operations on builders of bytes.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, RwLock};

use crate::{bytes, float64, Bytes, Guarded};

pub type BytesBuilder = Arc<RwLock<Vec<u8>>>;

/// A [`BytesBuilder`] that stays on its thread.
pub type LocalBytesBuilder = Rc<RefCell<Vec<u8>>>;

/// Either of those.
pub trait Builder: Guarded<Contents = Vec<u8>> {}

impl<T: Guarded<Contents = Vec<u8>>> Builder for T {}

#[inline]
pub fn length(builder: &impl Builder) -> i32 {
    bytes::length(&builder.reading())
}

#[inline]
pub fn add_bytes(builder: &impl Builder, data: &[u8]) {
    builder.writing().extend_from_slice(data);
}

/// `number` has its least significant byte first.
#[inline]
fn add_number<const N: usize>(builder: &impl Builder, mut number: [u8; N], is_big_endian: bool) {
    if is_big_endian {
        number.reverse();
    }
    add_bytes(builder, &number);
}

#[inline]
pub fn add(builder: &impl Builder, number: i32) {
    builder.writing().push(number as u8);
}

#[inline]
pub fn add16(builder: &impl Builder, number: i32, is_big_endian: bool) {
    add_number(builder, (number as u16).to_le_bytes(), is_big_endian);
}

#[inline]
pub fn add32(builder: &impl Builder, number: i32, is_big_endian: bool) {
    add_number(builder, number.to_le_bytes(), is_big_endian);
}

#[inline]
pub fn add64(builder: &impl Builder, number: i64, is_big_endian: bool) {
    add_number(builder, number.to_le_bytes(), is_big_endian);
}

#[inline]
pub fn add_float32(builder: &impl Builder, number: f64, is_big_endian: bool) {
    add32(builder, float64::to_bits32(number), is_big_endian);
}

#[inline]
pub fn add_float64(builder: &impl Builder, number: f64, is_big_endian: bool) {
    add64(builder, float64::to_bits(number), is_big_endian);
}

#[inline]
#[track_caller]
pub fn set(builder: &impl Builder, offset: i32, number: i32) {
    let mut data = builder.writing();
    let index = usize::try_from(offset).ok();
    match index.and_then(|index| data.get_mut(index)) {
        Some(byte) => *byte = number as u8,
        None => bytes::missing(offset, data.len()),
    }
}

/// Copies the bytes only if something else holds the builder.
pub fn to_bytes(builder: impl Builder) -> Bytes {
    Arc::new(builder.into_contents())
}
