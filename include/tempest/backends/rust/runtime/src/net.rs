//! HTTP for `std/net`, through `ureq` when the `net` feature is on.

use std::sync::Arc;

use crate::{Error, Promise, Result};

/// What a server answered.
#[derive(Clone, Debug)]
pub struct Reply {
    pub status: i32,
    pub content_type: Option<Arc<String>>,
    /// Absent unless it is UTF-8.
    pub body: Option<Arc<String>>,
}

/// Breaks the promise only if no reply comes.
pub fn send(
    url: Arc<String>,
    method: Arc<String>,
    body: Option<Arc<String>>,
    mime_type: Option<Arc<String>>,
) -> Promise<Reply> {
    Promise::spawn(move || exchange(&url, &method, body.as_deref(), mime_type.as_deref()))
}

#[cfg(feature = "net")]
fn exchange(
    url: &str,
    method: &str,
    body: Option<&String>,
    mime_type: Option<&String>,
) -> Result<Reply> {
    let failed = |error: &dyn std::error::Error| Error::with_message(error.to_string());
    let mut request = ureq::request(method, url);
    if let Some(mime_type) = mime_type {
        request = request.set("Content-Type", mime_type);
    }
    let outcome = match body {
        Some(body) => request.send_bytes(body.as_bytes()),
        None => request.call(),
    };
    let response = match outcome {
        Ok(response) | Err(ureq::Error::Status(_, response)) => response,
        Err(error) => return Err(failed(&error)),
    };
    let status = i32::from(response.status());
    let content_type = response.header("Content-Type").map(crate::string::share);
    let mut bytes = Vec::new();
    std::io::copy(&mut response.into_reader(), &mut bytes).map_err(|error| failed(&error))?;
    Ok(Reply {
        status,
        content_type,
        body: String::from_utf8(bytes).ok().map(Arc::new),
    })
}

#[cfg(not(feature = "net"))]
fn exchange(_: &str, _: &str, _: Option<&String>, _: Option<&String>) -> Result<Reply> {
    Err(Error::with_message("std/net needs the Cargo feature `net`"))
}
