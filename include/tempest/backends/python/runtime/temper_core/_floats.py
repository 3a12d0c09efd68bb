"""Float64: totally ordered, and with IEEE 754's answers where `math` raises."""

import math
from collections.abc import Callable

from ._failures import Bubble


def float_compare(left: float, right: float) -> int:
    """Puts -0.0 below 0.0, and NaN above everything but itself."""
    if left < right:
        return -1
    if left > right:
        return 1
    if left != right:
        return math.isnan(left) - math.isnan(right)
    return 0 if left else int(math.copysign(0.5, left) - math.copysign(0.5, right))


def float_eq(left: float, right: float) -> bool:
    return float_compare(left, right) == 0


def float_min(left: float, right: float) -> float:
    if left < right or math.isnan(left):
        return left
    return left if left == right and math.copysign(1.0, left) < 0 else right


def float_max(left: float, right: float) -> float:
    if left > right or math.isnan(left):
        return left
    return left if left == right and math.copysign(1.0, left) > 0 else right


def float_rem(dividend: float, divisor: float) -> float:
    if not divisor:
        raise Bubble("division by zero")
    return math.nan if math.isinf(dividend) else math.fmod(dividend, divisor)


def float_pow(base: float, exponent: float) -> float:
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError):
        if base < 0 and exponent % 1:
            return math.nan
        return math.copysign(math.inf, base) if exponent % 2 == 1 else math.inf


def _total(function: Callable[[float], float], otherwise: Callable[[float], float]) -> Callable[[float], float]:
    def total(value: float) -> float:
        try:
            return function(value)
        except (OverflowError, ValueError):
            return otherwise(value)

    return total


acos = _total(math.acos, lambda _: math.nan)
asin = _total(math.asin, lambda _: math.nan)
cos = _total(math.cos, lambda _: math.nan)
cosh = _total(math.cosh, lambda _: math.inf)
exp = _total(math.exp, lambda _: math.inf)
expm1 = _total(math.expm1, lambda _: math.inf)
log = _total(math.log, lambda value: -math.inf if value == 0 else math.nan)
log10 = _total(math.log10, lambda value: -math.inf if value == 0 else math.nan)
log1p = _total(math.log1p, lambda value: -math.inf if value == -1 else math.nan)
sin = _total(math.sin, lambda _: math.nan)
sinh = _total(math.sinh, lambda value: math.copysign(math.inf, value))
sqrt = _total(math.sqrt, lambda _: math.nan)
tan = _total(math.tan, lambda _: math.nan)


def floor(value: float) -> float:
    return value // 1.0 if math.isfinite(value) else value


def ceil(value: float) -> float:
    return -(-value // 1.0) if math.isfinite(value) else value


def float_round(value: float) -> float:
    below = floor(value)
    return math.copysign(below + 1.0 if value - below >= 0.5 else below, value)


def sign(value: float) -> float:
    return 1.0 if value > 0 else -1.0 if value < 0 else value


def near(left: float, right: float, relative: float, absolute: float) -> bool:
    if float_eq(left, right):
        return True
    if math.isinf(left) or math.isinf(right):
        return False
    return abs(left - right) <= float_max(relative * max(abs(left), abs(right)), absolute)


def float_text(value: float) -> str:
    """The fewest digits that read back exactly: plain in [1e-3, 1e7), else as `1.0e+7`."""
    size = abs(float(value))
    if 1e-3 <= size < 1e7 or not size:
        return repr(float(value))
    if math.isnan(size):
        return "NaN"
    minus = "-" if value < 0 else ""
    if math.isinf(size):
        return minus + "Infinity"
    mantissa, _, exponent = repr(size).partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits = (whole + fraction).lstrip("0")
    power = int(exponent or 0) + len(digits) - len(fraction) - 1
    return f"{minus}{digits[0]}.{digits[1:].rstrip('0') or 0}e{power:+}"


def float_to_int32(value: float) -> int:
    if -2147483649.0 < value < 2147483648.0:
        return int(value)
    raise Bubble("out of range for Int32")


def float_to_int64(value: float) -> int:
    if abs(value) <= 9007199254740991.0:
        return int(value)
    raise Bubble("out of range for Int64")


def saturate(value: float, limit: int) -> int:
    """The whole part, kept within `-limit` and `limit - 1`. NaN gives 0."""
    if -limit <= value < limit:
        return int(value)
    return limit - 1 if value > 0 else -limit if value < 0 else 0
