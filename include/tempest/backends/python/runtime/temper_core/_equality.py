"""`==` on values of any type."""

from collections.abc import Sequence
from datetime import date
from math import copysign, isnan
from types import FunctionType, MappingProxyType
from typing import Any, TypeVar

from ._collections import Pair
from ._console import LoggingConsole
# tempest:if generators
from ._generators import DoneResult, ValueResult
# tempest:end

_F = TypeVar("_F")


def _identity_of(function: object) -> object:
    return getattr(function, "temper_identity", function)


def function_alias(function: _F, identity: object) -> _F:
    """A copy of the function, which `any_eq` takes for `identity`."""
    code: Any = function
    alias: Any = FunctionType(code.__code__, code.__globals__, code.__name__, code.__defaults__, code.__closure__)
    alias.__kwdefaults__ = code.__kwdefaults__
    alias.temper_identity = _identity_of(identity)
    copy: _F = alias
    return copy


def _contents_of(value: Any) -> Sequence[object] | None:
    """What a value holds, if it is compared by that."""
    kind: object = value.__class__
    if kind is tuple:
        items: Sequence[object] = value
        return items
    if kind is MappingProxyType:
        return (*value.keys(), *value.values())
    if kind is Pair:
        return (value.key, value.value)
    # tempest:if generators
    if kind is ValueResult:
        return (value.value,)
    if kind is DoneResult:
        return ()
    # tempest:end
    return () if kind is LoggingConsole else None


def _is_same_number(left: float, right: float) -> bool:
    if left == right:
        return left != 0 or copysign(1, left) == copysign(1, right)
    return isnan(left) and isnan(right)


def any_eq(left: object, right: object) -> bool:
    """Compares numbers, strings, dates, lists, maps, pairs and generators' results by value, the rest by identity."""
    if left is right:
        return True
    if isinstance(left, (str, date)):
        return left == right
    if isinstance(left, bool) or isinstance(right, bool):
        return False
    if isinstance(left, (int, float)):
        return isinstance(right, (int, float)) and _is_same_number(left, right)
    if isinstance(left, FunctionType):
        one, other = _identity_of(left), _identity_of(right)
        return one == other if isinstance(one, str) and isinstance(right, FunctionType) else one is other
    first, second = _contents_of(left), _contents_of(right)
    if first is None or second is None or type(left) is not type(right) or len(first) != len(second):
        return False
    return all(map(any_eq, first, second))
