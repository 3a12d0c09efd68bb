from __future__ import annotations as _annotations

from collections.abc import Callable as _Callable
from collections.abc import Sequence as _Sequence
from typing import TypeVar as _TypeVar

import temper_core as _temper

__all__ = ["counter", "first_or", "rounds", "score", "share", "share_or_all", "target", "title"]

_T = _TypeVar("_T")
_console = _temper.LoggingConsole(__name__)


def score(points: int, bonus: int | None = None, limit: int | None = None) -> int:
    """Adds a round's points to a score.

    A `bonus` counts twice, and the result is at most `limit`.
    """
    if type(points) is not int or not -0x3FFFFFFF <= points <= 0x3FFFFFFF:
        points = _temper.admit(points, "points", "Int")
    if bonus is not None and (type(bonus) is not int or not -0x3FFFFFFF <= bonus <= 0x3FFFFFFF):
        bonus = _temper.admit(bonus, "bonus", "Int?")
    if limit is not None and (type(limit) is not int or not -0x3FFFFFFF <= limit <= 0x3FFFFFFF):
        limit = _temper.admit(limit, "limit", "Int?")
    global rounds, _last_score
    if bonus is None:
        bonus = 0
    if limit is None:
        limit = target
    rounds = _temper.int32(rounds + 1)
    total = min(_temper.int32(points + _twice(bonus)), limit)
    _last_score = total
    return total


def _twice(n: int, /) -> int:
    return _temper.int32(n * 2)


def title() -> str:
    last_score: int | None = _last_score
    return _temper.list_get(_titles, min(max(0 if last_score is None else last_score, 0), 2))


def first_or(items: _Sequence[_T], fallback: _T, passes: _Callable[[_T], bool]) -> _T:
    """The first item that passes the test, or `fallback`."""
    items = _temper.admit(items, "items", "List<Any>")
    if not callable(passes):
        passes = _temper.admit(passes, "passes", "Function")
    for item in items:
        if passes(item):
            return item
    return fallback


def counter(step: int) -> _Callable[[], int]:
    """A function that gives a greater number at each call."""
    if type(step) is not int or not -0x3FFFFFFF <= step <= 0x3FFFFFFF:
        step = _temper.admit(step, "step", "Int")
    count: int = _temper.opaque(0)

    def callback() -> int:
        nonlocal count
        count += step
        if count.bit_length() > 31:
            count = ((count + 2**31) & 0xFFFFFFFF) - 2**31
        return count

    return callback


def share(points: int, players: int) -> int:
    """Fails unless the points divide evenly.

    Raises:
        Bubble: if it fails
    """
    if type(points) is not int or not -0x3FFFFFFF <= points <= 0x3FFFFFFF:
        points = _temper.admit(points, "points", "Int")
    if type(players) is not int or not -0x3FFFFFFF <= players <= 0x3FFFFFFF:
        players = _temper.admit(players, "players", "Int")
    return _share_unchecked(points, players)


def _share_unchecked(points: int, players: int, /) -> int:
    def divides(divisor: int, /) -> bool:
        return (
            divisor > 0
            and ((points % divisor if points >= 0 else -(-points % divisor)) if divisor != 0 else 1)
                == 0
        )

    if not divides(players):
        raise _temper.Bubble
    return _temper.int32_div(points, players)


def share_or_all(points: int, players: int) -> int:
    if type(points) is not int or not -0x3FFFFFFF <= points <= 0x3FFFFFFF:
        points = _temper.admit(points, "points", "Int")
    if type(players) is not int or not -0x3FFFFFFF <= players <= 0x3FFFFFFF:
        players = _temper.admit(players, "players", "Int")
    try:
        return _share_unchecked(points, players)
    except _temper.bubbles():
        return points


target: int = 21
"""The score at which a game ends."""
rounds: int = 0
"""How many rounds have been scored."""
_titles: _Sequence[str] = ("none", "one", "many")
_last_score: int | None = None
_console.log(f"playing to {target}")
