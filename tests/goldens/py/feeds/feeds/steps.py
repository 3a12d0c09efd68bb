from __future__ import annotations as _annotations

from collections.abc import Callable as _Callable
from collections.abc import Generator as _Generator

import temper_core as _temper

__all__ = ["countdown"]


def _start(make: _Callable[[], _Generator[int, None, None]], /) -> _Generator[int, None, None]:
    return make()


def countdown(first: int) -> _Generator[int, None, None]:
    """The numbers from `first` down to 1."""
    if type(first) is not int or not -0x3FFFFFFF <= first <= 0x3FFFFFFF:
        first = _temper.admit(first, "first", "Int")
    return countdown_unchecked(first)


def countdown_unchecked(first: int, /) -> _Generator[int, None, None]:
    def callback() -> _Generator[int, None, None]:
        n = first
        while n > 0:
            yield n
            n -= 1

    return _start(callback)
