# tempest:if generators
"""Temper's view of Python's own generators."""

from collections.abc import Callable, Generator, Iterator
from typing import Generic, TypeVar

_T = TypeVar("_T")

# Python cannot close a generator that is running, so the step that is under way closes it afterwards.
_closing: set[Generator[object, None, None]] = set()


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


def values_of(generator: Generator[_T, None, None]) -> Iterator[_T]:
    """Its values from here on. A generator that is running has none for its own code."""
    try:
        for value in generator:
            if _closing:
                _finish_closing(generator)
            yield value
    except ValueError:
        if not getattr(generator, "gi_running", False):
            raise
    finally:
        if _closing:
            _finish_closing(generator)


def generator_next(generator: Generator[_T, None, None]) -> GeneratorResult[_T]:
    if getattr(generator, "gi_running", False):
        return DoneResult()
    try:
        for value in generator:
            return ValueResult(value)
        return DoneResult()
    finally:
        if _closing:
            _finish_closing(generator)


def _finish_closing(generator: Generator[object, None, None]) -> None:
    if generator in _closing and not getattr(generator, "gi_running", False):
        _closing.remove(generator)
        generator.close()


def generator_done(generator: Generator[object, None, None]) -> bool:
    return getattr(generator, "gi_frame", True) is None or generator in _closing


def generator_close(generator: Generator[object, None, None]) -> None:
    if getattr(generator, "gi_running", False):
        _closing.add(generator)
    else:
        generator.close()
