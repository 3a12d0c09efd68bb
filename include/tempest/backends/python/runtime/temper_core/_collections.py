"""Lists, maps, queues and bit vectors. A callback sees the contents as they were when its walk began."""

import copyreg
from collections import deque
from collections.abc import Callable, Mapping, MutableSequence, Sequence, Sized
from functools import cmp_to_key, reduce
from itertools import starmap
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic, NoReturn, TypeVar, cast

from ._failures import Bubble, Panic, out_of_bounds
from ._integers import int32

_T = TypeVar("_T")
_K = TypeVar("_K")
_V = TypeVar("_V")
_K_co = TypeVar("_K_co", covariant=True)
_V_co = TypeVar("_V_co", covariant=True)


def list_get(items: Sequence[_T], index: int) -> _T:
    return items[index] if 0 <= index < len(items) else out_of_bounds(items, index)


def wrapped_index(items: Sized, unwrapped: int) -> int:
    index = int32(unwrapped)
    return index if 0 <= index < len(items) else out_of_bounds(items, index)


def list_get_or(items: Sequence[_T], index: int, fallback: _T) -> _T:
    return items[index] if 0 <= index < len(items) else fallback


def list_slice(items: Sequence[_T], begin: int, end: int) -> Sequence[_T]:
    return tuple(items[max(begin, 0) : max(end, 0)])


def list_map(items: Sequence[_T], transform: Callable[[_T], _V]) -> Sequence[_V]:
    return tuple(map(transform, tuple(items)))


def list_filter(items: Sequence[_T], predicate: Callable[[_T], bool]) -> Sequence[_T]:
    return tuple(filter(predicate, tuple(items)))


def list_reduce(items: Sequence[_T], accumulate: Callable[[_T, _T], _V]) -> _T | _V:
    # Both are one Temper type, but pyright may take `_T` to be just the literals in a tuple.
    return reduce(cast("Callable[[_T, _T], _T]", accumulate), tuple(items)) if items else out_of_bounds(items, 0)


def list_reduce_from(items: Sequence[_T], initial: _V, start: int, accumulate: Callable[[_V, _T], _V]) -> _V:
    return reduce(accumulate, items[start:], initial) if start >= 0 else out_of_bounds(items, start)


def list_join(items: Sequence[_T], separator: str, stringify: Callable[[_T], str]) -> str:
    return separator.join(map(stringify, tuple(items)))


def list_sorted(items: Sequence[_T], compare: Callable[[_T, _T], int]) -> Sequence[_T]:
    # Python asks whether a later item is below an earlier one. Temper asks whether the earlier is above the later.
    def turned(later: _T, earlier: _T) -> int:
        return -compare(earlier, later)

    return tuple(sorted(items, key=cmp_to_key(turned)))


def list_sorted_by(
    items: Sequence[_T], key: Callable[[_T], int | str], *, reverse: bool = False, subtracts: bool = False
) -> Sequence[_T]:
    """With `subtracts`, the order is that of the keys' differences, which wrap."""
    ordered = sorted(items, key=key, reverse=reverse)
    if subtracts and ordered and abs(int(key(ordered[-1])) - int(key(ordered[0]))) > 0x7FFF_FFFF:
        sign = -1 if reverse else 1
        return list_sorted(items, lambda left, right: int32(sign * (int(key(left)) - int(key(right)))))
    return tuple(ordered)


def list_sort_by(
    items: MutableSequence[_T], key: Callable[[_T], int | str], *, reverse: bool = False, subtracts: bool = False
) -> None:
    items[:] = list_sorted_by(items, key, reverse=reverse, subtracts=subtracts)


def list_set(items: MutableSequence[_T], index: int, value: _T) -> None:
    items[index if 0 <= index < len(items) else out_of_bounds(items, index)] = value


def list_insert(items: MutableSequence[_T], value: _T, index: int) -> None:
    items.insert(index if 0 <= index <= len(items) else out_of_bounds(items, index), value)


def list_insert_all(items: MutableSequence[_T], values: Sequence[_T], index: int) -> None:
    if not 0 <= index <= len(items):
        out_of_bounds(items, index)
    items[index:index] = tuple(values)


def list_remove_last(items: MutableSequence[_T]) -> _T:
    return items.pop() if items else out_of_bounds(items, -1)


