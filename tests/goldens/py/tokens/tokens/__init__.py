import temper_core as _temper

_temper.load_modules(__name__, [".tokens"])

from .tokens import Digits, Holder, Sign, Token, Tray, spell

__all__ = ["Digits", "Holder", "Sign", "Token", "Tray", "spell"]
