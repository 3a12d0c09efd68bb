"""What std/net must do.

In a URL, HOST stands for the server's address and port, PORT for the port, WRAPPED for 65536 more, and FILE for the URL
of a file.
"""

import gzip
import io
import random
import zlib
from typing import NamedTuple
from urllib.parse import quote

from targets.network.server import CLOSE, PAUSE, head, reply


class Response(NamedTuple):
    body: str | None
    content_type: str | None = None
    status: int = 200


BROKEN = None


class Case(NamedTuple):
    name: str
    url: str
    wanted: Response | None
    body: str | None = None
    body_type: str = "text/x-tea"
    reply: bytes | list | None = None


def sent(name, url, seen, *post):
    """The server must see this method, target, Content-Type and body."""
    return Case(name, url, Response(seen), *post)


def refused(name, url, *post):
    return Case(name, url, BROKEN, *post)


def given(name, pieces, wanted, *post):
    """The server writes `pieces`."""
    return Case(name, "http://HOST/given/" + name.replace(" ", "-"), wanted, *post)._replace(reply=pieces)


def typed(name, content_type, body, text):
    return given(name, reply(body, f"Content-Type: {content_type}"), Response(text, content_type))


def coded(name, coding, body, text):
    return given(name, reply(body, f"Content-Encoding: {coding}"), BROKEN if text is BROKEN else Response(text))


def to(status, location):
    return f"http://HOST/to/{status}/{quote(location, safe='')}"


def raw_deflate(data, level=6, strategy=zlib.Z_DEFAULT_STRATEGY):
    packer = zlib.compressobj(level, zlib.DEFLATED, -15, strategy=strategy)
    return packer.compress(data) + packer.flush()


def named_gzip(data):
    packed = io.BytesIO()
    with gzip.GzipFile("tea.txt", "wb", fileobj=packed) as file:
        file.write(data)
    return packed.getvalue()


def with_byte_changed(data, index):
    changed = bytearray(data)
    changed[index] ^= 1
    return bytes(changed)


TEA = "thé, thé, thé 🍵"
TEA_BYTES = TEA.encode()
GZIPPED = gzip.compress(TEA_BYTES)
WORDS = ["tea ", "thé ", "чай ", "茶", "🍵", "\n", "a" * 300, *map(str, range(2000))]
LARGE = "".join(random.Random(1).choices(WORDS, k=150_000))
BAD_UTF8 = b"a\xff\xc3(\xe2\x82b\xed\xa0\x80\xc0\x80\xf4\x90\xf0\x9f\x8d\xb5\xf0\x9f"
OK = reply(b"ok")
CHUNKED = head(200, "Transfer-Encoding: chunked")

URLS = [
    sent("no path", "http://HOST", "GET /"),
    sent("a query and no path", "http://HOST?a", "GET /?a"),
    sent("a query", "http://HOST/q?é |{}^`[]\\\"<>'🍵", "GET /q?%C3%A9%20|{}^`[]\\%22%3C%3E%27%F0%9F%8D%B5"),
    sent("a path", "http://HOST/é |{}`[]\"<>';=@:", "GET /%C3%A9%20|%7B%7D%60[]%22%3C%3E';=@:"),
    sent("escapes stay as they are", "http://HOST/%41%2f%c3%A9%zz%?%7c%zz%", "GET /%41%2f%c3%A9%zz%?%7c%zz%"),
    sent("a fragment", "http://HOST/a?b#c?d", "GET /a?b"),
    sent("an empty query", "http://HOST/a?", "GET /a?"),
    sent("dots", "http://HOST/../a/./b/%2e%2E/c//d/..?../e", "GET /a/c//?../e"),
    sent("backslashes and capitals", "HTTP:\\\\HOST\\a\\B", "GET /a/B"),
    sent("blanks and line breaks", " \thttp://HOST/a\r\nb:\tc\0d \n", "GET /ab:c%00d"),
    sent("another spelling of the address", "http://0x7f.1:0PORT/a", "GET /a"),
    sent("empty credentials", "http://:@HOST/a", "GET /a"),
    refused("credentials", "http://me:secret@HOST/a"),
    refused("no scheme", "HOST/a"),
    refused("only slashes", "//HOST/a"),
    refused("no URL", ""),
    refused("no host", "http://"),
    refused("a port that would wrap around", "http://127.0.0.1:WRAPPED/a"),
    refused("a port with a sign", "http://127.0.0.1:+PORT/a"),
    refused("file", "FILE"),
    refused("ftp", "ftp://HOST/a"),
    refused("data", "data:text/plain,a"),
]

