"""The built-in types and their members. Null and void are `None`, a list is a `list`, and a map is a `dict`."""

import functools
import inspect
import math
from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Any

from model import scalars
from model.scalars import LARGEST_EXACT, Bubble, Int64, required

# Running code. It pauses with the value of a `yield`, or with the promise of an `await`.
Running = Generator[Any, None, Any]
Members = dict[str, Callable[..., Any]]


class Index(int):
    """A StringIndex, in code points."""


@dataclass
class Pair:
    key: Any
    value: Any


@dataclass
class ValueResult:
    value: Any


@dataclass
class StringBuilder:
    pieces: list[str] = field(default_factory=list)


@dataclass
class Coroutine:
    body: Running

    def advance(self) -> ValueResult | None:
        """None stands for a DoneResult, which is also the answer of a generator that is already running."""
        if inspect.getgeneratorstate(self.body) == inspect.GEN_RUNNING:
            return None
        try:
            return ValueResult(next(self.body))
        except StopIteration:
            return None


@dataclass
class Promise:
    """Is also its own builder."""

    runnable: deque[Coroutine]
    waiting: list[Coroutine] = field(default_factory=list)
    is_settled: bool = False
    result: ValueResult | None = None

    def settle(self, result: ValueResult | None) -> None:
        if not self.is_settled:
            self.is_settled = True
            self.result = result
            self.runnable.extend(self.waiting)

    def wake(self, block: Coroutine) -> None:
        """Queues the block once the promise is settled."""
        (self.runnable if self.is_settled else self.waiting).append(block)


@dataclass
class Builtin:
    """A built-in type or object, as far as its name can be used."""

    members: dict[str, Any] = field(default_factory=dict)
    make: Callable[..., Any] = NotImplemented
    instances: type = NotImplemented


def bubble() -> None:
    raise Bubble


def clamped(number: int, limit: int) -> int:
    return max(0, min(limit, number))


def stably_sorted(items: list[Any], compare: Callable[[Any, Any], int]) -> list[Any]:
    """Python's sort asks only whether a later item is less than an earlier one."""

    def is_less(later: Any, earlier: Any) -> int:
        return -1 if compare(earlier, later) > 0 else 0

    return sorted(items, key=functools.cmp_to_key(is_less))


def spliced(items: list[Any], index: int, count: int, others: list[Any]) -> list[Any]:
    start = clamped(index, len(items))
    span = slice(start, start + max(0, count))
    removed = items[span]
    items[span] = others
    return removed


def is_scalar_value(code: int) -> bool:
    return 0 <= code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF


INTEGER: Members = {
    "min": min,
    "max": max,
    "toString": scalars.integer_text,
}

