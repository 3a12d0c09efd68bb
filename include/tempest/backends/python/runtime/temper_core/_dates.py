# tempest:if dates
"""What std's dates need of the host."""

import datetime

from ._failures import Bubble


def date_of(year: int, month: int, day: int) -> datetime.date:
    try:
        return datetime.date(year, month, day)
    except ValueError as error:
        raise Bubble(str(error)) from None


def today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()
