from __future__ import annotations as _annotations

import temper_core as _temper

from .later import Reading as _Reading
from .later import measure as _measure
from .steps import countdown as _countdown

__all__ = ["first_step"]


def first_step(from_: int, /) -> _temper.TemperFuture[_Reading]:
    """A reading of the first number of a countdown."""
    amount: _temper.TemperFuture[int] = _temper.TemperFuture()
    step: _temper.GeneratorResult[int] = _temper.generator_next(_countdown(from_))
    if isinstance(step, _temper.ValueResult):
        amount.complete(step.value)
    else:
        amount.break_promise()
    return _measure(amount, "steps")
