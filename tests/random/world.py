"""The types of one random program, and what it can do with each. A type is its Temper spelling."""

import copy
import re
from collections import defaultdict
from dataclasses import dataclass
from random import Random

import vocabulary
from vocabulary import SCALARS

HOLDS_CODE = "fn |Generator|Actor"


@dataclass(frozen=True)
class Operation:
    template: str
    bubbles: bool = False


@dataclass(frozen=True)
class Signature:
    parameters: tuple[str, ...]
    result: str
    bubbles: bool = False

    @property
    def outcome(self) -> str:
        return self.result + (" throws Bubble" if self.bubbles else "")

    def __str__(self) -> str:
        return f"(fn ({', '.join(self.parameters)}): {self.outcome})"


def is_nullable(type_: str) -> bool:
    return type_.endswith("?")


def substituted(text: str, argument: str) -> str:
    return re.sub(r"\b[TN]\b", argument, text)


class World:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.random = random = Random(seed)
        self.types: list[str] = []
        self.operations: dict[str, list[Operation]] = defaultdict(list)  # By result.
        self.specialities: list[tuple[str, Operation]] = []  # Those of its own functions, classes and containers.
        self.featured: list[tuple[str, Operation]] = []  # Those that its main function is sure to run.
        self.places: dict[str, list[str]] = defaultdict(list)  # Templates that can be assigned, by type.
        self.makers: dict[str, list[str]] = defaultdict(list)  # Templates whose holes have simpler types.
        self.subtypes: dict[str, list[str]] = {}
        self.items: dict[str, str] = {}  # Of containers.
        self.signatures: dict[str, Signature] = {}
        self.scalars = ["Int", "Boolean", *random.sample(["Int64", "Float64", "String", "String"], random.randrange(3))]
        self.learn(vocabulary.FIXED)
        for scalar in SCALARS:
            self.learn(vocabulary.NUMBER if scalar not in ("Boolean", "String") else "", scalar)
            self.learn(vocabulary.INTEGER if scalar.startswith("Int") else "", scalar)
        for scalar in self.scalars:
            self.add(scalar)
            self.learn(vocabulary.SCALAR, scalar)
        self.add_nullable(random.choice(self.scalars))
        self.makers["Card"].append("new Card(`Int`)")
        self.makers["Ranked"].append("noted<Ranked>(TAG, `Card`)")

    def copy(self) -> "World":
        """One that can learn more without changing this one."""
        other = copy.copy(self)
        for name, table in vars(self).items():
            if isinstance(table, defaultdict):
                setattr(other, name, defaultdict(list, {key: list(rows) for key, rows in table.items()}))
            elif isinstance(table, list | dict):
                setattr(other, name, table.copy())
        return other

    def named(self, stem: str) -> str:
        """A top-level name. It holds the seed, so it is the program's own and tells whose an error is."""
        return f"{stem}Of{self.seed}"

    def learn(self, rows: str, argument: str = "", weight: int = 1) -> None:
        for row in rows.strip().splitlines():
            result, template = (substituted(part, argument) for part in row.strip().split(": ", 1))
            self.offer(result.removesuffix("!"), template, result.endswith("!"), weight)

    def offer(self, result: str, template: str, bubbles: bool = False, weight: int = 6) -> None:
        self.operations[result] += [Operation(template, bubbles)] * weight
        if weight > 2:
            self.specialities.append((result, Operation(template, bubbles)))

    def feature(self, result: str, template: str, bubbles: bool = False) -> None:
        self.offer(result, template, bubbles, 2)
        self.featured.append((result, Operation(template, bubbles)))

    def add(self, type_: str) -> None:
        self.types.append(type_)
        self.learn(vocabulary.ANY, type_, 2 if type_ in SCALARS else 1)

    def add_nullable(self, type_: str) -> None:
        if is_nullable(type_):
            return
        self.add(type_ + "?")
        self.learn(vocabulary.NULLABLE, type_, 2)

    def add_container(self, family: str, item: str) -> None:
        container = substituted(family, item)
        self.add(container)
        self.items[container] = item
        self.learn(vocabulary.CONTAINERS[family], item, 3)
        if family in ("Holder<T>", "Store<T>"):
            self.places[item].append(f"`{container}`.held")
        if family in vocabulary.MAKERS:
            self.makers[container].append(substituted(vocabulary.MAKERS[family], item))
        for signature in (Signature(("Int", item), "Int"), Signature((item,), "Boolean"), Signature((item,), item)):
            self.signatures[str(signature)] = signature

    def add_function(self, signature: Signature) -> None:
        self.signatures[str(signature)] = signature
        self.add(str(signature))
        self.offer(signature.result, f"`{signature}`({holes(signature.parameters)})", signature.bubbles, 3)

    def add_reference(self, template: str, signature: Signature) -> None:
        """Offers a function or a bound method as a value."""
        self.add_function(signature)
        self.offer(str(signature), template)

    def any_type(self) -> str:
        return self.random.choice(["Int", *self.types])

    def plain_type(self) -> str:
        """One whose values hold no code, so that assigning one cannot tie a recursive knot."""
        return self.random.choice([each for each in ["Int", *self.types] if not re.search(HOLDS_CODE, each)])

    def any_signature(self) -> Signature:
        parameters = tuple(self.any_type() for _ in range(self.random.choice([0, 1, 1, 2, 2, 3])))
        result = "Void" if self.random.random() < 0.15 else self.any_type()
        return Signature(parameters, result, self.random.random() < 0.35)

    def text_of(self, value: str, type_: str) -> str | None:
        """A String expression that shows a variable, if its type can be shown."""
        family, item = type_.partition("<")[0], self.items.get(type_, "")
        if re.search(HOLDS_CODE + "|Deque|Promise", type_):
            return None
        if type_ == "A":
            return f"showA({value})"
        if is_nullable(type_) and type_[:-1] in [*self.items, "A"]:
            return f'"${{{value} == null}}"'
        if not item:
            return f'"${{{value}}}"'
        if family in ("Holder", "Store"):
            return self.text_of(value + ".held", item)
        items = value + ".values()" if family == "MapBuilder" else value
        return f'{items}.join(",") {{ (each: {item}): String => {self.text_of("each", item)} }}'


def holes(types: tuple[str, ...]) -> str:
    return ", ".join(f"`={each}`" for each in types)
