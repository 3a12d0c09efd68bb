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
        if type(amount) is not int or not -0x3FFFFFFF <= amount <= 0x3FFFFFFF:
            amount = _temper.admit(amount, "amount", "Int")
        if type(unit) is not str:
            unit = _temper.admit(unit, "unit", "String")
        self._amount = amount
        self._unit = unit

    @staticmethod
    def new_unchecked(amount: int, unit: str) -> Reading:
        self: Reading = _temper.new_object(Reading)
        self._amount = amount
        self._unit = unit
        return self

    @property
    def amount(self) -> int:
        return self._amount

    @property
    def unit(self) -> str:
        return self._unit

    def __repr__(self) -> str:
        return _temper.describe(self, "amount", "unit")


def measure(amount: _temper.TemperFuture[int], unit: str) -> _temper.TemperFuture[Reading]:
    """Gives a reading once its amount is known, and breaks if that promise does."""
    if not amount:
        amount = _temper.admit(amount, "amount", "Object")
    if type(unit) is not str:
        unit = _temper.admit(unit, "unit", "String")
    return measure_unchecked(amount, unit)


def measure_unchecked(
    amount: _temper.TemperFuture[int],
    unit: str,
    /,
) -> _temper.TemperFuture[Reading]:
    result: _temper.TemperFuture[Reading] = _temper.TemperFuture()

    def callback() -> _Generator[tuple[()], None, None]:
        try:
            result.complete(Reading.new_unchecked((yield from _temper.wait(amount)), unit))
        except _temper.bubbles():
            result.break_promise()

    _temper.async_start(callback)
    return result