METHODS: dict[type, Members] = {
    bool: {"toString": lambda value: str(value).lower()},
    int: INTEGER | {"toInt64": Int64, "toFloat64": float},
    Int64: INTEGER
    | {
        "toInt32": lambda number: required(scalars.int32(number) == number, int(number)),
        "toInt32Unsafe": scalars.int32,
        "toFloat64": lambda number: required(abs(number) <= LARGEST_EXACT, float(number)),
        "toFloat64Unsafe": float,
    },
    float: {
        "min": functools.partial(scalars.extreme, min),
        "max": functools.partial(scalars.extreme, max),
        "abs": abs,
        "floor": functools.partial(scalars.whole, math.floor),
        "ceil": functools.partial(scalars.whole, math.ceil),
        "round": functools.partial(scalars.whole, scalars.nearest),
        "sign": lambda number: math.copysign(1.0, number) if abs(number) > 0 else number,
        "sqrt": lambda number: math.nan if number < 0 else math.sqrt(number),
        "toInt32": lambda number: int(required(-(2**31) - 1 < number < 2**31, number)),
        "toInt64": lambda number: Int64(required(abs(number) <= LARGEST_EXACT, number)),
        "toInt32Unsafe": lambda number: scalars.saturated(number, 32),
        "toInt64Unsafe": lambda number: Int64(scalars.saturated(number, 64)),
        "toString": scalars.float_text,
    },
    str: {
        "get": lambda text, at: ord(text[at]),
        "hasIndex": lambda text, at: at < len(text),
        "next": lambda text, at: Index(clamped(at + 1, len(text))),
        "prev": lambda text, at: Index(clamped(at - 1, len(text))),
        "step": lambda text, at, by: Index(clamped(at + by, len(text))),
        "countBetween": lambda text, begin, end: len(text[begin:end]),
        "slice": lambda text, begin, end: text[begin:end],
        "indexOf": lambda text, target: Index(text.index(target)) if target in text else None,
        "toInt32": lambda text: scalars.parsed_integer(text, 32),
        "toInt64": lambda text: Int64(scalars.parsed_integer(text, 64)),
        "toFloat64": scalars.parsed_float,
        "toString": str,
    },
    StringBuilder: {
        "append": lambda builder, text: builder.pieces.append(text),
        "toString": lambda builder: "".join(builder.pieces),
    },
    list: {
        "get": list.__getitem__,
        "getOr": lambda items, index, fallback: items[index] if 0 <= index < len(items) else fallback,
        "slice": lambda items, begin, end: items[max(0, begin) : max(0, end)],
        "toList": list,
        "toListBuilder": list,
        "map": lambda items, change: [change(each) for each in list(items)],
        "filter": lambda items, wanted: [each for each in list(items) if wanted(each)],
        "reduceFrom": lambda items, start, step: functools.reduce(step, list(items), start),
        "join": lambda items, separator, spell: separator.join(map(spell, list(items))),
        "sorted": stably_sorted,
        "sort": lambda items, compare: items.__setitem__(slice(None), stably_sorted(items, compare)),
        "add": lambda items, item, at=None: items.insert(len(items) if at is None else at, item),
        "addAll": list.extend,
        "set": list.__setitem__,
        "removeLast": list.pop,
        "reverse": list.reverse,
        "splice": spliced,
    },
    dict: {
        "has": dict.__contains__,
        "get": lambda entries, key: entries[required(key in entries, key)],
        "getOr": dict.get,
        "set": dict.__setitem__,
        "remove": lambda entries, key: entries.pop(required(key in entries, key)),
        "keys": list,
        "values": lambda entries: list(entries.values()),
    },
    deque: {"add": deque.append, "removeFirst": deque.popleft},
    Coroutine: {"next": Coroutine.advance, "nextSafe": Coroutine.advance},
    Promise: {
        "complete": lambda promise, value: promise.settle(ValueResult(value)),
        "breakPromise": lambda promise: promise.settle(None),
    },
}

SIZED: Members = {"length": len, "isEmpty": lambda items: not items}

PROPERTIES: dict[type, Members] = {
    int: {"signum": lambda number: scalars.order(number, 0)},
    str: {"isEmpty": SIZED["isEmpty"], "end": lambda text: Index(len(text))},
    list: SIZED,
    dict: SIZED,
    deque: SIZED,
    Pair: {"key": lambda pair: pair.key, "value": lambda pair: pair.value},
    ValueResult: {"value": lambda result: result.value},
    Promise: {"promise": lambda promise: promise},
}


def member_of(value: Any, name: str) -> Any:
    """A property's value, or a method bound to the value."""
    if name in PROPERTIES.get(type(value), {}):
        return PROPERTIES[type(value)][name](value)
    return functools.partial(METHODS[type(value)][name], value)


def builtins(lines: list[str], runnable: deque[Coroutine]) -> dict[str, Any]:
    """The names that every module sees. `console` adds to `lines`, and async blocks join `runnable`."""
    return {
        "true": True,
        "false": False,
        "null": None,
        "void": None,
        "NaN": math.nan,
        "Infinity": math.inf,
        "bubble": bubble,
        "async": lambda make: runnable.append(make()),
        "console": Builtin({"log": lines.append}),
        "String": Builtin(
            {"begin": Index(0), "fromCodePoint": lambda code: chr(required(is_scalar_value(code), code))}, instances=str
        ),
        "List": Builtin({"of": lambda *items: list(items)}, instances=list),
        "ListBuilder": Builtin(make=list, instances=list),
        "MapBuilder": Builtin(make=dict, instances=dict),
        "Deque": Builtin(make=deque, instances=deque),
        "Pair": Builtin(make=Pair, instances=Pair),
        "StringBuilder": Builtin(make=StringBuilder, instances=StringBuilder),
        "PromiseBuilder": Builtin(make=lambda: Promise(runnable), instances=Promise),
        "StringIndex": Builtin(instances=Index),
        "ValueResult": Builtin(instances=ValueResult),
    }
