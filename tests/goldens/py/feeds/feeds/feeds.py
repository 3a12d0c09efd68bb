from __future__ import annotations as _annotations

import temper_core as _temper

from .later import Reading as _Reading
from .later import measure_unchecked as _measure_unchecked
from .steps import countdown_unchecked as _countdown_unchecked

__all__ = ["first_step"]


def first_step(from_: int) -> _temper.TemperFuture[_Reading]:
    """A reading of the first number of a countdown."""
    if type(from_) is not int or not -0x3FFFFFFF <= from_ <= 0x3FFFFFFF:
        from_ = _temper.admit(from_, "from_", "Int")
    amount: _temper.TemperFuture[int] = _temper.TemperFuture()
    step: _temper.GeneratorResult[int] = _temper.generator_next(_countdown_unchecked(from_))
    if isinstance(step, _temper.ValueResult):
        amount.complete(step.value)
    else:
        amount.break_promise()
    return _measure_unchecked(amount, "steps")
