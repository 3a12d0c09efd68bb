# tempest:if net
"""One HTTP request through urllib, without its redirects and its schemes other than HTTP."""

import http.client
import io
import queue
import threading
import time
import urllib.request
import zlib

_Reply = tuple[int, str | None, str, bytes]
"""The status, the content type, the headers as lines, and the body."""


class _WholeLines(io.BufferedReader):
    """Keeps http.client from taking the end of the connection for the end of a head."""

    def readline(self, size: int | None = -1, /) -> bytes:
        line = super().readline(size)
        if not line.endswith(b"\n"):
            raise http.client.IncompleteRead(line)
        return line


class _FinalResponse(http.client.HTTPResponse):
    """Skips every 1xx reply, where its base skips only 100."""

    def begin(self) -> None:
        self.fp = _WholeLines(self.fp.detach())
        super().begin()
        while self.status < 200:
            # `begin` reads a head only while it has none.
            vars(self)["headers"] = None
            super().begin()


class _PlainConnection(http.client.HTTPConnection):
    response_class = _FinalResponse


class _SecureConnection(http.client.HTTPSConnection):
    response_class = _FinalResponse


class _Handler(urllib.request.HTTPHandler, urllib.request.HTTPSHandler):
    def http_open(self, req: urllib.request.Request) -> http.client.HTTPResponse:
        return self.do_open(_PlainConnection, req)

    def https_open(self, req: urllib.request.Request) -> http.client.HTTPResponse:
        return self.do_open(_SecureConnection, req)


def exchange(url: str, method: str, body: str | None, mime_type: str | None, seconds: float) -> _Reply:
    """Raises unless the whole reply comes within `seconds`."""
    headers = {"User-Agent": "temper", "Accept": "*/*", "Accept-Encoding": "gzip, deflate"}
    if mime_type is not None:
        headers["Content-Type"] = mime_type
    request = urllib.request.Request(url, None if body is None else body.encode(), headers, method=method)
    outcomes: queue.SimpleQueue[_Reply | Exception] = queue.SimpleQueue()

    def run() -> None:
        try:
            outcomes.put(_fetch(request, seconds))
        except Exception as error:  # noqa: BLE001
            outcomes.put(error)

    # A socket's timeout is for each read, so only another thread can bound them all.
    threading.Thread(target=run, name="temper-http", daemon=True).start()
    outcome = outcomes.get(timeout=seconds)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _fetch(request: urllib.request.Request, seconds: float) -> _Reply:
    deadline = time.monotonic() + seconds
    opener = urllib.request.OpenerDirector()
    for handler in (urllib.request.ProxyHandler(), urllib.request.UnknownHandler(), _Handler()):
        opener.add_handler(handler)
    response: http.client.HTTPResponse = opener.open(request, timeout=seconds)
    pieces: list[bytes] = []
    with response:
        while piece := response.read1(1 << 16):
            if time.monotonic() > deadline:
                raise TimeoutError
            pieces.append(piece)
        if response.length:
            raise http.client.IncompleteRead(b"", response.length)
    content = b"".join(pieces)
    for coding in reversed(response.getheader("Content-Encoding", "").lower().split(",")):
        content = _decoded(content, coding.strip())
    lines = "".join(f"{name}: {value}\n" for name, value in response.getheaders())
    return response.status, response.getheader("Content-Type"), lines, content


def _decoded(content: bytes, coding: str) -> bytes:
    """Leaves a coding that it does not know for std/net to refuse. A stream that ends early gives what it has."""
    if content and coding == "deflate":
        # Some servers leave zlib's header off a deflate stream.
        has_header = content[0] & 0x0F == 8
        return zlib.decompressobj(zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS).decompress(content)
    if coding not in ("gzip", "x-gzip"):
        return content
    members: list[bytes] = []
    while not members or content.startswith(b"\x1f\x8b"):
        inflater = zlib.decompressobj(16 + zlib.MAX_WBITS)
        members.append(inflater.decompress(content))
        content = inflater.unused_data
    return b"".join(members)
