"""Temper's view of Python's own generators."""

from collections.abc import Callable, Generator
from typing import Generic, TypeVar
from weakref import WeakSet

_T = TypeVar("_T")

# Python cannot close a generator that is running, so the step that is under way closes it afterwards.
_closing: WeakSet[Generator[object, None, None]] = WeakSet()


class GeneratorResult(Generic[_T]):
    """What one step of a generator gives."""

    __slots__ = ()


class ValueResult(GeneratorResult[_T]):
    """The generator yielded `value`."""

    __slots__ = ("value",)

    def __init__(self, value: _T) -> None:
        self.value = value


class DoneResult(GeneratorResult[_T]):
    """The generator has no more to give."""

    __slots__ = ()


def generator_of(step: Callable[[], GeneratorResult[_T]]) -> Generator[_T, None, None]:
    while isinstance(result := step(), ValueResult):
        yield result.value


def generator_next(generator: Generator[_T, None, None]) -> GeneratorResult[_T]:
    if getattr(generator, "gi_running", False):
        return DoneResult()
    for value in generator:
        if _closing and generator in _closing:
            generator.close()
        return ValueResult(value)
    return DoneResult()


def generator_done(generator: Generator[object, None, None]) -> bool:
    return getattr(generator, "gi_frame", True) is None or generator in _closing


def generator_close(generator: Generator[object, None, None]) -> None:
    if getattr(generator, "gi_running", False):
        _closing.add(generator)
    else:
        generator.close()
