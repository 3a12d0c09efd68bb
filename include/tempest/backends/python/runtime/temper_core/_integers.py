"""Int32 and Int64: results wrap, and division truncates."""

from ._failures import Bubble, Panic

_MAX_EXACT_FLOAT = 2**53 - 1


def int32(value: int) -> int:
    # CPython compares integers of at most 30 bits fastest.
    if -0x3FFF_FFFF <= value <= 0x3FFF_FFFF:
        return value
    value &= 0xFFFF_FFFF
    return value if value <= 0x7FFF_FFFF else value - 0x1_0000_0000


def int64(value: int) -> int:
    if value.bit_length() < 64:
        return value
    value &= 0xFFFF_FFFF_FFFF_FFFF
    return value if value <= 0x7FFF_FFFF_FFFF_FFFF else value - 0x1_0000_0000_0000_0000


def int32_div(dividend: int, divisor: int) -> int:
    if dividend >= 0 and divisor > 0:
        return dividend // divisor
    return int32(_quotient(dividend, divisor))


def int64_div(dividend: int, divisor: int) -> int:
    if dividend >= 0 and divisor > 0:
        return dividend // divisor
    return int64(_quotient(dividend, divisor))


def _quotient(dividend: int, divisor: int) -> int:
    if divisor == 0:
        raise Bubble("division by zero")
    size = abs(dividend) // abs(divisor)
    return size if (dividend < 0) == (divisor < 0) else -size


def int_rem(dividend: int, divisor: int) -> int:
    if dividend >= 0 and divisor > 0:
        return dividend % divisor
    return dividend - _quotient(dividend, divisor) * divisor


def int32_rem(unwrapped: int, divisor: int) -> int:
    """`int_rem(int32(unwrapped), divisor)` in one call."""
    return unwrapped % divisor if 0 <= unwrapped <= 0x7FFF_FFFF and divisor > 0 else int_rem(int32(unwrapped), divisor)


def int_compare(left: int, right: int) -> int:
    return -1 if left < right else 1 if left > right else 0


def int_text(value: int, radix: int) -> str:
    if not 2 <= radix <= 36:
        raise Panic(f"radix {radix} is not in 2..36")
    if radix == 16:
        return f"{value:x}"
    digits = ""
    rest = abs(value)
    while rest or not digits:
        rest, digit = divmod(rest, radix)
        digits = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + digits
    return "-" + digits if value < 0 else digits


def int64_to_int32(value: int) -> int:
    if -0x8000_0000 <= value <= 0x7FFF_FFFF:
        return value
    raise Bubble("out of range for Int32")


def int64_to_float(value: int) -> float:
    if abs(value) <= _MAX_EXACT_FLOAT:
        return float(value)
    raise Bubble("out of range for Float64")
