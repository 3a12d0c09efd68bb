# tempest:if net
"""What std/net needs of the host."""

from typing import NamedTuple

from ._turns import TemperFuture, in_background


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
