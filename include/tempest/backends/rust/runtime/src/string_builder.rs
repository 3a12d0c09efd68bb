//! Operations on string builders.

use std::fmt::{Arguments, Write};
use std::sync::{Arc, RwLock};

use crate::locks::{read, write};
use crate::{string, Result};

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
pub fn append(builder: &StringBuilder, text: &str) {
    write(builder).push_str(text);
}

#[inline]
pub fn append_code_point(builder: &StringBuilder, code_point: i32) -> Result<()> {
    write(builder).push_code_point(code_point)
}

pub fn append_between(builder: &StringBuilder, text: &str, begin: usize, end: usize) {
    append(builder, string::slice(text, begin, end));
}

pub fn end(builder: &StringBuilder) -> usize {
    read(builder).len()
}

pub fn clear(builder: &StringBuilder) {
    write(builder).clear();
}

pub fn to_string(builder: &StringBuilder) -> String {
    read(builder).clone()
}
