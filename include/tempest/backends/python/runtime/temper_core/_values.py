"""What generated classes, closures and conversions are made with."""

from abc import ABCMeta
from typing import Any, Generic, TypeVar

_T = TypeVar("_T")

UNSET: Any = None
"""Fills a variable that is assigned before it is read, where a type checker cannot see that."""


class ClosedMeta(ABCMeta):
    """For an interface that only its own library implements. Without virtual subclasses, `isinstance` is fast."""

    __instancecheck__ = type.__instancecheck__
    __subclasscheck__ = type.__subclasscheck__


class Cell(Generic[_T]):
    """A variable that one turn of a loop shares with its closures."""

    __slots__ = ("value",)
    value: _T


def cell(value: _T) -> Cell[_T]:
    made: Cell[_T] = Cell()
    made.value = value
    return made


def opaque(value: object) -> Any:
    """A variable's first value, hidden so that a type checker keeps to the declared type."""
    return value


def non_null(value: _T | None) -> _T:
    assert value is not None
    return value


def boolean_text(value: bool) -> str:
    return "true" if value else "false"
