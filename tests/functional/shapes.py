"""For random mini_ml programs: types, and patterns that know which values they fit.

A value is an int, a bool, a str, a list, a function, or a tuple of a variant's name and its fields.
"""

import itertools
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

Scope = dict[str, Any]


@dataclass(frozen=True)
class Type:
    """`head` is int, bool, string, list, `*`, `->`, the variable `'a`, or a declared name."""

    head: str
    parts: tuple["Type", ...] = ()

    def __str__(self) -> str:
        if self.head in ("*", "->"):
            return "(" + f" {self.head} ".join(map(str, self.parts)) + ")"
        return " ".join([*map(str, self.parts), self.head])

    def given(self, argument: "Type") -> "Type":
        return argument if self == VARIABLE else Type(self.head, tuple(part.given(argument) for part in self.parts))


INT, BOOL, STRING, VARIABLE = Type("int"), Type("bool"), Type("string"), Type("'a")
LITERALS: dict[Type, list[object]] = {INT: [0, 1, 2, 3, -1], BOOL: [False, True], STRING: ["", "a", "b", "é"]}
UNLISTED: dict[Type, list[object]] = {INT: [99], STRING: ["other"]}


@dataclass(frozen=True)
class Variant:
    """A constructor; a record if it has labels; a tuple if it has no name either."""

    name: str
    fields: tuple[Type, ...]
    labels: tuple[str, ...] = ()

    def spell(self, parts: list[str]) -> str:
        if self.labels:
            return "{ " + "; ".join(f"{label} = {part}" for label, part in zip(self.labels, parts, strict=True)) + " }"
        return f"({self.name} ({', '.join(parts)}))" if parts else self.name


@dataclass(frozen=True)
class Pattern:
    text: str
    fits: Callable[..., Scope | None]
    names: tuple[tuple[str, Type], ...] = ()


WILDCARD = Pattern("_", lambda _: {})


def spell_literal(value: object) -> str:
    return f'"{value}"' if isinstance(value, str) else f"({str(value).lower()})"


def literal(wanted: object) -> Pattern:
    return Pattern(spell_literal(wanted), lambda value: {} if value == wanted else None)


def compound(text: str, parts: list[Pattern], split: Callable[..., list[object] | None]) -> Pattern:
    def fits(value: object) -> Scope | None:
        pieces = split(value)
        if pieces is None:
            return None
        bound: Scope = {}
        for part, piece in zip(parts, pieces, strict=True):
            found = part.fits(piece)
            if found is None:
                return None
            bound |= found
        return bound

    return Pattern(text, fits, tuple(name for part in parts for name in part.names))


def of_variant(variant: Variant, parts: list[Pattern]) -> Pattern:
    text = variant.spell([part.text for part in parts])
    return compound(text, parts, lambda value: list(value[1:]) if value[0] == variant.name else None)


def of_list(items: list[Pattern], rest: Pattern | None) -> Pattern:
    count = len(items)
    if rest is None:
        text = "[" + "; ".join(item.text for item in items) + "]"
        return compound(text, items, lambda value: value if len(value) == count else None)
    text = "(" + " :: ".join(part.text for part in [*items, rest]) + ")"
    return compound(text, [*items, rest], lambda value: [*value[:count], value[count:]] if value[count - 1 :] else None)


def either(first: Pattern, second: Pattern) -> Pattern:
    return Pattern(
        f"({first.text} | {second.text})", lambda value: {} if {} in (first.fits(value), second.fits(value)) else None
    )


