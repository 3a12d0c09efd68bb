"""Strings, indexed by code point, and their builders, which are lists of pieces."""

import re
from collections.abc import Sequence

from ._failures import Bubble, out_of_bounds

_BLANKS = " \t\r\n"
_INTEGER = re.compile(r"([+-]?)([0-9A-Za-z]+)")
_FLOAT = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?|NaN|[+-]?Infinity")


def string_compare(left: str, right: str) -> int:
    return -1 if left < right else 1 if left > right else 0


def code_point_at(text: str, index: int) -> int:
    return ord(text[index]) if index < len(text) else out_of_bounds(text, index)


def string_next(text: str, index: int) -> int:
    return index + 1 if index < len(text) else len(text)


def string_prev(text: str, index: int) -> int:
    return index - 1 if 0 < index <= len(text) else string_step(text, index, -1)


def string_step(text: str, index: int, by: int) -> int:
    return max(min(min(index, len(text)) + by, len(text)), 0)


def count_between(text: str, begin: int, end: int) -> int:
    return end - begin if begin <= end <= len(text) else max(min(end, len(text)) - begin, 0)


def index_of(text: str, target: str, start: int) -> int:
    return text.find(target, start if target else min(start, len(text)))


def split(text: str, separator: str) -> Sequence[str]:
    return tuple(text.split(separator) if separator else text)


def _parse_integer(text: str, radix: int, bits: int) -> int:
    found = _INTEGER.fullmatch(text.strip(_BLANKS))
    if found and 2 <= radix <= 36:
        digits = found[2].lstrip("0")
        if len(digits) <= bits and int(max(digits.lower(), default="0"), 36) < radix:
            value = int(found[1] + (digits or "0"), radix)
            if -(1 << bits - 1) <= value < 1 << bits - 1:
                return value
    raise Bubble(f"not an Int{bits}")


def parse_int32(text: str, radix: int) -> int:
    if radix == 10 and len(text) < 10 and text.isdigit() and text.isascii():
        return int(text)
    return _parse_integer(text, radix, 32)


def parse_int64(text: str, radix: int) -> int:
    return _parse_integer(text, radix, 64)


def parse_float(text: str) -> float:
    if _FLOAT.fullmatch(text.strip(_BLANKS)):
        return float(text)
    raise Bubble("not a Float64")


def from_code_point(code: int) -> str:
    if 0 <= code < 0xD800 or 0xDFFF < code <= 0x10FFFF:
        return chr(code)
    raise Bubble("not a Unicode scalar value")


def from_code_points(codes: Sequence[int]) -> str:
    return "".join(map(from_code_point, codes))


def builder_end(pieces: list[str]) -> int:
    if len(pieces) != 1:
        pieces[:] = ["".join(pieces)]
    return len(pieces[0])