REQUESTS = [
    sent("a POST", "http://HOST/a", f"POST /a text/x-tea {TEA}\0.", TEA + "\0."),
    sent("an empty POST", "http://HOST/a", "POST /a text/x-tea", ""),
    sent("a large POST", "http://HOST/a", f"POST /a text/x-tea {'é' * 20_000}", "é" * 20_000),
    sent("a type as it is", "http://HOST/a", 'POST /a Text/X;a="b";c d', "d", ' Text/X;a="b";c\n'),
    sent("a malformed type", "http://HOST/a", "POST /a tea d", "d", "tea"),
    sent("an empty type", "http://HOST/a", "POST /a text/plain;charset=UTF-8 d", "d", ""),
    refused("a line break in a type", "http://HOST/a", "d", "text/plain\r\nX-Extra: 1"),
    refused("a type that is not ASCII", "http://HOST/a", "d", "text/茶"),
    given("a cookie is set", reply(b"ok", "Set-Cookie: who=me; Path=/"), Response("ok")),
    sent("no cookie comes back", "http://HOST/header/cookie", "none"),
    sent("Accept", "http://HOST/header/accept", "*/*"),
    sent("Accept-Encoding", "http://HOST/header/accept-encoding", "gzip, deflate"),
    sent("User-Agent", "http://HOST/header/user-agent", "temper"),
]

REDIRECTS = [
    *(sent(f"GET and {status}", to(status, "/a"), "GET /a") for status in (301, 302, 303, 307, 308)),
    *(sent(f"POST and {status}", to(status, "/a"), "GET /a", TEA) for status in (301, 302, 303)),
    *(sent(f"POST and {status}", to(status, "/a"), f"POST /a text/x-tea {TEA}", TEA) for status in (307, 308)),
    sent("POST, 303 and 307", to(303, "/to/307/%2Fa"), "GET /a", TEA),
    sent("six redirects", "http://HOST/hops/6", "GET /hops/0"),
    sent("twenty redirects", "http://HOST/hops/20", "GET /hops/0"),
    refused("twenty-one redirects", "http://HOST/hops/21"),
    given("a loop", reply(b"", "Location: a-loop", status=302), BROKEN),
    given("an empty Location", reply(b"", "Location:", status=302), BROKEN),
    given("no Location", reply(b"here", status=302), Response("here", status=302)),
    *(Case(f"{status} is no redirect", to(status, "/a"), Response("moved", status=status)) for status in (201, 300)),
    sent("an absolute Location", to(302, "http://HOST/a?b#c"), "GET /a?b"),
    sent("a Location without a scheme", to(302, "//HOST/a"), "GET /a"),
    sent("a Location with dots", to(302, "../../../a/./b"), "GET /a/b"),
    sent("a Location to escape", to(302, "/é x?é |"), "GET /%C3%A9%20x?%C3%A9%20|"),
    refused("a redirect to a file", to(302, "FILE")),
    refused("a redirect to ftp", to(302, "ftp://HOST/a")),
    refused("a redirect with credentials", to(302, "http://me:secret@HOST/a")),
    refused("a malformed Location", to(302, "http://[")),
]

REPLIES = [
    *(
        given(f"status {status}", reply(b"no", status=status), Response("no", status=status))
        for status in (401, 404, 408, 500)
    ),
    given("status 407", reply(b"no", status=407), BROKEN),
    given("status 204", head(204), Response("", status=204)),
    given("status 205", reply(b"", status=205), Response("", status=205)),
    given("status 304", head(304, "Content-Encoding: gzip"), Response("", status=304)),
    given("an empty body", reply(b""), Response("")),
    given("100", head(100) + OK, Response("ok")),
    given("103", head(103, "Link: </a>", "Content-Type: text/x-hint") + OK, Response("ok")),
    given("102 and 103 in pieces", [head(102), PAUSE, head(103)[:12], PAUSE, head(103)[12:] + OK], Response("ok")),
    given("103 after a POST", [head(103), PAUSE, OK], Response("ok"), TEA),
    given("a header in lower case", reply(b"", "location:/a ", status=302), Response("GET /a")),
    given("a Location in Latin-1", reply(b"", "Location: /\xe9", status=302), Response("GET /%C3%A9")),
    given("103 with a Location", head(103, "Location: /a") + reply(b"", status=302), Response("", status=302)),
    given("103 alone", [head(103), CLOSE], BROKEN),
    given("101", [head(101, "Connection: upgrade", "Upgrade: tea"), CLOSE], BROKEN),
    given("chunks", CHUNKED + b"3;a=b\r\nth\xc3\r\n1\r\n\xa9\r\n0\r\nContent-Type: a/b\r\n\r\n", Response("thé")),
    given("a body until the end", [head(200), b"a", PAUSE, b"b", CLOSE], Response("ab")),
    given("a body cut short", [reply(b"abcdef")[:-2], CLOSE], BROKEN),
    given("a chunk cut short", [CHUNKED + b"5\r\nab", CLOSE], BROKEN),
    given("no last chunk", [CHUNKED + b"2\r\nab\r\n", CLOSE], BROKEN),
    given("a head cut short", [head(200, "A: b")[:-2], CLOSE], BROKEN),
    given("two lengths", [reply(b"ab", "Content-Length: 1"), CLOSE], BROKEN),
    given("a length that is no number", [head(200, "Content-Length: x"), b"a", CLOSE], BROKEN),
    given("not HTTP", [b"Good morning\r\n\r\n", CLOSE], BROKEN),
    given("no reply", [CLOSE], BROKEN),
    given("no reply to a POST", [CLOSE], BROKEN, TEA),
    given("a large body", reply(LARGE.encode()), Response(LARGE)),
]

