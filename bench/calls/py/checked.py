"""The functions of hand.py, with the checks of types and ranges that the library makes."""

from collections.abc import Sequence


def clamp(value: int, low: int, high: int) -> int:
    if type(value) is not int or not -(2**31) <= value < 2**31:
        raise TypeError("value")
    if type(low) is not int or not -(2**31) <= low < 2**31:
        raise TypeError("low")
    if type(high) is not int or not -(2**31) <= high < 2**31:
        raise TypeError("high")
    if value < low:
        return low
    if value > high:
        return high
    return value


def qualify(scope: str, name: str) -> str:
    if type(scope) is not str:
        raise TypeError("scope")
    if type(name) is not str:
        raise TypeError("name")
    return f"{scope}.{name}" if scope else name


def count_above(values: Sequence[int], limit: int) -> int:
    if type(limit) is not int or not -(2**31) <= limit < 2**31:
        raise TypeError("limit")
    count = 0
    for value in values:
        if type(value) is not int or not -(2**31) <= value < 2**31:
            raise TypeError("an item of values")
        if value > limit:
            count += 1
    return count
