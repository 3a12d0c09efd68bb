"""Numbers and their operators, and the text of scalars. An Int32 is a plain `int`."""

import math
import operator
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

LARGEST_EXACT = 2**53 - 1
BLANKS = " \t\r\n"


class Bubble(Exception):
    """The failure that `orelse` catches."""


class Int64(int):
    """Tells the wider integers from the others."""


def int32(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


def int64(number: int) -> Int64:
    return Int64((number + 2**63) % 2**64 - 2**63)


def like(sample: Any, number: Any) -> Any:
    """The number, wrapped to the type of the sample."""
    if isinstance(sample, float):
        return number
    return int64(number) if isinstance(sample, Int64) else int32(number)


def bits_of(number: int) -> int:
    return 64 if isinstance(number, Int64) else 32


def required(condition: bool, value: Any) -> Any:
    if not condition:
        raise Bubble
    return value


def quotient(left: Any, right: Any) -> Any:
    required(right != 0, right)
    if isinstance(left, float):
        return left / right
    size = abs(left) // abs(right)
    return size if (left < 0) == (right < 0) else -size


def remainder(left: Any, right: Any) -> Any:
    required(right != 0, right)
    if isinstance(left, float):
        return math.nan if math.isinf(left) else math.fmod(left, right)
    return left - quotient(left, right) * right


def rank(value: Any) -> Any:
    """A key for the total order, in which -0.0 is below 0.0 and NaN is above everything."""
    if not isinstance(value, float):
        return value
    return (1, 0.0, 0.0) if math.isnan(value) else (0, value, math.copysign(1.0, value))


def order(left: Any, right: Any) -> int:
    return int(rank(left) > rank(right)) - int(rank(left) < rank(right))


def equal(left: Any, right: Any) -> bool:
    """Scalars are equal by value. Functions and instances are equal to themselves alone."""
    if isinstance(left, int | float | str) and type(left) is type(right):
        return order(left, right) == 0
    return left is right


ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": quotient,
    "%": remainder,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": lambda left, count: left << count % bits_of(left),
    ">>": lambda left, count: left >> count % bits_of(left),
    ">>>": lambda left, count: left % 2 ** bits_of(left) >> count % bits_of(left),
}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": equal,
    "!=": lambda left, right: not equal(left, right),
    "<=>": order,
    "<": lambda left, right: order(left, right) < 0,
    "<=": lambda left, right: order(left, right) <= 0,
    ">": lambda left, right: order(left, right) > 0,
    ">=": lambda left, right: order(left, right) >= 0,
}
PREFIXES: dict[str, Callable[[Any], Any]] = {
    "-": lambda value: like(value, -value),
    "~": lambda value: like(value, ~value),
    "!": operator.not_,
}


def operate(sign: str, left: Any, right: Any) -> Any:
    if sign in COMPARISONS:
        return COMPARISONS[sign](left, right)
    return like(left, ARITHMETIC[sign](left, right))


def extreme(choose: Callable[..., Any], left: Any, right: Any) -> Any:
    """`min` or `max`. Either gives NaN if a side is NaN."""
    return math.nan if math.isnan(left) or math.isnan(right) else choose(left, right, key=rank)


def nearest(number: float) -> int:
    """Ties go upward."""
    return math.floor(Fraction(number) + Fraction(1, 2))


def whole(rounding: Callable[[float], int], number: float) -> float:
    """A zero result keeps the number's sign."""
    return math.copysign(rounding(number), number) if math.isfinite(number) else number


def saturated(number: float, bits: int) -> int:
    if math.isnan(number):
        return 0
    limit: int = 2 ** (bits - 1)
    return int(max(-limit, min(limit - 1, number)))


def integer_text(number: int, radix: int = 10) -> str:
    return format(number, {10: "d", 16: "x"}[radix])


def float_text(number: float) -> str:
    """The fewest digits that read back exactly, which are those of Python's `repr`."""
    if not math.isfinite(number):
        return {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}[repr(number)]
    if number == 0 or 1e-3 <= abs(number) < 1e7:
        return repr(number)
    digits, exponent = format(Decimal(repr(number)).normalize(), "e").split("e")
    return f"{digits}{'' if '.' in digits else '.0'}e{exponent}"


def parsed_integer(text: str, bits: int) -> int:
    required(bool(re.fullmatch("[-+]?[0-9]+", text.strip(BLANKS))), text)
    required(-(2 ** (bits - 1)) <= int(text) < 2 ** (bits - 1), text)
    return int(text)


def parsed_float(text: str) -> float:
    grammar = r"NaN|-?Infinity|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?"
    return float(required(bool(re.fullmatch(grammar, text.strip(BLANKS))), text))
