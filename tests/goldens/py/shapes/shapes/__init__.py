import temper_core as _temper

_temper.load_modules(__name__, [".shapes"])

from .shapes import Census, Rectangle, Shape, areas, largest, parse_rectangle

__all__ = ["Census", "Rectangle", "Shape", "areas", "largest", "parse_rectangle"]
