# The last case of a sealed type is tested too, as a caller may pass anything.
# pyright: reportUnnecessaryIsInstance=false, reportUnnecessaryCast=false

from __future__ import annotations as _annotations

import typing as _typing
from abc import ABCMeta as _ABCMeta
from abc import abstractmethod as _abstractmethod
from collections.abc import MutableSequence as _MutableSequence
from typing import ClassVar as _ClassVar
from typing import Generic as _Generic
from typing import TypeAlias as _TypeAlias
from typing import TypeVar as _TypeVar

import temper_core as _temper

__all__ = ["Digits", "Holder", "Sign", "Token", "Tray", "spell"]

_T = _TypeVar("_T")


class _TokenBase(metaclass=_temper.ClosedMeta):
    """A piece of a sum."""

    __slots__ = ()


class Digits(_TokenBase):
    __slots__ = ("_value",)
    __match_args__ = ("value",)
    _value: int

    def __init__(self, value: int) -> None:
        if type(value) is not int or not -0x3FFFFFFF <= value <= 0x3FFFFFFF:
            value = _temper.admit(value, "value", "Int")
        self._value = value

    @property
    def value(self) -> int:
        return self._value

    def __repr__(self) -> str:
        return _temper.describe(self, "value")


class Sign(_TokenBase):
    __slots__ = ("_text",)
    __match_args__ = ("text",)
    _text: str
    plus: _ClassVar[Sign]
    """The sign of addition."""

    def __init__(self, text: str) -> None:
        if type(text) is not str:
            text = _temper.admit(text, "text", "String")
        self._text = text

    @staticmethod
    def new_unchecked(text: str) -> Sign:
        self: Sign = _temper.new_object(Sign)
        self._text = text
        return self

    @property
    def text(self) -> str:
        return self._text

    @staticmethod
    def of(negative: bool) -> Sign:
        if type(negative) is not bool:
            negative = _temper.admit(negative, "negative", "Boolean")
        return Sign.new_unchecked("-") if negative else Sign.plus

    def __repr__(self) -> str:
        return _temper.describe(self, "text")


class Holder(_Generic[_T], metaclass=_ABCMeta):
    """Something that holds items."""

    __slots__ = ()

    @_temper.abstract_attribute
    def size(self) -> int:
        raise NotImplementedError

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

    __slots__ = ("_items", "_room", "label_unchecked")
    _items: _MutableSequence[_T]
    _room: int
    label_unchecked: str

    def __init__(self, limit: int | None = None) -> None:
        if limit is not None and (type(limit) is not int or not -0x3FFFFFFF <= limit <= 0x3FFFFFFF):
            limit = _temper.admit(limit, "limit", "Int?")
        if limit is None:
            limit = 2
        self._items = []
        self._room = limit
        self.label_unchecked = "tray"

    @property
    def label(self) -> str:
        """What the tray is called."""
        return self.label_unchecked

    @label.setter
    def label(self, value: str, /) -> None:
        if type(value) is not str:
            value = _temper.admit(value, "label", "String")
        self.label_unchecked = value

    @property
    def size(self) -> int:
        return len(self._items)

    @property
    def limit(self) -> int:
        """The most items that the tray takes. It is never less than `size`."""
        return self._room

    @limit.setter
    def limit(self, wanted: int, /) -> None:
        if type(wanted) is not int or not -0x3FFFFFFF <= wanted <= 0x3FFFFFFF:
            wanted = _temper.admit(wanted, "wanted", "Int")
        self._room = max(wanted, self.size)

    def put(self, item: _T) -> None:
        if self._has_room():
            self._items.append(item)

    def _has_room(self) -> bool:
        return self.size < self._room

    def __repr__(self) -> str:
        return _temper.describe(self, "label", "size", "limit")


if _typing.TYPE_CHECKING:
    Token: _TypeAlias = Digits | Sign
    """A piece of a sum."""
else:
    Token = _TokenBase


def spell(token: Token) -> str:
    if not token:
        token = _temper.admit(token, "token", "Object")
    if isinstance(token, Digits):
        return str(token.value)
    elif isinstance(token, Sign):
        return token.text
    else:
        raise _temper.Panic("no case matched")


Sign.plus = Sign.new_unchecked("+")
