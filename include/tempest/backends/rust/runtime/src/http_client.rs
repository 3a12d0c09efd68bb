// tempest:if net
//! One HTTP request through `ureq`.

use std::io::{self, Read};
use std::sync::Arc;
use std::time::Duration;

use flate2::read::{DeflateDecoder, MultiGzDecoder, ZlibDecoder};
use ureq::unversioned::resolver::DefaultResolver;
use ureq::unversioned::transport::{
    Buffers, ConnectionDetails, Connector, DefaultConnector, NextTimeout, Transport,
};
use ureq::{Agent, Error};

use crate::net::Reply;

pub(crate) fn exchange(
    url: &str,
    method: &str,
    body: Option<&String>,
    mime_type: Option<&String>,
    limit: Duration,
) -> Result<Reply, Error> {
    let config = Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_global(Some(limit))
        .user_agent("temper")
        .accept_encoding("gzip, deflate")
        .build();
    let connector = DefaultConnector::new().chain(SkipInterimReplies);
    let agent = Agent::with_parts(config, connector, DefaultResolver::default());
    let mut request = ureq::http::Request::builder().method(method).uri(url);
    if let Some(mime_type) = mime_type {
        request = request.header("Content-Type", mime_type);
    }
    let (parts, body) = match body {
        Some(body) => agent.run(request.body(body.as_bytes())?)?,
        None => agent.run(request.body(())?)?,
    }
    .into_parts();

    let mut content = Vec::new();
    body.into_reader().read_to_end(&mut content)?;
    for codings in parts.headers.get_all("Content-Encoding").iter().rev() {
        for coding in codings.to_str().unwrap_or_default().rsplit(',') {
            content = decoded(content, &coding.trim().to_ascii_lowercase())?;
        }
    }
    let mut head = Vec::new();
    for (name, value) in &parts.headers {
        head.extend([name.as_str().as_bytes(), b": ", value.as_bytes(), b"\n"].concat());
    }
    let if_utf8 = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).ok().map(Arc::new);
    let content_type = parts.headers.get("Content-Type");
    Ok(Reply {
        status: parts.status.as_u16().into(),
        content_type: content_type.and_then(|value| if_utf8(value.as_bytes())),
        body: if_utf8(&content),
        head: head.into(),
        content: content.into(),
    })
}

/// Leaves a coding that it does not know for std/net to refuse.
fn decoded(content: Vec<u8>, coding: &str) -> io::Result<Vec<u8>> {
    // Some servers leave zlib's header off a deflate stream.
    let has_header = content.first().is_some_and(|first| first & 0x0F == 8);
    let mut unpacked = Vec::new();
    let outcome = match coding {
        "gzip" | "x-gzip" => MultiGzDecoder::new(&content[..]).read_to_end(&mut unpacked),
        "deflate" if has_header => ZlibDecoder::new(&content[..]).read_to_end(&mut unpacked),
        "deflate" => DeflateDecoder::new(&content[..]).read_to_end(&mut unpacked),
        _ => return Ok(content),
    };
    match outcome {
        // A stream that ends early gives what it has, as in a browser.
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => Err(error),
        _ => Ok(unpacked),
    }
}

/// `ureq` would take `103 Early Hints` for the reply, so its connections hide every 1xx from it.
#[derive(Debug)]
struct SkipInterimReplies;

impl<Inner: Transport> Connector<Inner> for SkipInterimReplies {
    type Out = FinalReply<Inner>;

    fn connect(
        &self,
        _: &ConnectionDetails,
        chained: Option<Inner>,
    ) -> Result<Option<Self::Out>, Error> {
        Ok(chained.map(|inner| FinalReply {
            inner,
            has_begun: false,
        }))
    }
}

/// A connection for one request.
#[derive(Debug)]
struct FinalReply<Inner> {
    inner: Inner,
    has_begun: bool,
}

impl<Inner: Transport> FinalReply<Inner> {
    /// Leaves one that is still coming, as `ureq` also waits for the end of a head.
    fn drop_interim_replies(&mut self) {
        while !self.has_begun {
            let input = self.inner.buffers().input();
            let Some(&hundreds) = input.get("HTTP/1.1 ".len()) else {
                return;
            };
            self.has_begun = hundreds != b'1';
            let ends_head =
                |&end: &usize| input[..end].ends_with(b"\n\r\n") || input[..end].ends_with(b"\n\n");
            match (0..=input.len()).find(ends_head) {
                Some(end) if !self.has_begun => self.inner.buffers().input_consume(end),
                _ => return,
            }
        }
    }
}

/// Fails once the time is up. `ureq` would then allow a second for each read, so a steady trickle would never end.
fn time_left(timeout: NextTimeout) -> Result<NextTimeout, Error> {
    if timeout.after.is_zero() {
        return Err(Error::Timeout(timeout.reason));
    }
    Ok(timeout)
}

impl<Inner: Transport> Transport for FinalReply<Inner> {
    fn buffers(&mut self) -> &mut dyn Buffers {
        self.inner.buffers()
    }

    fn transmit_output(&mut self, amount: usize, timeout: NextTimeout) -> Result<(), Error> {
        self.inner.transmit_output(amount, time_left(timeout)?)
    }

    fn await_input(&mut self, timeout: NextTimeout) -> Result<bool, Error> {
        let has_more = self.inner.await_input(time_left(timeout)?)?;
        self.drop_interim_replies();
        Ok(has_more)
    }

    fn is_open(&mut self) -> bool {
        self.inner.is_open()
    }

    fn is_tls(&self) -> bool {
        self.inner.is_tls()
    }
}
