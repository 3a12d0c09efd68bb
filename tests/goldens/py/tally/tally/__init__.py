import typing as _typing

import temper_core as _temper

_temper.load_modules(__name__, [".tally"])

from .tally import counter, first_or, score, share, share_or_all, target, title

if _typing.TYPE_CHECKING:
    from .tally import rounds
else:
    def __getattr__(name: str) -> object:
        variables = ("rounds",)
        if name in variables:
            return getattr(_temper.module_named(".tally", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

__all__ = ["counter", "first_or", "rounds", "score", "share", "share_or_all", "target", "title"]
