"""Bubbles, which `orelse` catches, and panics, which it does not."""

import sys
from collections.abc import Callable, Sized
from typing import Any, NoReturn, TypeVar, cast

_Error = TypeVar("_Error", bound="Bubble")


class Bubble(RuntimeError):
    """A failure that the caller is expected to handle."""

    is_temper_failure = True
    """Lets other copies of the runtime, which have their own `Bubble`, recognise this one."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Python's own way would call the constructor with `args`, and lose the slots and the cause."""
        names = [name for kind in type(self).__mro__ for name in vars(kind).get("__slots__", ())]
        slots = {name: getattr(self, name) for name in names if hasattr(self, name)}
        return _rebuilt, (type(self), self.args), {**vars(self), **slots, "__cause__": self.__cause__}


new_error: Callable[..., Any] = RuntimeError.__new__
"""Makes an error of a class without running its constructor."""


def _rebuilt(kind: type[Bubble], arguments: tuple[object, ...]) -> object:
    return new_error(kind, *arguments)


class Panic(BaseException):
    """A fault in the program."""


def bubble() -> NoReturn:
    raise Bubble


def bubbles() -> tuple[type[Exception], ...]:
    """For an `except` clause: the class of the exception in hand, if that is a `Bubble` of any copy of the runtime."""
    raised: Any = type(sys.exception())
    return (raised,) if hasattr(raised, "is_temper_failure") else ()


def cause_of(error: _Error) -> _Error | None:
    """Only an error that says why counts. Each such class is below one that has `cause`."""
    return cast("_Error", error.__cause__) if hasattr(error.__cause__, "cause") else None


def set_cause(error: Bubble, cause: Bubble) -> None:
    error.__cause__ = cause


def out_of_bounds(items: Sized, index: int) -> NoReturn:
    raise Panic(f"index {index} out of bounds for length {len(items)}")


def write_only(name: str) -> NoReturn:
    raise AttributeError(f"property {name!r} has no getter")
