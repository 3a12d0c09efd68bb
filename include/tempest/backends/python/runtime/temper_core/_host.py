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
    headers: str
    content: bytes

    @property
    def body(self) -> str | None:
        try:
            return self.content.decode()
        except UnicodeDecodeError:
            return None

    @property
    def latin1(self) -> str:
        return self.content.decode("latin-1")


def http_send(
    url: str, method: str, body: str | None, mime_type: str | None, milliseconds: int
) -> TemperFuture[HttpReply]:
    # Loading urllib would slow the start of every program.
    from ._http import exchange

    return in_background(lambda: HttpReply(*exchange(url, method, body, mime_type, milliseconds / 1000)))
