"""What the `__repr__` and `__hash__` of generated classes are made with."""

from contextvars import ContextVar
from math import isnan

_DEEPEST = 32
_being_described: ContextVar[tuple[int, ...]] = ContextVar("being_described", default=())


def describe(value: object, *properties: str) -> str:
    """`Name(x=1)`, or `Name(...)` for an object that holds itself or lies too deep."""
    name = type(value).__name__
    outer = _being_described.get()
    if id(value) in outer or len(outer) == _DEEPEST:
        return f"{name}(...)"
    token = _being_described.set((*outer, id(value)))
    try:
        return f"{name}({', '.join(f'{each}={getattr(value, each)!r}' for each in properties)})"
    finally:
        _being_described.reset(token)


def float_key(value: float | None) -> float | None:
    """Every NaN is equal to every other in Temper, so they must hash alike."""
    return None if value is None or isnan(value) else value
