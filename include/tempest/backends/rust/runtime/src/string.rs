//! Operations on strings. An index is a byte offset, and one past the end counts as the end.

use std::sync::Arc;

use crate::error::{or_bubble, out_of_bounds};
use crate::list::Items;
use crate::{List, Result};

/// `StringIndex.none`, before it becomes the `None` of an `Option<usize>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NoStringIndex;

impl From<NoStringIndex> for Option<usize> {
    fn from(_: NoStringIndex) -> Self {
        None
    }
}

/// The nearest index of `text` at or before one that may come from another string.
#[inline]
fn clamp(text: &str, index: usize) -> usize {
    let mut index = index.min(text.len());
    while !text.is_char_boundary(index) {
        index -= 1;
    }
    index
}

#[inline]
pub(crate) fn to_char(code_point: i32) -> Result<char> {
    or_bubble(char::from_u32(code_point as u32))
}

/// What Temper allows round a number.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches([' ', '\t', '\r', '\n'].as_slice())
}

/// A shared copy.
pub fn share(text: &str) -> Arc<String> {
    Arc::new(text.to_owned())
}

#[inline]
pub fn code_points(text: &str) -> impl Iterator<Item = i32> + '_ {
    text.chars().map(|letter| letter as i32)
}

#[inline]
#[track_caller]
pub fn get(text: &str, index: usize) -> i32 {
    match text.as_bytes().get(index) {
        Some(&byte) if byte.is_ascii() => i32::from(byte),
        Some(_) => decode(text, index),
        None => out_of_bounds(index, text.len()),
    }
}

fn decode(text: &str, index: usize) -> i32 {
    code_points(&text[clamp(text, index)..]).next().unwrap_or(0)
}

#[inline]
pub fn has_index(text: &str, index: usize) -> bool {
    index < text.len()
}

#[inline]
pub fn next(text: &str, index: usize) -> usize {
    match text.as_bytes().get(index) {
        Some(byte) if byte.is_ascii() => index + 1,
        Some(_) => (index + 1..text.len())
            .find(|&after| text.is_char_boundary(after))
            .unwrap_or(text.len()),
        None => text.len(),
    }
}

#[inline]
pub fn prev(text: &str, index: usize) -> usize {
    clamp(text, index.min(text.len()).saturating_sub(1))
}

pub fn step(text: &str, index: usize, by: i32) -> usize {
    let mut index = clamp(text, index);
    for _ in 0..(by.unsigned_abs() as usize).min(text.len()) {
        index = if by < 0 {
            prev(text, index)
        } else {
            next(text, index)
        };
    }
    index
}

#[inline]
pub fn slice(text: &str, begin: usize, end: usize) -> &str {
    let begin = clamp(text, begin);
    &text[begin..clamp(text, end).max(begin)]
}

pub fn count_between(text: &str, begin: usize, end: usize) -> i32 {
    slice(text, begin, end).chars().count() as i32
}

pub fn has_at_least(text: &str, begin: usize, end: usize, count: i32) -> bool {
    count <= 0
        || slice(text, begin, end)
            .chars()
            .nth(count as usize - 1)
            .is_some()
}

#[inline]
pub fn index_of(text: &str, target: &str, start: usize) -> Option<usize> {
    let start = clamp(text, start);
    let offset = match *target.as_bytes() {
        [letter] => text[start..].find(char::from(letter)),
        _ => text[start..].find(target),
    };
    offset.map(|offset| start + offset)
}

pub fn split(text: &str, separator: &str) -> List<Arc<String>> {
    Arc::new(if separator.is_empty() {
        text.chars()
            .map(|letter| Arc::new(letter.to_string()))
            .collect()
    } else {
        text.split(separator).map(share).collect()
    })
}

pub fn from_code_point(code_point: i32) -> Result<Arc<String>> {
    Ok(Arc::new(to_char(code_point)?.to_string()))
}

pub fn from_code_points(code_points: &impl Items<Item = i32>) -> Result<Arc<String>> {
    code_points
        .with(|all| {
            all.iter()
                .map(|&each| to_char(each))
                .collect::<Result<String>>()
        })
        .map(Arc::new)
}
