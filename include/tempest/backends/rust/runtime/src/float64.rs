//! Operations on `Float64`, which is totally ordered: -0.0 is below 0.0, and NaN is equal to
//! itself and above infinity.

use crate::error::or_bubble;
use crate::{string, Result};

/// An integer that is ordered as Temper orders the float.
#[inline]
pub(crate) fn rank(value: f64) -> i64 {
    let bits = value.to_bits() as i64;
    match bits {
        _ if value.is_nan() => i64::MAX,
        0.. => bits,
        _ => bits ^ i64::MAX,
    }
}

#[inline]
pub fn compare(left: f64, right: f64) -> i32 {
    if left < right {
        -1
    } else if left > right {
        1
    } else {
        crate::compare(rank(left), rank(right))
    }
}

#[inline]
pub fn eq(left: f64, right: f64) -> bool {
    compare(left, right) == 0
}

#[inline]
pub fn ne(left: f64, right: f64) -> bool {
    compare(left, right) != 0
}

#[inline]
pub fn lt(left: f64, right: f64) -> bool {
    compare(left, right) < 0
}

#[inline]
pub fn le(left: f64, right: f64) -> bool {
    compare(left, right) <= 0
}

#[inline]
pub fn gt(left: f64, right: f64) -> bool {
    compare(left, right) > 0
}

#[inline]
pub fn ge(left: f64, right: f64) -> bool {
    compare(left, right) >= 0
}

/// NaN if either is.
#[inline]
pub fn min(left: f64, right: f64) -> f64 {
    if left.is_nan() || (!right.is_nan() && lt(left, right)) {
        left
    } else {
        right
    }
}

/// NaN if either is.
#[inline]
pub fn max(left: f64, right: f64) -> f64 {
    if gt(left, right) {
        left
    } else {
        right
    }
}

/// Bubbles on zero.
#[inline]
pub fn div(dividend: f64, divisor: f64) -> Result<f64> {
    or_bubble((divisor != 0.0).then(|| dividend / divisor))
}

/// Bubbles on zero.
#[inline]
pub fn rem(dividend: f64, divisor: f64) -> Result<f64> {
    or_bubble((divisor != 0.0).then(|| dividend % divisor))
}

/// Ties go upward, and a zero result keeps its sign.
pub fn round(value: f64) -> f64 {
    let floor = value.floor();
    let nearest = if value - floor >= 0.5 {
        floor + 1.0
    } else {
        floor
    };
    nearest.copysign(value)
}

/// Zeros and NaN give themselves.
#[inline]
pub fn sign(value: f64) -> f64 {
    if value == 0.0 {
        value
    } else {
        value.signum()
    }
}

pub fn near(left: f64, right: f64, relative: f64, absolute: f64) -> bool {
    let margin = max(max(left.abs(), right.abs()) * relative, absolute);
    eq(left, right) || (left.is_finite() && right.is_finite() && (left - right).abs() <= margin)
}

#[inline]
pub fn to_int32(value: f64) -> Result<i32> {
    or_bubble((value > -2_147_483_649.0 && value < 2_147_483_648.0).then_some(value as i32))
}

/// Bubbles beyond 2^53 - 1 either way.
#[inline]
pub fn to_int64(value: f64) -> Result<i64> {
    or_bubble((value.abs() < 9_007_199_254_740_992.0).then_some(value as i64))
}

/// The fewest digits that read back exactly, with an exponent outside 0.001 to 10,000,000.
pub fn to_string(value: f64) -> String {
    if value.is_infinite() {
        return if value < 0.0 { "-Infinity" } else { "Infinity" }.to_owned();
    }
    if value.is_nan() || value == 0.0 {
        return format!("{value:?}");
    }
    if (1e-3..1e7).contains(&value.abs()) {
        return with_even_tie(value, format!("{value:?}"), |places| {
            format!("{value:.places$}")
        });
    }
    let text = with_even_tie(value, format!("{value:e}"), |places| {
        format!("{value:.places$e}")
    });
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let point = if digits.contains('.') { "" } else { ".0" };
    let sign = if exponent.starts_with('-') { "" } else { "+" };
    format!("{digits}{point}e{sign}{exponent}")
}

/// Of two shortest spellings that are equally near, Rust gives the greater. Given a number of
/// places it rounds to even, which `rounded` does. Only a spelling of 16 digits or more, of a
/// number with few binary places, can have such a twin.
fn with_even_tie(value: f64, shortest: String, rounded: impl Fn(usize) -> String) -> String {
    if shortest.len() < 17 || (value * 2_f64.powi(32)).fract() != 0.0 {
        return shortest;
    }
    let fraction = shortest.split(['.', 'e']).nth(1).unwrap_or_default();
    let even = rounded(fraction.len());
    if even.parse() == Ok(value) {
        even
    } else {
        shortest
    }
}

/// Reads a JSON number, `NaN` or a signed `Infinity`.
pub fn parse(text: &str) -> Result<f64> {
    let text = string::trim(text);
    let is_special = matches!(text, "NaN" | "Infinity" | "-Infinity");
    or_bubble(
        text.parse()
            .ok()
            .filter(|_| is_special || is_json_number(text)),
    )
}

/// Of a text that Rust can parse, whose exponent is therefore well formed.
fn is_json_number(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let magnitude = text.strip_prefix('-').unwrap_or(text);
    let mantissa = magnitude.split(['e', 'E']).next().unwrap_or(magnitude);
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    is_digits(whole) && is_digits(fraction) && (whole == "0" || !whole.starts_with('0'))
}

/// Every NaN gives the same bits.
#[inline]
pub fn to_bits(value: f64) -> i64 {
    if value.is_nan() {
        0x7FF8_0000_0000_0000
    } else {
        value.to_bits() as i64
    }
}

#[inline]
pub fn from_bits(bits: i64) -> f64 {
    f64::from_bits(bits as u64)
}

/// The bits of the nearest `f32`. Every NaN gives the same.
#[inline]
pub fn to_bits32(value: f64) -> i32 {
    if value.is_nan() {
        0x7FC0_0000
    } else {
        (value as f32).to_bits() as i32
    }
}

#[inline]
pub fn from_bits32(bits: i32) -> f64 {
    f32::from_bits(bits as u32).into()
}

/// The nearest `f32`.
#[inline]
pub fn round32(value: f64) -> f64 {
    (value as f32).into()
}

/// IEEE 754's division, which never bubbles.
#[inline]
pub fn quotient(left: f64, right: f64) -> f64 {
    left / right
}

/// IEEE 754's `==`: -0.0 equals 0.0, and NaN equals nothing.
#[inline]
pub fn equals(left: f64, right: f64) -> bool {
    left == right
}

/// IEEE 754's `<`.
#[inline]
pub fn below(left: f64, right: f64) -> bool {
    left < right
}

/// IEEE 754's `<=`.
#[inline]
pub fn at_most(left: f64, right: f64) -> bool {
    left <= right
}
