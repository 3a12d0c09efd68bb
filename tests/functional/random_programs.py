"""Random mini_ml programs, each with what it must print.

Every piece of code comes with a Python function that evaluates it, so the expected output owes nothing to Tempest.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from functional.shapes import BOOL, INT, LITERALS, STRING, Pattern, Scope, Shapes, Type, spell_literal

Names = tuple[tuple[str, Type], ...]
HELPERS = 'let noisy tag value = print ("step " ^ tag); value'


@dataclass(frozen=True)
class Code:
    text: str
    run: Callable[[Scope], Any]


def wrapped(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


OPERATORS: dict[Type, list[tuple[str, Type, Callable[[Any, Any], object]]]] = {
    INT: [("+", INT, lambda a, b: wrapped(a + b)), ("-", INT, lambda a, b: wrapped(a - b))],
    BOOL: [("<", INT, operator.lt), ("=", INT, operator.eq), ("<>", STRING, operator.ne)],
    STRING: [("^", STRING, operator.add)],
}


def function_type(parameters: list[Type], result: Type) -> Type:
    return Type("->", (parameters[0], function_type(parameters[1:], result))) if parameters else result


def curried(parameters: list[str], body: Code, scope: Scope) -> object:
    """`scope` is read at each call, so a recursive function can be added to it afterwards."""
    if not parameters:
        return body.run(scope)
    return lambda value: curried(parameters[1:], body, scope | {parameters[0]: value})


def read(name: str) -> Code:
    return Code(name, lambda scope: scope[name])


def constant(value: object) -> Code:
    return Code(spell_literal(value), lambda _: value)


def applied(function: Code, arguments: list[Code], piped: bool = False) -> Code:
    def run(scope: Scope) -> object:
        result = function.run(scope)
        for argument in arguments:
            result = result(argument.run(scope))
        return result

    words = [function.text, *(argument.text for argument in arguments)]
    return Code(f"({words[-1]} |> {' '.join(words[:-1])})" if piped else f"({' '.join(words)})", run)


def chosen(condition: Code, then: Code, otherwise: Code) -> Code:
    return Code(
        f"(if {condition.text} then {then.text} else {otherwise.text})",
        lambda scope: (then if condition.run(scope) else otherwise).run(scope),
    )


@dataclass(frozen=True)
class Definitions:
    text: str
    names: Names
    extend: Callable[[Scope], Scope]


class Program(Shapes):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.printed = [f"program {seed}"]
        self.lines += [HELPERS, f'let () = print "program {seed}"']
        names: Names = ()
        scope: Scope = {}
        for _ in range(3):
            defined = self.definitions(names, 3)
            self.lines.append(defined.text)
            names, scope = names + defined.names, defined.extend(scope)
            for _ in range(2):
                code = self.shown(names, defined.names[0])
                self.lines.append(f"let () = print {code.text}")
                self.printed.append(code.run(scope))

    def shown(self, names: Names, defined: tuple[str, Type]) -> Code:
        """Gives a function all its arguments, and makes a string that depends on the result."""
        code, of = read(defined[0]), defined[1]
        while of.head == "->":
            code, of = applied(code, [self.code(of.parts[0], names, 1)]), of.parts[1]
        if of == INT:
            return Code(f"(string_of_int {code.text})", lambda scope: str(code.run(scope)))
        return self.match(code, of, names, 1, lambda inner: self.summary(inner[len(names) :]))

    def summary(self, names: Names) -> Code:
        tag, numbers = self.fresh("arm"), [name for name, of in names if of == INT]
        text = f'"{tag}"' + "".join(f' ^ " " ^ string_of_int {name}' for name in numbers)
        return Code(f"({text})", lambda scope: " ".join([tag, *(str(scope[name]) for name in numbers)]))

    # Expressions.

    def code(self, of: Type, names: Names, depth: int) -> Code:
        known = [name for name, own in names if own == of]
        if known and self.chance(0.8 if depth <= 0 else 0.2):
            return read(self.dice.choice(known[-4:]))
        forms = [self.made, self.made, self.call, self.call, self.noisy, self.choice, self.let, self.any_match]
        return self.dice.choice(forms)(of, names, depth) if depth > 0 else self.made(of, names, depth)

    def made(self, of: Type, names: Names, depth: int) -> Code:
        if of in LITERALS:
            if depth <= 0:
                return constant(self.dice.choice(LITERALS[of]))
            mark, operands, operate = self.dice.choice(OPERATORS[of])
            left, right = (self.code(operands, names, depth - 1) for _ in range(2))
            return Code(f"({left.text} {mark} {right.text})", lambda scope: operate(left.run(scope), right.run(scope)))
        if of.head == "->":
            name = self.fresh()
            body = self.code(of.parts[1], (*names, (name, of.parts[0])), depth - 1)
            return Code(f"(fun {name} -> {body.text})", lambda scope: curried([name], body, scope))
        if of.head == "list":
            items = [self.code(of.parts[0], names, depth - 1) for _ in range(self.dice.randint(0, 3 * (depth >= 0)))]
            text = "[" + "; ".join(item.text for item in items) + "]"
            return Code(text, lambda scope: [item.run(scope) for item in items])
        variant = self.dice.choice(self.variants(of)) if depth >= 0 else self.variants(of)[0]
        fields = [self.code(field, names, depth - 1) for field in variant.fields]
        text = variant.spell([field.text for field in fields])
        return Code(text, lambda scope: (variant.name, *[field.run(scope) for field in fields]))

    def call(self, of: Type, names: Names, depth: int) -> Code:
        """The function may take fewer arguments than it gets, or more."""
        options = []
        for name, rest in names:
            taken: list[Type] = []
            while rest.head == "->":
                taken, rest = [*taken, rest.parts[0]], rest.parts[1]
                if rest == of:
                    options.append((name, taken))
        if not options:
            return self.let(of, names, depth)
        name, taken = self.dice.choice(options)
        return applied(read(name), [self.code(each, names, depth - 1) for each in taken], self.chance(0.3))

    def noisy(self, of: Type, names: Names, depth: int) -> Code:
        tag, inner = self.fresh(""), self.code(of, names, depth - 1)

        def run(scope: Scope) -> object:
            value = inner.run(scope)
            self.printed.append("step " + tag)
            return value

        return Code(f'(noisy "{tag}" {inner.text})', run)

    def choice(self, of: Type, names: Names, depth: int) -> Code:
        return chosen(*(self.code(each, names, depth - 1) for each in (BOOL, of, of)))

    def let(self, of: Type, names: Names, depth: int) -> Code:
        defined = self.definitions(names, depth - 1)
        body = self.code(of, names + defined.names, depth - 1)
        return Code(f"({defined.text} in\n  {body.text})", lambda scope: body.run(defined.extend(scope)))

    def any_match(self, of: Type, names: Names, depth: int, body: Callable[[Names], Code] | None = None) -> Code:
        over = self.dice.choice(names)[1] if names and self.chance(0.5) else self.any_type()
        subject = self.code(over, names, depth - 1)
        return self.match(subject, over, names, depth, body or (lambda inner: self.code(of, inner, depth - 2)))

    def match(self, subject: Code, over: Type, names: Names, depth: int, body: Callable[[Names], Code]) -> Code:
        patterns: list[tuple[Pattern, bool]] = [(each, False) for each in self.partition(over, 2)]
        for _ in range(self.dice.randint(0, 3)):
            patterns.insert(self.dice.randint(0, len(patterns)), (self.pattern(over, 4), self.chance(0.5)))
        arms = [
            (each, self.code(BOOL, names + each.names, min(depth, 2)) if guarded else None, body(names + each.names))
            for each, guarded in patterns
        ]

        def run(scope: Scope) -> object:
            value = subject.run(scope)
            for pattern, guard, then in arms:
                bound = pattern.fits(value)
                if bound is not None and (guard is None or guard.run(scope | bound)):
                    return then.run(scope | bound)
            raise AssertionError("no arm fits")

        lines = [
            f"\n  | {each.text}{f' when {guard.text}' if guard else ''} -> {then.text}" for each, guard, then in arms
        ]
        return Code(f"(match {subject.text} with{''.join(lines)})", run)

    # Definitions.

    def parameters(self, least: int) -> Names:
        return tuple((self.fresh(), self.any_type(self.dice.randint(0, 2))) for _ in range(self.dice.randint(least, 3)))

    def definitions(self, names: Names, depth: int) -> Definitions:
        if depth > 0 and self.chance(0.4):
            return self.loops(names, depth)
        name, result, parameters = self.fresh("f"), self.any_type(), self.parameters(0)
        words = [word for word, _ in parameters]
        body = self.code(result, names + parameters, depth)
        return Definitions(
            f"let {' '.join([name, *words])} = {body.text}",
            ((name, function_type([of for _, of in parameters], result)),),
            lambda scope: scope | {name: curried(words, body, scope)},
        )

    def loops(self, names: Names, depth: int) -> Definitions:
        """Functions that call each other in tail position. Their first parameter counts down from at most 6."""
        result = self.any_type()
        group = {self.fresh("loop"): self.parameters(1) for _ in range(self.dice.randint(1, 3))}

        def jump(inner: Names) -> Code:
            if self.chance(0.2):
                return self.code(result, inner, 1)
            target, parameters = self.dice.choice(list(group.items()))
            fewer = Code("(min 6 turns - 1)", lambda scope: min(6, scope["turns"]) - 1)
            return applied(read(target), [fewer, *(self.code(of, inner, 1) for _, of in parameters)], self.chance(0.2))

        def body(inner: Names) -> Code:
            step = self.any_match(result, inner, depth - 1, jump) if self.chance(0.5) else jump(inner)
            return chosen(Code("turns <= 0", lambda scope: scope["turns"] <= 0), self.code(result, inner, 0), step)

        words = {name: ["turns", *(word for word, _ in parameters)] for name, parameters in group.items()}
        bodies = {name: body(names + parameters) for name, parameters in group.items()}

        def extend(outer: Scope) -> Scope:
            scope = dict(outer)
            scope.update({name: curried(words[name], bodies[name], scope) for name in group})
            return scope

        return Definitions(
            "let rec " + "\nand ".join(f"{name} {' '.join(words[name])} = {bodies[name].text}" for name in group),
            tuple((name, function_type([INT, *(of for _, of in group[name])], result)) for name in group),
            extend,
        )
