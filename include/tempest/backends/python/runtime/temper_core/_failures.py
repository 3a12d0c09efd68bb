"""Bubbles, which `orelse` catches, and panics, which it does not."""

import sys
from collections.abc import Sized
from typing import NoReturn, TypeVar, cast

_Error = TypeVar("_Error", bound="Bubble")


class Bubble(RuntimeError):
    """A failure that the caller is expected to handle."""


class Panic(BaseException):
    """A fault in the program."""


def bubble() -> NoReturn:
    raise Bubble


def bubbles() -> tuple[type[Exception], ...]:
    """For an `except` clause: any `Exception`, unless the stack or the memory has run out."""
    return () if isinstance(sys.exception(), (RecursionError, MemoryError)) else (Exception,)


def cause_of(error: _Error) -> _Error | None:
    """Only an error that says why counts. Each such class is below one that has `cause`."""
    return cast("_Error", error.__cause__) if hasattr(error.__cause__, "cause") else None


def set_cause(error: Bubble, cause: Bubble) -> None:
    error.__cause__ = cause


def out_of_bounds(items: Sized, index: int) -> NoReturn:
    raise Panic(f"index {index} out of bounds for length {len(items)}")


def write_only(name: str) -> NoReturn:
    raise AttributeError(f"property {name!r} has no getter")
