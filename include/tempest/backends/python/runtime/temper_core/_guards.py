"""Checks what callers pass to a library, and copies the lists and maps that it keeps."""

import marshal
import struct
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from numbers import Integral, Real
from types import MappingProxyType
from typing import Any, TypeVar

_T = TypeVar("_T")
_Items = list[Any] | tuple[Any, ...]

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


class _Guard:
    """`check` takes a value and its name. It raises, or gives the value in the form that generated code expects.

    `are_right` is a quick test that `check` would leave every item as it is. It may say no of right ones.
    """

    __slots__ = ("are_right", "check")

    def __init__(
        self, check: Callable[[Any, str], Any], are_right: Callable[[_Items], bool] = lambda items: not items
    ) -> None:
        self.check = check
        self.are_right = are_right


def _wrong(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {'None' if value is None else type(value).__name__}")


def _have_class(items: _Items, wanted: type) -> bool:
    return set(map(type, items)) <= {wanted}


def _have_tag(items: _Items, tag: bytes, size: int) -> bool:
    """Whether `marshal` writes each item as this tag and `size` bytes. It tests class and range in one pass."""
    try:
        written = marshal.dumps(items, 2)
    except ValueError:
        return False
    # The list's own tag and its length take five bytes.
    return written[5 :: size + 1] == tag * len(items)


def _are_strings(items: _Items) -> bool:
    try:
        "".join(items)
    except TypeError:
        return False
    return True


def _integer_guard(code: str) -> _Guard:
    size = 1 << 8 * struct.calcsize("<" + code)
    least = -size // 2 if code.islower() else 0
    most = least + size - 1

    def check(value: object, name: str) -> int:
        if not isinstance(value, (int, Integral)):
            raise _wrong(name, "an int", value)
        number = int(value)
        if not least <= number <= most:
            raise OverflowError(f"{name} must be from {least} to {most}")
        return number

    def are_right(items: _Items) -> bool:
        if code in "iq" and _have_tag(items, b"i", 4):
            return True
        try:
            struct.pack(f"<{len(items)}{code}", *items)
        except (struct.error, TypeError):
            return False
        return _have_class(items, int)

    return _Guard(check, are_right)


def _class_guard(wanted: type, are_right: Callable[[_Items], bool]) -> _Guard:
    def check(value: object, name: str) -> object:
        if not isinstance(value, wanted):
            raise _wrong(name, f"a {wanted.__name__}", value)
        return value

    return _Guard(check, are_right)


def _check_float(value: object, name: str) -> float:
    if not isinstance(value, (float, int, Real)):
        raise _wrong(name, "a float", value)
    try:
        return float(value)
    except OverflowError:
        raise OverflowError(f"{name} is too large for a float") from None


def _check_bytes(value: Any, name: str) -> bytes:
    given: bytes = value
    if not isinstance(value, (bytes, bytearray, memoryview)):
        raise _wrong(name, "bytes", given)
    return bytes(given)


def _check_function(value: object, name: str) -> object:
    if not callable(value):
        raise _wrong(name, "callable", value)
    return value


def _check_object(value: object, name: str) -> object:
    if value is None:
        raise TypeError(f"{name} must not be None")
    return value


_FLOAT = _Guard(_check_float, lambda items: _have_tag(items, b"g", 8))
_SIMPLE_GUARDS = {
    "Any": _Guard(lambda value, _: value, lambda _: True),
    "Boolean": _class_guard(bool, lambda items: _have_class(items, bool)),
    "Bytes": _Guard(_check_bytes, lambda items: _have_class(items, bytes)),
    "Float32": _FLOAT,
    "Float64": _FLOAT,
    "Function": _Guard(_check_function),
    "Object": _Guard(_check_object, lambda items: type(None) not in set(map(type, items))),
    "String": _class_guard(str, _are_strings),
}


def _checked_items(items: _Items, item: _Guard, name: str) -> _Items:
    return tuple([item.check(each, name) for each in items])


def _sequence_guard(item: _Guard, copies: bool) -> _Guard:
    are_right = item.are_right

    def check(value: Any, name: str) -> object:
        items: _Items = value
        kind: object = value.__class__
        if kind is not list and kind is not tuple:
            if isinstance(value, (str, bytes)) or not isinstance(value, Sequence):
                raise _wrong(name, "a sequence", items)
            items = tuple(items)
        if not are_right(items):
            return _checked_items(items, item, f"an item of {name}")
        return tuple(items) if copies else items

    return _Guard(check)


def _mapping_guard(key: _Guard, item: _Guard, copies: bool) -> _Guard:
    def check(value: Any, name: str) -> object:
        entries: Mapping[object, object] = value
        kind: object = value.__class__
        is_usual = kind is dict or kind is MappingProxyType
        if not is_usual and not isinstance(value, Mapping):
            raise _wrong(name, "a mapping", entries)
        if is_usual and _are_all_right(key, entries.keys()) and _are_all_right(item, entries.values()):
            return MappingProxyType(dict(entries)) if copies else entries
        key_name, value_name = f"a key of {name}", f"a value of {name}"
        return MappingProxyType({key.check(k, key_name): item.check(v, value_name) for k, v in entries.items()})

    return _Guard(check)


def _are_all_right(guard: _Guard, items: Iterable[object]) -> bool:
    """A guard that takes anything looks at no item, so that its cost does not grow with the map."""
    return guard is _SIMPLE_GUARDS["Any"] or guard.are_right(tuple(items))


def _nullable_guard(present: _Guard) -> _Guard:
    return _Guard(lambda value, name: None if value is None else present.check(value, name), present.are_right)


@cache
def _guard_for(expected: str, copies: bool) -> _Guard:
    """`expected` is a type such as `Map<String, List<Int?>>`."""
    if expected.endswith("?"):
        return _nullable_guard(_guard_for(expected[:-1], copies))
    word, _, inner = expected.removesuffix(">").partition("<")
    if word in ("List", "Listed"):
        return _sequence_guard(_guard_for(inner, copies), copies)
    if word in ("Map", "Mapped"):
        key, _, item = inner.partition(", ")
        return _mapping_guard(_guard_for(key, False), _guard_for(item, copies), copies)
    return _integer_guard(_INTEGERS[word]) if word in _INTEGERS else _SIMPLE_GUARDS[word]


def _is_own(value: object) -> bool:
    return type(value) in (tuple, MappingProxyType)


def admit(value: _T, name: str, expected: str, *, trusting: bool = False) -> _T:
    """The value as generated code expects it. `trusting` skips a list or map of the form that such code makes."""
    right: _T = value if trusting and _is_own(value) else _guard_for(expected, False).check(value, name)
    return right


def own(value: _T, name: str, expected: str, *, trusting: bool = False) -> _T:
    """Like `admit`, for a list or map that the caller must not be able to change afterwards."""
    right: _T = value if trusting and _is_own(value) else _guard_for(expected, True).check(value, name)
    return right