class Shapes:
    """Declares a few types, each with one parameter, and makes types and patterns of them."""

    def __init__(self, seed: int) -> None:
        self.dice = random.Random(seed)
        self.numbers = itertools.count()
        self.declared: dict[str, list[Variant]] = {}
        self.lines: list[str] = []
        for name in ("alpha", "beta", "gamma"):
            self.declare(name)

    def chance(self, odds: float) -> bool:
        return self.dice.random() < odds

    def fresh(self, stem: str = "v") -> str:
        return f"{stem}{next(self.numbers)}"

    def declare(self, name: str) -> None:
        """The first variant is not recursive, so every type has a small value."""
        count = self.dice.choice([1, 1, 2, 3, 4])
        variants: list[Variant] = []
        for index in range(count):
            choices = [VARIABLE, self.any_type(1), *[Type(name, (VARIABLE,))] * min(index, 1)]
            fields = tuple(self.dice.choices(choices, k=self.dice.randint(1 if count == 1 else 0, 3)))
            labels = tuple(self.fresh("field") for _ in fields) if count == 1 and self.chance(0.5) else ()
            variants.append(Variant("" if labels else self.fresh("Case"), fields, labels))
        self.declared[name] = variants
        if variants[0].labels:
            entries = zip(variants[0].labels, variants[0].fields, strict=True)
            body = "{ " + "; ".join(f"{label} : {field}" for label, field in entries) + " }"
        else:
            body = " | ".join(
                one.name + " of " * bool(one.fields) + " * ".join(map(str, one.fields)) for one in variants
            )
        self.lines.append(f"type 'a {name} = {body}")

    def any_type(self, depth: int = 2) -> Type:
        if depth == 0 or self.chance(0.3):
            return self.dice.choice([INT, INT, BOOL, STRING])
        head = self.dice.choice(["list", "*", "->", *self.declared, *self.declared])
        count = self.dice.randint(2, 3) if head == "*" else 2 if head == "->" else 1
        return Type(head, tuple(self.any_type(depth - 1) for _ in range(count)))

    def variants(self, of: Type) -> list[Variant]:
        if of.head == "*":
            return [Variant("", of.parts)]
        return [
            Variant(one.name, tuple(field.given(of.parts[0]) for field in one.fields), one.labels)
            for one in self.declared.get(of.head, [])
        ]

    def named(self, of: Type, inner: Pattern = WILDCARD) -> Pattern:
        name = self.fresh()
        text = name if inner is WILDCARD else f"({inner.text} as {name})"
        whole = Pattern(name, lambda value: {name: value}, ((name, of),))
        return compound(text, [inner, whole], lambda value: [value, value])

    def anything(self, of: Type, may_bind: bool) -> Pattern:
        return self.named(of) if may_bind and self.chance(0.7) else WILDCARD

    def pattern(self, of: Type, depth: int, may_bind: bool = True) -> Pattern:
        if depth == 0 or of.head == "->" or self.chance(0.15):
            return self.anything(of, may_bind)
        if self.chance(0.12):
            return either(self.pattern(of, depth, False), self.pattern(of, depth, False))
        if may_bind and self.chance(0.1):
            return self.named(of, self.pattern(of, depth))
        if of in LITERALS:
            return literal(self.dice.choice(LITERALS[of]))
        if of.head == "list":
            items = [self.pattern(of.parts[0], depth - 1, may_bind) for _ in range(self.dice.randint(0, 2))]
            return of_list(items, self.anything(of, may_bind) if items and self.chance(0.6) else None)
        variant = self.dice.choice(self.variants(of))
        return of_variant(variant, [self.pattern(field, depth - 1, may_bind) for field in variant.fields])

    def partition(self, of: Type, depth: int) -> list[Pattern]:
        """Patterns of which one fits each value."""
        if depth == 0 or of.head == "->":
            return [self.anything(of, True)]
        if of in LITERALS:
            values = self.dice.sample(LITERALS[of], self.dice.randint(2, len(LITERALS[of])))
            return [*map(literal, values)] + ([] if of == BOOL else [self.anything(of, True)])
        if of.head == "list":
            longer = self.rows((of.parts[0],) * 2, depth)
            shorter = [of_list(row, None) for row in [[], *self.rows(of.parts, depth)]]
            return shorter + [of_list(row, self.anything(of, True)) for row in longer]
        variants = self.dice.sample(self.variants(of), len(self.variants(of)))
        return [of_variant(variant, row) for variant in variants for row in self.rows(variant.fields, depth)]

    def rows(self, fields: tuple[Type, ...], depth: int) -> Iterator[list[Pattern]]:
        columns = [self.partition(field, depth - 1 if self.chance(0.9 / len(fields)) else 0) for field in fields]
        return map(list, itertools.product(*columns))

    def examples(self, of: Type, depth: int) -> list[object]:
        """Among them is one of each sort of value that patterns of this depth tell apart."""
        if of in LITERALS:
            values = LITERALS[of] + UNLISTED.get(of, [])
            return values if depth else values[:1]
        if depth == 0 or of.head == "->":
            return [None]
        if of.head == "list":
            items = self.examples(of.parts[0], depth - 1)
            longer = [[*row, *more] for row in itertools.product(items, items) for more in ([], items[:1])]
            return [[], *([item] for item in items), *longer]
        return [
            (variant.name, *row)
            for variant in self.variants(of)
            for row in itertools.product(*(self.examples(field, depth - 1) for field in variant.fields))
        ]
