"""Random expressions."""

import re
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from vocabulary import LITERALS, MARK
from world import Signature, World, holes, is_nullable

Form = TypeVar("Form", bound=Callable[..., str | None])


@dataclass(frozen=True)
class Variable:
    type: str
    assignable: bool = False
    capturable: bool = True  # A property is not, while its object is incomplete.


@dataclass(frozen=True)
class Scope:
    variables: Mapping[str, Variable] = field(default_factory=dict)
    depth: int = 0  # How much deeper the code here may nest.
    may_bubble: bool = False
    jumps: tuple[str, ...] = ()
    result: str | None = None  # What `return` takes, where it is allowed.
    yields: str | None = None
    awaits: bool = False

    def deeper(self) -> Self:
        return replace(self, depth=self.depth - 1)

    def having(self, name: str, type_: str, assignable: bool = False, capturable: bool = True) -> Self:
        return replace(self, variables={**self.variables, name: Variable(type_, assignable, capturable)})

    def read_only(self) -> Self:
        return replace(self, variables={name: Variable(each.type) for name, each in self.variables.items()})

    def without(self, name: str) -> Self:
        return replace(self, variables={key: each for key, each in self.variables.items() if key != name})

    def names(self, type_: str, assignable: bool = False) -> list[str]:
        return [name for name, each in self.variables.items() if each.type == type_ and each.assignable >= assignable]

    def function(self, result: str, bubbles: bool, yields: str | None = None) -> Self:
        captured = {name: each for name, each in self.variables.items() if each.capturable}
        return replace(
            self, variables=captured, may_bubble=bubbles, jumps=(), result=result, yields=yields, awaits=False
        )


def braced(lines: list[str]) -> str:
    text = "\n".join(lines)
    return f"{{ {text} }}" if len(text) < 60 and "\n" not in text else "{\n" + textwrap.indent(text, "  ") + "\n}"


def grouped(text: str) -> str:
    """In parentheses, unless it is plainly a primary."""
    return text if re.fullmatch(r'[\w.]+(\([^()]*\))?|"[^"]*"', text) else f"({text})"


