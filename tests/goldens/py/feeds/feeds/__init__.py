import temper_core as _temper

_temper.load_modules(__name__, [".later", ".steps", ".feeds"])

from .feeds import first_step

__all__ = ["first_step"]
