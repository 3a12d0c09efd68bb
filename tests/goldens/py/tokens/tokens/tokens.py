from __future__ import annotations as _annotations

from abc import ABCMeta as _ABCMeta
from abc import abstractmethod as _abstractmethod
from collections.abc import MutableSequence as _MutableSequence
from typing import ClassVar as _ClassVar
from typing import Generic as _Generic
from typing import TypeVar as _TypeVar

import temper_core as _temper

__all__ = ["Digits", "Holder", "Sign", "Token", "Tray", "spell"]

_T = _TypeVar("_T")


class Token(metaclass=_temper.ClosedMeta):
    """A piece of a sum."""

    __slots__ = ()


class Digits(Token):
    __slots__ = ("_value",)
    _value: int

    def __init__(self, value: int) -> None:
        self._value = value

    @property
    def value(self) -> int:
        return self._value


class Sign(Token):
    __slots__ = ("_text",)
    _text: str
    plus: _ClassVar[Sign]
    """The sign of addition."""

    def __init__(self, text: str) -> None:
        self._text = text

    @property
    def text(self) -> str:
        return self._text

    @staticmethod
    def of(negative: bool, /) -> Sign:
        return Sign("-") if negative else Sign.plus


class Holder(_Generic[_T], metaclass=_ABCMeta):
    """Something that holds items."""

    __slots__ = ()

    @property
    @_abstractmethod
    def size(self) -> int:
        ...

    @property
    def is_empty(self) -> bool:
        return self.size == 0

    @_abstractmethod
    def put(self, item: _T, /) -> None:
        ...

    def put_both(self, first: _T, second: _T, /) -> None:
        self.put(first)
        self.put(second)


class Tray(Holder[_T], _Generic[_T]):
    """Holds items up to a limit, and drops the rest."""

    __slots__ = ("_items", "_room", "label")
    _items: _MutableSequence[_T]
    _room: int
    label: str
    """What the tray is called."""

    def __init__(self, limit: int | None = None) -> None:
        if limit is None:
            limit = 2
        self._items = []
        self._room = limit
        self.label = "tray"

    @property
    def size(self) -> int:
        return len(self._items)

    @property
    def limit(self) -> int:
        """The most items that the tray takes. It is never less than `size`."""
        return self._room

    @limit.setter
    def limit(self, wanted: int, /) -> None:
        self._room = max(wanted, self.size)

    def put(self, item: _T, /) -> None:
        if self._has_room():
            self._items.append(item)

    def _has_room(self) -> bool:
        return self.size < self._room


def spell(token: Token, /) -> str:
    if isinstance(token, Digits):
        return str(token.value)
    elif isinstance(token, Sign):
        return token.text
    else:
        raise _temper.Panic("no case matched")


Sign.plus = Sign("+")
