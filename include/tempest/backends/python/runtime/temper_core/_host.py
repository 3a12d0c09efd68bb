"""What std needs of its host: dates and HTTP."""

import datetime
from typing import NamedTuple

from ._failures import Bubble
from ._turns import TemperFuture, in_background


def date_of(year: int, month: int, day: int) -> datetime.date:
    try:
        return datetime.date(year, month, day)
    except ValueError as error:
        raise Bubble(str(error)) from None


def today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


class HttpReply(NamedTuple):
    status: int
    content_type: str | None
    body: str | None


def http_send(url: str, method: str, body: str | None, mime_type: str | None) -> TemperFuture[HttpReply]:
    return in_background(lambda: _fetch(url, method, body, mime_type))


def _fetch(url: str, method: str, body: str | None, mime_type: str | None) -> HttpReply:
    import urllib.error
    import urllib.request

    # The stock opener would also read files, and follow a redirect to FTP.
    opener = urllib.request.OpenerDirector()
    for handler in (
        urllib.request.ProxyHandler,
        urllib.request.UnknownHandler,
        urllib.request.HTTPHandler,
        urllib.request.HTTPSHandler,
        urllib.request.HTTPDefaultErrorHandler,
        urllib.request.HTTPRedirectHandler,
        urllib.request.HTTPErrorProcessor,
    ):
        opener.add_handler(handler())
    headers = {} if mime_type is None else {"Content-Type": mime_type}
    request = urllib.request.Request(url, None if body is None else body.encode(), headers, method=method)
    try:
        response = opener.open(request)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        try:
            text = response.read().decode()
        except UnicodeDecodeError:
            text = None
        return HttpReply(response.status or 0, response.headers.get("Content-Type"), text)
