//! Operations on string builders.

use std::fmt::{Arguments, Write};
use std::sync::{Arc, RwLock};

use crate::{string, Guarded, Result};

pub type StringBuilder = Arc<RwLock<String>>;

/// What a `String` lacks to serve as a string builder.
pub trait StringExt {
    /// Bubbles unless it is a Unicode scalar value.
    fn push_code_point(&mut self, code_point: i32) -> Result<()>;

    fn push_fmt(&mut self, text: Arguments<'_>);
}

impl StringExt for String {
    #[inline]
    fn push_code_point(&mut self, code_point: i32) -> Result<()> {
        string::to_char(code_point).map(|letter| self.push(letter))
    }

    #[inline]
    fn push_fmt(&mut self, text: Arguments<'_>) {
        self.write_fmt(text).expect("a value refused to be shown");
    }
}

pub fn new() -> StringBuilder {
    StringBuilder::default()
}

#[inline]
pub fn append(builder: &impl Guarded<Contents = String>, text: &str) {
    builder.writing().push_str(text);
}

#[inline]
pub fn append_code_point(builder: &impl Guarded<Contents = String>, code_point: i32) -> Result<()> {
    builder.writing().push_code_point(code_point)
}

pub fn append_between(
    builder: &impl Guarded<Contents = String>,
    text: &str,
    begin: usize,
    end: usize,
) {
    append(builder, string::slice(text, begin, end));
}

pub fn end(builder: &impl Guarded<Contents = String>) -> usize {
    builder.reading().len()
}

pub fn clear(builder: &impl Guarded<Contents = String>) {
    builder.writing().clear();
}

pub fn to_string(builder: &impl Guarded<Contents = String>) -> String {
    builder.reading().clone()
}