CODINGS = [
    coded("gzip", "gzip", GZIPPED, TEA),
    coded("x-gzip", "X-Gzip", named_gzip(TEA_BYTES), TEA),
    coded("deflate", "deflate", zlib.compress(TEA_BYTES), TEA),
    coded("raw deflate", "deflate", raw_deflate(TEA_BYTES), TEA),
    coded("fixed codes", "deflate", raw_deflate(LARGE[:5000].encode(), strategy=zlib.Z_FIXED), LARGE[:5000]),
    coded("stored blocks", "gzip", gzip.compress(LARGE[:80_000].encode(), 0), LARGE[:80_000]),
    coded("large gzip", "gzip", gzip.compress(LARGE.encode()), LARGE),
    coded("two codings", "deflate, gzip", gzip.compress(zlib.compress(TEA_BYTES)), TEA),
    coded("identity", "identity", TEA_BYTES, TEA),
    coded("empty gzip", "gzip", b"", ""),
    coded("gzip that ends early", "gzip", gzip.compress(b"abcdef", 0)[:-10], "abcd"),
    coded("not gzip", "gzip", TEA_BYTES, BROKEN),
    coded("a wrong CRC", "gzip", with_byte_changed(GZIPPED, -5), BROKEN),
    coded("a wrong Adler sum", "deflate", with_byte_changed(zlib.compress(TEA_BYTES), -1), BROKEN),
    coded("an unknown coding", "tea", TEA_BYTES, BROKEN),
    coded("Brotli", "br", b"\x8b\x00\x80ok\x03", BROKEN),
]

CHARSETS = [
    typed("Latin-1", "text/plain; charset=ISO-8859-1", b"th\xe9 \x80\x81\0\xff", "thé €\x81\0ÿ"),
    typed("Latin-1 that is also UTF-8", "text/plain;charset=latin1", b"\xc3\xa9", "Ã©"),
    typed("ASCII as Latin-1", "text/plain;charset=us-ascii", b"tea", "tea"),
    typed("large Latin-1", "text/plain;charset=latin1", b"th\xe9 " * 50_000, "thé " * 50_000),
    typed("a quoted charset", 'text/plain; a="b;charset=utf-8,"; CHARSET="koi8-r"', "чай".encode("koi8-r"), "чай"),
    typed("windows-1251", "text/plain;charset=windows-1251", "чай".encode("cp1251"), "чай"),
    typed("a gap in a charset", "text/plain;charset=iso-8859-7", b"\xe1\xff", "α\ufffd"),
    typed("UTF-16", "text/plain;charset=utf-16", TEA.encode("utf-16-le"), TEA),
    typed("UTF-16 that is also UTF-8", "text/plain;charset=utf-16be", b"\0a\0b", "ab"),
    typed("bad UTF-16", "text/plain;charset=utf-16be", b"\xd8\0\0a\xdc\0\xd8\0\0", "\ufffda\ufffd\ufffd"),
    typed("a mark of UTF-16", "text/plain;charset=utf-8", ("\ufeff" + TEA).encode("utf-16-be"), TEA),
    typed("a mark of UTF-8", "text/plain;charset=latin1", "\ufeff\ufeffé".encode(), "\ufeffé"),
    typed("a mark and bad UTF-8", "text/plain", b"\xef\xbb\xbfa\xff", "a\ufffd"),
    typed("bad UTF-8", "text/plain;charset=UTF-8", BAD_UTF8, BAD_UTF8.decode(errors="replace")),
    typed("not text", "image/png", b"\x89PNG", None),
    typed("a surrogate", "text/plain", b"\xed\xa0\x80", None),
    typed("a long form", "text/plain", b"\xe0\x80\xaf", None),
    typed("a sequence cut short", "text/plain", b"a\xe2\x82", None),
    typed("an unknown charset", "text/plain;charset=tea", TEA_BYTES, TEA),
    typed("a charset of several bytes", "text/plain;charset=shift_jis", "茶".encode("shift_jis"), None),
    typed("a byte in a type", "text/th\xe9", b"", ""),
    given(
        "two types",
        reply(b"\xe9", "Content-Type: text/html;charset=latin1", "Content-Type: text/html"),
        Response("é", "text/html;charset=latin1, text/html"),
    ),
    given(
        "gzip and Latin-1",
        reply(gzip.compress(b"\xe9"), "Content-Encoding: gzip", "Content-Type: a/b;charset=l1"),
        Response("é", "a/b;charset=l1"),
    ),
]

CASES = [*URLS, *REQUESTS, *REDIRECTS, *REPLIES, *CODINGS, *CHARSETS]

# For a limit of two seconds. Each late reply would be whole after ten, which leaves room for a loaded machine.
LATE = [
    given("silence", [PAUSE] * 200 + [OK], BROKEN),
    given("a slow body", [head(200), *[b"a", PAUSE] * 200, CLOSE], BROKEN),
    given("endless hints", [*[head(103), PAUSE] * 200, OK], BROKEN),
    given("in time", OK, Response("ok")),
]