class Expressions(ABC):
    """Each form gives an expression of exactly the type asked for, or None if it cannot here."""

    def __init__(self, world: World, names: list[str]) -> None:
        self.world, self.random, self.names = world, world.random, names
        self.budget = 0  # How many more forms the declaration being written may have.
        self.serial = 0
        self.leanings: dict[str, int] = {}  # Each program favours some forms, so that they meet each other.

    @abstractmethod
    def statements(self, scope: Scope, count: int) -> tuple[list[str], Scope]: ...

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def name(self) -> str:
        return self.random.choice(self.names)

    def number(self) -> int:
        self.serial += 1
        return self.serial

    def forms(self, weights: dict[Form, int]) -> Iterator[Form]:
        """Endlessly."""
        leaning = [self.leanings.setdefault(form.__name__, self.random.choice([1, 2, 2, 6])) for form in weights]
        scaled = [weight * factor for weight, factor in zip(weights.values(), leaning, strict=True)]
        while True:
            yield self.random.choices(list(weights), scaled)[0]

    def expression(self, type_: str, scope: Scope) -> str:
        if scope.depth <= 0 or self.budget <= 0 or self.chance(0.2):
            return self.leaf(type_, scope)
        self.budget -= 1
        forms: dict[Callable[[str, Scope], str | None], int] = {
            self.operation: 20,
            self.call_of_local: 8,
            self.assignment: 5,
            self.recovery: 5,
            self.conditional: 2,
            self.block: 3,
            self.selection: 1,
            self.narrowing: 2,
            self.escape: 3,
            self.awaiting: 30,
        }
        return next(made for form in self.forms(forms) if (made := form(type_, scope.deeper())))

    def operand(self, type_: str, scope: Scope) -> str:
        return grouped(self.expression(type_, scope))

    def expected(self, type_: str, scope: Scope) -> str:
        """For a place that gives it its type."""
        if is_nullable(type_) and self.chance(0.5):
            return "null" if self.chance(0.4) else self.expected(type_[:-1], scope)
        if type_ in self.world.subtypes and self.chance(0.5):
            return self.expression(self.random.choice(self.world.subtypes[type_]), scope)
        if type_.startswith("List<") and type_ in self.world.items and self.chance(0.3):
            return self.filled(f"[{holes((self.world.items[type_],) * self.random.randrange(4))}]", scope.deeper())
        return self.expression(type_, scope)

    def filled(self, template: str, scope: Scope) -> str:
        def hole(found: re.Match[str]) -> str:
            if found[1] == "#":
                return grouped(self.leaf(found[2], Scope()))
            return self.expected(found[2], scope) if found[1] else self.operand(found[2], scope)

        return re.sub("`([=#]?)([^`]+)`", hole, template.replace("TAG", str(self.number())))

    def leaf(self, type_: str, scope: Scope) -> str:
        names = scope.names(type_)
        if names and self.chance(0.7 if type_ in LITERALS else 0.9):
            return self.random.choice(names)
        if type_ in LITERALS:
            return self.random.choice(LITERALS[type_].split())
        if type_ in self.world.signatures:
            return "fn " + self.function(self.world.signatures[type_], scope)
        if is_nullable(type_):
            return self.filled(f"maybe<{type_[:-1]}>(`Boolean`, `={type_[:-1]}`)", scope.deeper())
        if re.match("(Safe)?Generator<", type_):
            return self.generator(type_, scope)
        return self.filled(self.random.choice(self.world.makers[type_]), scope.deeper())

    def body(self, scope: Scope, count: int) -> str:
        lines, scope = self.statements(scope, count)
        if scope.result and scope.result != "Void":
            value = self.expected(scope.result, scope)
            lines.append(f"return {value};" if self.chance(0.3) else value)
        return braced(lines)

    def parameters(self, types: tuple[str, ...], scope: Scope) -> tuple[list[str], Scope]:
        declared = []
        for name, type_ in zip(self.random.sample(self.names, len(types)), types, strict=True):
            assignable = type_ in LITERALS and self.chance(0.25)
            declared.append(f"{'var ' if assignable else ''}{name}: {type_}")
            scope = scope.having(name, type_, assignable)
        return declared, scope

    def function(self, signature: Signature, scope: Scope) -> str:
        """From the parameters to the end of the body."""
        declared, scope = self.parameters(signature.parameters, scope.function(signature.result, signature.bubbles))
        return f"({', '.join(declared)}): {signature.outcome} {self.body(scope.deeper(), self.random.randrange(3))}"

    def generator(self, type_: str, scope: Scope) -> str:
        item, bubbles = self.world.items[type_], type_.startswith("Generator")
        self.budget += 3 if scope.depth > 1 else 0
        lines, inner = self.statements(scope.function("Void", bubbles, item).deeper(), 3)
        lines.append(f"yield {self.operand(item, inner)};")
        start, throws = ("startedRisky", " throws Bubble") if bubbles else ("started", "")
        return f"{start}<{item}>(fn (): GeneratorResult<{item}>{throws} extends GeneratorFn {braced(lines)})"

    def jump(self, scope: Scope) -> str | None:
        choices = [*scope.jumps, *scope.jumps, *["bubble()"] * scope.may_bubble, *["return"] * bool(scope.result)]
        chosen = self.random.choice(choices) if choices else None
        if chosen == "return" and scope.result and scope.result != "Void":
            return f"return {self.operand(scope.result, scope)}"
        return chosen

    def operation(self, type_: str, scope: Scope) -> str | None:
        rows = [row for row in self.world.operations[type_] if scope.may_bubble or not row.bubbles]
        return self.filled(self.random.choice(rows).template, scope) if rows else None

    def call_of_local(self, type_: str, scope: Scope) -> str | None:
        calls = [
            f"{name}({holes(signature.parameters)})"
            for name, variable in scope.variables.items()
            if (signature := self.world.signatures.get(variable.type))
            and signature.result == type_
            and signature.bubbles <= scope.may_bubble
        ]
        return self.filled(self.random.choice(calls), scope) if calls else None

    def assignment(self, type_: str, scope: Scope) -> str | None:
        places = scope.names(type_, assignable=True) * 2 + self.world.places[type_]
        if not places:
            return None
        place = self.filled(self.random.choice(places), scope)
        operators = ["="]
        if type_ in ("Int", "Int64", "Float64"):
            if self.chance(0.25):
                return self.random.choice(["{}++", "{}--", "++{}", "--{}"]).format(place)
            operators += ["+=", "+=", "-=", "*=", *["/=", "%="] * scope.may_bubble]
        operators += {"Int": ["^=", "<<=", ">>>="], "Int64": ["|="], "Boolean": ["&&=", "||="]}.get(type_, [])
        return f"{place} {self.random.choice(operators)} {self.operand(type_, scope)}"

    def risky(self, type_: str, scope: Scope) -> str:
        """For the left of an `orelse`."""
        scope = replace(scope, may_bubble=True)
        rows = [row for row in self.world.operations[type_] if row.bubbles]
        if rows and self.chance(0.6):
            return grouped(self.filled(self.random.choice(rows).template, scope))
        return self.operand(type_, scope)

    def recovery(self, type_: str, scope: Scope) -> str:
        return f"{self.risky(type_, scope)} orelse {self.operand(type_, scope)}"

    def conditional(self, type_: str, scope: Scope) -> str:
        then, otherwise = (braced([self.expression(type_, scope)]) for _ in range(2))
        return f"if ({self.expression('Boolean', scope)}) {then} else {otherwise}"

    def block(self, type_: str, scope: Scope) -> str:
        lines, scope = self.statements(scope, self.random.randint(1, 2))
        return "do " + braced([*lines, self.expression(type_, scope)])

    def when(self, scope: Scope, arm: Callable[[Scope], str]) -> str:
        subject = self.random.choice([each for each in self.world.scalars if each != "Boolean"])
        cases = self.random.sample(list(dict.fromkeys(LITERALS[subject].split()))[:9], 4)
        if self.chance(0.25):
            cases[1] = self.operand(subject, scope)
        heads = [cases[0], f"{cases[1]}, {cases[2]}", cases[3]][: self.random.randint(1, 3)]
        arms = [f"{head} -> {arm(scope)};" for head in [*heads, "else"]]
        return f"when ({self.expression(subject, scope)}) {braced(arms)}"

    def selection(self, type_: str, scope: Scope) -> str:
        return self.when(scope, lambda inner: self.operand(type_, inner))

    def narrowing(self, type_: str, scope: Scope) -> str:
        wide = self.random.choice(
            [each for each in self.world.types if is_nullable(each) or each in self.world.subtypes]
        )
        name = self.name()
        subject = f"let {name}: {wide} = {self.expected(wide, scope)};"
        if wide in self.world.subtypes:
            arms = [
                f"is {each} -> {self.operand(type_, scope.having(name, each))};" for each in self.world.subtypes[wide]
            ]
            return "do " + braced([subject, f"when ({name}) {braced(arms)}"])
        present = scope.having(name, wide[:-1])
        more = f" && {self.operand('Boolean', present)}" if self.chance(0.3) else ""
        then, otherwise = (braced([self.expression(type_, each)]) for each in (present, scope.without(name)))
        return "do " + braced([subject, f"if ({name} != null{more}) {then} else {otherwise}"])

    def awaiting(self, type_: str, scope: Scope) -> str | None:
        """Other programs' blocks run meanwhile, so it says whose output follows."""
        if not scope.awaits or f"PromiseBuilder<{type_}>" not in self.world.types:
            return None
        mark = f'"{MARK}{self.world.seed}"'
        waited = f"resumed<{type_}>({mark}, await `PromiseBuilder<{type_}>`.promise)"
        return self.filled(f"{waited} orelse do {{ console.log({mark}); `{type_}` }}", scope)

    def escape(self, type_: str, scope: Scope) -> str | None:
        if not (jump := self.jump(scope)):
            return None
        if type_ + "?" in self.world.types and self.chance(0.4):
            return f"{self.operand(type_ + '?', scope)} ?? ({jump})"
        if self.chance(0.7):
            return f"{self.risky(type_, scope)} orelse ({jump})"
        return (
            f"if ({self.expression('Boolean', scope)}) {braced([jump])} else {braced([self.expression(type_, scope)])}"
        )
