// tempest:if net
//! HTTP for `std/net`, through `ureq` when the `net` feature is on.

use std::sync::Arc;

use crate::{Promise, Result};

/// What a server answered.
#[derive(Clone, Debug)]
pub struct Reply {
    pub status: i32,
    pub content_type: Option<Arc<String>>,
    /// Absent unless it is UTF-8.
    pub body: Option<Arc<String>>,
    /// Lines of `name: value`.
    pub head: Arc<[u8]>,
    /// The body, without its gzip or deflate coding.
    pub content: Arc<[u8]>,
}

impl Reply {
    /// The head, with one code point for each byte.
    pub fn headers(&self) -> Arc<String> {
        from_latin1(&self.head)
    }

    /// The body, with one code point for each byte.
    pub fn bytes(&self) -> Arc<String> {
        from_latin1(&self.content)
    }
}

fn from_latin1(bytes: &[u8]) -> Arc<String> {
    Arc::new(bytes.iter().copied().map(char::from).collect())
}

/// Sends exactly one request. The promise is broken unless the whole reply comes in time.
pub fn send(
    url: Arc<String>,
    method: Arc<String>,
    body: Option<Arc<String>>,
    mime_type: Option<Arc<String>>,
    milliseconds: i32,
) -> Promise<Reply> {
    Promise::spawn(move || {
        let (body, mime_type) = (body.as_deref(), mime_type.as_deref());
        exchange(&url, &method, body, mime_type, milliseconds)
    })
}

#[cfg(feature = "net")]
fn exchange(
    url: &str,
    method: &str,
    body: Option<&String>,
    mime_type: Option<&String>,
    milliseconds: i32,
) -> Result<Reply> {
    let limit = std::time::Duration::from_millis(milliseconds.unsigned_abs().into());
    crate::http_client::exchange(url, method, body, mime_type, limit)
        .map_err(|error| crate::Error::with_message(error.to_string()))
}

#[cfg(not(feature = "net"))]
fn exchange(_: &str, _: &str, _: Option<&String>, _: Option<&String>, _: i32) -> Result<Reply> {
    Err(crate::Error::with_message(
        "std/net needs the Cargo feature `net`",
    ))
}