def list_sort(items: MutableSequence[_T], compare: Callable[[_T, _T], int]) -> None:
    ordered = list_sorted(items, compare)
    if len(ordered) != len(items):
        raise Panic("list changed while sorting")
    items[:] = ordered


def list_splice(items: MutableSequence[_T], index: int, count: int, values: Sequence[_T]) -> Sequence[_T]:
    begin = max(index, 0)
    end = begin + max(count, 0)
    removed = tuple(items[begin:end])
    items[begin:end] = tuple(values)
    return removed


class Pair(Generic[_K_co, _V_co]):
    """A key and its value."""

    if TYPE_CHECKING:

        @property
        def key(self) -> _K_co: ...

        @property
        def value(self) -> _V_co: ...

    else:
        # Slots are read several times faster than properties, so it is `__setattr__` that keeps these fixed.
        __slots__ = ("key", "value")

    def __init__(self, key: _K_co, value: _V_co) -> None:
        _set_key(self, key)
        _set_value(self, value)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"cannot set {name!r} of a Pair")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"cannot delete {name!r} of a Pair")

    def __reduce__(self) -> tuple[object, tuple[object, object]]:
        return type(self), (self.key, self.value)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pair):
            return NotImplemented
        pair = cast("Pair[object, object]", other)
        return (self.key, self.value) == (pair.key, pair.value)

    def __hash__(self) -> int:
        return hash((self.key, self.value))

    def __repr__(self) -> str:
        return f"Pair({self.key!r}, {self.value!r})"


_set_key: Callable[[object, object], None] = vars(Pair)["key"].__set__
_set_value: Callable[[object, object], None] = vars(Pair)["value"].__set__


def map_of(entries: Sequence[Pair[_K, _V]]) -> MappingProxyType[_K, _V]:
    return MappingProxyType({entry.key: entry.value for entry in entries})


def _read_only(entries: dict[_K, _V]) -> MappingProxyType[_K, _V]:
    return MappingProxyType(entries)


def _reduce_map(entries: Mapping[object, object]) -> tuple[Callable[..., object], tuple[object]]:
    return _read_only, (dict(entries),)


# Without this, `pickle` and `copy.deepcopy` refuse a Map, and so every object that holds one.
copyreg.dispatch_table.setdefault(MappingProxyType, _reduce_map)


def map_has(entries: Mapping[_K, _V], key: _K) -> bool:
    return key in entries


def map_get(entries: Mapping[_K, _V], key: _K) -> _V:
    if key in entries:
        return entries[key]
    raise Bubble("no such key")


def map_remove(entries: dict[_K, _V], key: _K) -> _V:
    if key in entries:
        return entries.pop(key)
    raise Bubble("no such key")


def map_entries(entries: Mapping[_K, _V]) -> Sequence[Pair[_K, _V]]:
    return tuple([Pair(key, value) for key, value in entries.items()])


def map_to_list_with(entries: Mapping[_K, _V], combine: Callable[[_K, _V], _T]) -> Sequence[_T]:
    return tuple(starmap(combine, tuple(entries.items())))


def map_for_each(entries: Mapping[_K, _V], visit: Callable[[_K, _V], None]) -> None:
    for key, value in tuple(entries.items()):
        visit(key, value)


def remove_first(queue: deque[_T]) -> _T:
    return queue.popleft() if queue else out_of_bounds(queue, 0)


class BitVector:
    """A growable sequence of bits, each false until it is set."""

    __slots__ = ("_bytes",)

    def __init__(self, capacity: int = 0) -> None:
        self._bytes = bytearray(max(capacity, 0) >> 3)

    def get(self, index: int, /) -> bool:
        return 0 <= index >> 3 < len(self._bytes) and self._bytes[index >> 3] >> (index & 7) & 1 == 1

    def set(self, index: int, value: bool, /) -> None:
        if index < 0:
            out_of_bounds((), index)
        at = index >> 3
        if at >= len(self._bytes):
            if not value:
                return
            self._bytes.extend(bytes(at + 1 - len(self._bytes)))
        if value:
            self._bytes[at] |= 1 << (index & 7)
        else:
            self._bytes[at] &= ~(1 << (index & 7))
