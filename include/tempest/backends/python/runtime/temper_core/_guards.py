"""Checks what callers pass to a library, and copies the lists and maps that it keeps."""

import struct
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from numbers import Integral, Real
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

_T = TypeVar("_T")

# The format by which `struct` packs each type of integer.
_INTEGERS = {
    "Int": "i",
    "Int8": "b",
    "Int16": "h",
    "Int64": "q",
    "UInt8": "B",
    "UInt16": "H",
    "UInt32": "I",
    "UInt64": "Q",
}
_CLASSES: dict[str, type] = {"Boolean": bool, "Bytes": bytes, "Float32": float, "Float64": float, "String": str}


class _Expected(NamedTuple):
    word: str
    may_be_none: bool
    parts: "tuple[_Expected, ...]" = ()


@cache
def _parse(text: str) -> _Expected:
    """Reads a type such as `Map<String, List<Int?>>`."""
    may_be_none = text.endswith("?")
    word, _, inner = text.removesuffix("?").removesuffix(">").partition("<")
    parts = inner.split(", ", 1) if word.startswith("Map") else [inner]
    return _Expected(word, may_be_none or word == "Any", tuple(_parse(part) for part in parts if part))


def _wrong(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {'None' if value is None else type(value).__name__}")


def _integer(value: object, name: str, code: str) -> int:
    if not isinstance(value, Integral):
        raise _wrong(name, "an int", value)
    size = 1 << 8 * struct.calcsize("<" + code)
    least = -size // 2 if code.islower() else 0
    if not least <= int(value) < least + size:
        raise OverflowError(f"{name} must be from {least} to {least + size - 1}")
    return int(value)


def _are_right(items: Collection[object], expected: _Expected) -> bool:
    """A quick test that no item is wrong or needs converting. It may say no of right ones."""
    if expected.word == "Any":
        return True
    classes = set(map(type, items))
    if expected.word == "Object":
        return expected.may_be_none or type(None) not in classes
    if expected.word not in _INTEGERS:
        return classes <= {_CLASSES.get(expected.word)}
    try:
        struct.pack(f"<{len(items)}{_INTEGERS[expected.word]}", *items)
    except struct.error:
        return False
    return classes <= {int}


def _items(items: Collection[object], name: str, expected: _Expected, copies: bool) -> Collection[object]:
    if _are_right(items, expected):
        return items
    return [_checked(item, name, expected, copies) for item in items]


def _sequence(value: Any, name: str, expected: _Expected, copies: bool) -> object:
    items: Sequence[object] = value
    is_usual = type(items) in (list, tuple)
    if not is_usual and (isinstance(value, (str, bytes)) or not isinstance(value, Sequence)):
        raise _wrong(name, "a sequence", items)
    right = _items(items, f"an item of {name}", expected.parts[0], copies)
    return items if right is items and is_usual and not copies else tuple(right)


def _mapping(value: Any, name: str, expected: _Expected, copies: bool) -> object:
    entries: Mapping[object, object] = value
    if not isinstance(value, Mapping):
        raise _wrong(name, "a mapping", entries)
    keys, values = entries.keys(), entries.values()
    right_keys = _items(keys, f"a key of {name}", expected.parts[0], False)
    right_values = _items(values, f"a value of {name}", expected.parts[1], copies)
    if right_keys is keys and right_values is values and type(entries) in (dict, MappingProxyType) and not copies:
        return entries
    return MappingProxyType(dict(zip(right_keys, right_values, strict=True)))


_COLLECTIONS: dict[str, Callable[[Any, str, _Expected, bool], object]] = {
    "List": _sequence,
    "Listed": _sequence,
    "Map": _mapping,
    "Mapped": _mapping,
}


def _checked(value: Any, name: str, expected: _Expected, copies: bool) -> Any:
    word = expected.word
    if value is None and expected.may_be_none:
        return None
    if word in _COLLECTIONS:
        return _COLLECTIONS[word](value, name, expected, copies)
    if word in _INTEGERS:
        return _integer(value, name, _INTEGERS[word])
    wanted = _CLASSES.get(word)
    if wanted is float and isinstance(value, Real):
        return float(value)
    if wanted is bytes and isinstance(value, (bytearray, memoryview)):
        return bytes(value)
    if wanted is not None and not isinstance(value, wanted):
        raise _wrong(name, f"a {wanted.__name__}", value)
    if word == "Function" and not callable(value):
        raise _wrong(name, "callable", value)
    if value is None:
        raise TypeError(f"{name} must not be None")
    return value


def _is_own(value: object) -> bool:
    return type(value) in (tuple, MappingProxyType)


def admit(value: _T, name: str, expected: str, *, trusting: bool = False) -> _T:
    """The value as generated code expects it. `trusting` skips a list or map of the form that such code makes."""
    right: _T = value if trusting and _is_own(value) else _checked(value, name, _parse(expected), False)
    return right


def own(value: _T, name: str, expected: str, *, trusting: bool = False) -> _T:
    """Like `admit`, for a list or map that the caller must not be able to change afterwards."""
    right: _T = value if trusting and _is_own(value) else _checked(value, name, _parse(expected), True)
    return right
