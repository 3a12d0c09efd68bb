"""The library's functions as a programmer would write them."""

from collections.abc import Sequence


def clamp(value: int, low: int, high: int) -> int:
    if value < low:
        return low
    if value > high:
        return high
    return value


def qualify(scope: str, name: str) -> str:
    return f"{scope}.{name}" if scope else name


def count_above(values: Sequence[int], limit: int) -> int:
    count = 0
    for value in values:
        if value > limit:
            count += 1
    return count
