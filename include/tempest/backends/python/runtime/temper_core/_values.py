"""What generated classes, closures and conversions are made with."""

from abc import ABCMeta
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

_T = TypeVar("_T")

UNSET: Any = None
"""Fills a variable that is assigned before it is read, where a type checker cannot see that."""

new_object: Callable[[type], Any] = object.__new__
"""Makes an object of a class without running its constructor."""


class _AbstractAttribute(Generic[_T]):
    """Makes its own class abstract. A subclass sees nothing here, so it may give an attribute or a property."""

    __isabstractmethod__ = True

    def __init__(self, getter: Callable[[Any], _T]) -> None:
        self._name = getter.__name__
        self.__doc__ = getter.__doc__

    def __get__(self, instance: object, owner: type) -> _T:
        raise AttributeError(f"{owner.__name__} must have the attribute {self._name!r}")

    if TYPE_CHECKING:

        def __set__(self, instance: object, value: _T) -> None: ...


# Only mypy takes this for true. Pyright lets both an attribute and a property override a member only if that is `Any`.
MYPY = False
if MYPY:
    abstract_attribute = _AbstractAttribute
else:
    abstract_attribute: Callable[[Callable[[Any], object]], Any] = _AbstractAttribute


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
