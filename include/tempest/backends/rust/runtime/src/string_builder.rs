//! Operations on string builders.

use std::sync::{Arc, RwLock};

use crate::locks::{read, write};
use crate::{string, Result};

pub type StringBuilder = Arc<RwLock<String>>;

pub fn new() -> StringBuilder {
    StringBuilder::default()
}

#[inline]
pub fn append(builder: &StringBuilder, text: &str) {
    write(builder).push_str(text);
}

#[inline]
pub fn append_code_point(builder: &StringBuilder, code_point: i32) -> Result<()> {
    let letter = string::to_char(code_point)?;
    write(builder).push(letter);
    Ok(())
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
