# tempest:if bytes float_bits
"""The bits of floats, and IEEE 754's division. Every NaN gives the same bits."""

import math
import struct

_SINGLE = struct.Struct("<f")
_DOUBLE = struct.Struct("<d")


def float_to_bits(number: float) -> int:
    if math.isnan(number):
        return 0x7FF8000000000000
    return int.from_bytes(_DOUBLE.pack(number), "little", signed=True)


def float_from_bits(bits: int) -> float:
    number: float = _DOUBLE.unpack(bits.to_bytes(8, "little", signed=True))[0]
    return number


def float_to_bits32(number: float) -> int:
    if math.isnan(number):
        return 0x7FC00000
    try:
        packed = _SINGLE.pack(number)
    except OverflowError:
        packed = _SINGLE.pack(math.copysign(math.inf, number))
    return int.from_bytes(packed, "little", signed=True)


def float_from_bits32(bits: int) -> float:
    number: float = _SINGLE.unpack(bits.to_bytes(4, "little", signed=True))[0]
    return number


def round32(number: float) -> float:
    return float_from_bits32(float_to_bits32(number))


def quotient(dividend: float, divisor: float) -> float:
    return dividend / divisor if divisor else dividend * math.copysign(math.inf, divisor)
