from __future__ import annotations as _annotations

from collections.abc import Generator as _Generator

import temper_core as _temper

__all__ = ["Reading", "measure"]


class Reading:
    """A number and what it counts."""

    __slots__ = ("_amount", "_unit")
    _amount: int
    _unit: str

    def __init__(self, amount: int, unit: str) -> None:
        self._amount = amount
        self._unit = unit

    @property
    def amount(self) -> int:
        return self._amount

    @property
    def unit(self) -> str:
        return self._unit


def measure(amount: _temper.TemperFuture[int], unit: str, /) -> _temper.TemperFuture[Reading]:
    """Gives a reading once its amount is known, and breaks if that promise does."""
    result: _temper.TemperFuture[Reading] = _temper.TemperFuture()

    def callback() -> _Generator[tuple[()], None, None]:
        try:
            result.complete(Reading((yield from _temper.wait(amount)), unit))
        except _temper.bubbles():
            result.break_promise()

    _temper.async_start(callback)
    return result
