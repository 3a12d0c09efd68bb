//! The operations on integers that Rust lacks.

macro_rules! shared_operations {
    ($signed:ty, $unsigned:ty) => {
        use crate::error::or_bubble;
        use crate::{string, Result};

        /// Bubbles on zero.
        #[inline]
        pub fn div(dividend: $signed, divisor: $signed) -> Result<$signed> {
            or_bubble((divisor != 0).then(|| dividend.wrapping_div(divisor)))
        }

        /// Bubbles on zero.
        #[inline]
        pub fn rem(dividend: $signed, divisor: $signed) -> Result<$signed> {
            or_bubble((divisor != 0).then(|| dividend.wrapping_rem(divisor)))
        }

        #[inline]
        pub fn shl(bits: $signed, count: i32) -> $signed {
            bits.wrapping_shl(count as u32)
        }

        #[inline]
        pub fn shr(bits: $signed, count: i32) -> $signed {
            bits.wrapping_shr(count as u32)
        }

        /// Shifts right, filling with zeros.
        #[inline]
        pub fn ushr(bits: $signed, count: i32) -> $signed {
            (bits as $unsigned).wrapping_shr(count as u32) as $signed
        }

        #[track_caller]
        pub fn to_string(value: $signed, radix: i32) -> String {
            super::digits(value.into(), radix)
        }

        pub fn parse(text: &str, radix: i32) -> Result<$signed> {
            or_bubble(
                super::radix(radix)
                    .and_then(|radix| <$signed>::from_str_radix(string::trim(text), radix).ok()),
            )
        }
    };
}

fn radix(radix: i32) -> Option<u32> {
    (2..=36).contains(&radix).then_some(radix as u32)
}

#[track_caller]
fn digits(value: i64, wanted_radix: i32) -> String {
    let Some(radix) = radix(wanted_radix) else {
        panic!("radix {wanted_radix} is not in 2..36")
    };
    let mut backwards = Vec::new();
    let mut rest = value.unsigned_abs();
    while rest != 0 || backwards.is_empty() {
        backwards.extend(char::from_digit((rest % u64::from(radix)) as u32, radix));
        rest /= u64::from(radix);
    }
    backwards.extend((value < 0).then_some('-'));
    backwards.iter().rev().collect()
}

/// Operations on `Int32`.
pub mod int32 {
    shared_operations!(i32, u32);
}

/// Operations on `Int64`.
pub mod int64 {
    shared_operations!(i64, u64);

    #[inline]
    pub fn to_int32(value: i64) -> Result<i32> {
        or_bubble(i32::try_from(value).ok())
    }

    /// Bubbles beyond 2^53 - 1 either way.
    #[inline]
    pub fn to_float64(value: i64) -> Result<f64> {
        or_bubble((value.unsigned_abs() < 1 << 53).then_some(value as f64))
    }
}
