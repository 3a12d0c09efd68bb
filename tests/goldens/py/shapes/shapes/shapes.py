from __future__ import annotations as _annotations

from abc import ABCMeta as _ABCMeta
from abc import abstractmethod as _abstractmethod
from collections.abc import Sequence as _Sequence

import temper_core as _temper

__all__ = ["Census", "Rectangle", "Shape", "areas", "largest", "parse_rectangle"]


class Shape(metaclass=_ABCMeta):
    """A figure in the plane."""

    __slots__ = ()

    @_abstractmethod
    def area(self) -> float:
        ...

    def describe(self) -> str:
        return f"a shape of area {_temper.float_text(self.area())}"


class Rectangle(Shape):
    __slots__ = ("_height", "_width")
    _width: float
    _height: float

    def __init__(self, width: float, height: float) -> None:
        self._width = width
        self._height = height

    @property
    def width(self) -> float:
        return self._width

    @property
    def height(self) -> float:
        return self._height

    def area(self) -> float:
        return self._width * self._height


class Census:
    """Counts the shapes that it is shown."""

    __slots__ = ("_seen",)
    _seen: int

    def __init__(self) -> None:
        self._seen = 0

    @property
    def count(self) -> int:
        return self._seen

    def add(self, shape: Shape, least: float | None = None, /) -> None:
        if least is None:
            least = 0.0
        if _temper.float_compare(shape.area(), least) >= 0:
            self._seen = _temper.int32(self._seen + 1)


def largest(shapes: _Sequence[Shape], /) -> Shape | None:
    """The first of the largest shapes, or null if there are none."""
    best: Shape | None = None
    best_area = -1.0
    for shape in shapes:
        area = shape.area()
        if area > best_area or (not area < best_area and _temper.float_compare(area, best_area) > 0):
            best = shape
            best_area = area
    return best


def parse_rectangle(text: str, /) -> Rectangle:
    """Reads a size such as `3x4`."""
    sides: _Sequence[str] = _temper.split(text, "x")
    if len(sides) != 2:
        raise _temper.Bubble
    return Rectangle(
        _temper.parse_float(sides[0 if len(sides) > 0 else _temper.out_of_bounds(sides, 0)]),
        _temper.parse_float(sides[1 if len(sides) > 1 else _temper.out_of_bounds(sides, 1)]),
    )


def areas(sizes: _Sequence[str], /) -> _Sequence[float]:
    def callback(size: str, /) -> float:
        try:
            return parse_rectangle(size).area()
        except _temper.bubbles():
            return 0.0

    return _temper.list_map(sizes, callback)
