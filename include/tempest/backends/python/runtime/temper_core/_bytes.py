# tempest:if bytes
"""Numbers and text in `bytes`, and in a `bytearray` that builds them."""

import math
import struct
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from ._bits import float_to_bits, float_to_bits32
from ._failures import Bubble, out_of_bounds

_Reader = Callable[[bytes, int], tuple[Any, ...]]
_IntReaders = tuple[Callable[[bytes, int], tuple[int, ...]], ...]
_FloatReaders = tuple[Callable[[bytes, int], tuple[float, ...]], ...]


def _readers(code: str) -> tuple[_Reader, ...]:
    """One for each byte order, with the big end second."""
    return struct.Struct("<" + code).unpack_from, struct.Struct(">" + code).unpack_from


def _writers(code: str) -> tuple[Callable[[float], bytes], ...]:
    return struct.Struct("<" + code).pack, struct.Struct(">" + code).pack


_READ_INT16: _IntReaders = _readers("H")
_READ_INT32: _IntReaders = _readers("i")
_READ_INT64: _IntReaders = _readers("q")
_READ_FLOAT32: _FloatReaders = _readers("f")
_READ_FLOAT64: _FloatReaders = _readers("d")
_WRITE_INT16, _WRITE_INT32, _WRITE_INT64, _WRITE_FLOAT32, _WRITE_FLOAT64 = map(_writers, "Hiqfd")


def _missing(data: bytes | bytearray, offset: int) -> NoReturn:
    """Panics at the first byte from `offset` on that is not there."""
    out_of_bounds(data, offset if offset < 0 else max(offset, len(data)))


def bytes_get(data: bytes, offset: int) -> int:
    if offset >= 0:
        try:
            return data[offset]
        except IndexError:
            pass
    _missing(data, offset)


def bytes_get16(data: bytes, offset: int, is_big_endian: bool) -> int:
    if offset >= 0:
        try:
            return _READ_INT16[is_big_endian](data, offset)[0]
        except struct.error:
            pass
    _missing(data, offset)


def bytes_get32(data: bytes, offset: int, is_big_endian: bool) -> int:
    if offset >= 0:
        try:
            return _READ_INT32[is_big_endian](data, offset)[0]
        except struct.error:
            pass
    _missing(data, offset)


def bytes_get64(data: bytes, offset: int, is_big_endian: bool) -> int:
    if offset >= 0:
        try:
            return _READ_INT64[is_big_endian](data, offset)[0]
        except struct.error:
            pass
    _missing(data, offset)


def bytes_get_float32(data: bytes, offset: int, is_big_endian: bool) -> float:
    if offset >= 0:
        try:
            return _READ_FLOAT32[is_big_endian](data, offset)[0]
        except struct.error:
            pass
    _missing(data, offset)


def bytes_get_float64(data: bytes, offset: int, is_big_endian: bool) -> float:
    if offset >= 0:
        try:
            return _READ_FLOAT64[is_big_endian](data, offset)[0]
        except struct.error:
            pass
    _missing(data, offset)


def bytes_slice(data: bytes, begin: int, end: int) -> bytes:
    return data[begin:end] if begin >= 0 and end >= 0 else data[: max(end, 0)]


def bytes_compare(left: bytes, right: bytes) -> int:
    return (left > right) - (left < right)


def bytes_to_string(data: bytes, begin: int, end: int) -> str:
    try:
        return (data[begin:end] if begin >= 0 and end >= 0 else data[: max(end, 0)]).decode()
    except UnicodeDecodeError:
        raise Bubble("not UTF-8") from None


def bytes_add16(out: bytearray, number: int, is_big_endian: bool) -> None:
    out += _WRITE_INT16[is_big_endian](number & 0xFFFF)


def bytes_add32(out: bytearray, number: int, is_big_endian: bool) -> None:
    out += _WRITE_INT32[is_big_endian](number)


def bytes_add64(out: bytearray, number: int, is_big_endian: bool) -> None:
    out += _WRITE_INT64[is_big_endian](number)


def bytes_add_float32(out: bytearray, number: float, is_big_endian: bool) -> None:
    if -1e38 < number < 1e38:
        out += _WRITE_FLOAT32[is_big_endian](number)
    else:
        bytes_add32(out, float_to_bits32(number), is_big_endian)


def bytes_add_float64(out: bytearray, number: float, is_big_endian: bool) -> None:
    if math.isnan(number):
        bytes_add64(out, float_to_bits(number), is_big_endian)
    else:
        out += _WRITE_FLOAT64[is_big_endian](number)


def pack_all(form: str, numbers: Sequence[int]) -> bytes:
    """The low bytes of each number. `form` is a byte order and a signed code of `struct`."""
    order, code = form[0], form[1]
    try:
        return struct.pack(f"{order}{len(numbers)}{code}", *numbers)
    except struct.error:
        mask = (1 << 8 * struct.calcsize(form)) - 1
        return struct.pack(f"{order}{len(numbers)}{code.upper()}", *[each & mask for each in numbers])


def bytes_set(out: bytearray, offset: int, number: int) -> None:
    if not 0 <= offset < len(out):
        _missing(out, offset)
    out[offset] = number & 0xFF
