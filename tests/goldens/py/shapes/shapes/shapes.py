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
        if type(width) is not float:
            width = _temper.admit(width, "width", "Float64")
        if type(height) is not float:
            height = _temper.admit(height, "height", "Float64")
        self._width = width
        self._height = height

    @staticmethod
    def new_unchecked(width: float, height: float) -> Rectangle:
        self: Rectangle = _temper.new_object(Rectangle)
        self._width = width
        self._height = height
        return self

    @property
    def width(self) -> float:
        return self._width

    @property
    def height(self) -> float:
        return self._height

    def area(self) -> float:
        return self._width * self._height

    def __repr__(self) -> str:
        return _temper.describe(self, "width", "height")


class Census:
    """Counts the shapes that it is shown."""

    __slots__ = ("_seen",)
    _seen: int

    def __init__(self) -> None:
        self._seen = 0

    @property
    def count(self) -> int:
        return self._seen

    def add(self, shape: Shape, least: float | None = None) -> None:
        if not shape:
            shape = _temper.admit(shape, "shape", "Object")
        if least is not None and type(least) is not float:
            least = _temper.admit(least, "least", "Float64?")
        if least is None:
            least = 0.0
        if _temper.float_compare(shape.area(), least) >= 0:
            self._seen = _temper.int32(self._seen + 1)

    def __repr__(self) -> str:
        return _temper.describe(self, "count")


def largest(shapes: _Sequence[Shape]) -> Shape | None:
    """The first of the largest shapes, or null if there are none."""
    shapes = _temper.admit(shapes, "shapes", "List<Object>")
    return largest_unchecked(shapes)


def largest_unchecked(shapes: _Sequence[Shape], /) -> Shape | None:
    best: Shape | None = None
    best_area = -1.0
    for shape in shapes:
        area = shape.area()
        if area > best_area or (not area < best_area and _temper.float_compare(area, best_area) > 0):
            best = shape
            best_area = area
    return best


def parse_rectangle(text: str) -> Rectangle:
    """Reads a size such as `3x4`.

    Raises:
        Bubble: if it fails
    """
    if type(text) is not str:
        text = _temper.admit(text, "text", "String")
    return _parse_rectangle_unchecked(text)


def _parse_rectangle_unchecked(text: str, /) -> Rectangle:
    sides: _Sequence[str] = _temper.split(text, "x")
    if len(sides) != 2:
        raise _temper.Bubble
    if len(sides) <= 0:
        _temper.out_of_bounds(sides, 0)
    return Rectangle.new_unchecked(
        _temper.parse_float(sides[0]),
        _temper.parse_float(sides[1 if len(sides) > 1 else _temper.out_of_bounds(sides, 1)]),
    )


def areas(sizes: _Sequence[str]) -> _Sequence[float]:
    sizes = _temper.admit(sizes, "sizes", "List<String>")
    return areas_unchecked(sizes)


def areas_unchecked(sizes: _Sequence[str], /) -> _Sequence[float]:
    def callback(size: str, /) -> float:
        try:
            return _parse_rectangle_unchecked(size).area()
        except _temper.bubbles():
            return 0.0

    return _temper.list_map(sizes, callback)
