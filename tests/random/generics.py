"""A generic function or class, with a random body over its type parameters `A` and `B`."""

import re

import vocabulary
from expressions import Scope, braced
from statements import Statements
from world import Signature, World, holes, is_nullable

MAPPING = Signature(("A",), "A")


def instantiated(type_: str, argument: str) -> str:
    return re.sub(r"\bA\b", argument, type_).replace("??", "?")


def include(world: World, shape: str, argument: str) -> str:
    """Makes the world know a type that is built around `A`, with the argument in the place of `A`."""
    type_ = instantiated(shape, argument)
    if type_ in world.types:
        return type_
    if is_nullable(type_):
        world.add_nullable(type_[:-1])
    elif shape == str(MAPPING):
        world.add_function(Signature((argument,), argument))
    elif shape.endswith("<A>"):
        world.add_container(shape.replace("<A>", "<T>"), argument)
    return type_


class Generic:
    def __init__(self, code: Statements, module: Scope) -> None:
        self.outside, self.random, self.module = code.world, code.random, module
        self.code = Statements(code.world.copy(), code.names)
        self.inside = self.code.world
        self.bound = self.random.choice(["", "", "", *vocabulary.BOUNDS])
        self.has_second = code.chance(0.35)

    def declarations(self) -> list[str]:
        """The parameters `givenA` and `givenB` supply values, and `showA` turns one into text."""
        formals = "A" + f" extends {self.bound}" * bool(self.bound) + ", B extends A" * self.has_second
        given = ["givenA: A", *["givenB: B"] * self.has_second, "showA: fn (A): String"]
        self.add_type_parameters()
        shapes = ["A?", "A?", "List<A>", "Holder<A>", str(MAPPING)]
        parameter = include(self.inside, self.random.choice(shapes), "A")
        result = include(self.inside, self.random.choice(["A", "A", "A?", "List<A>"]), "A")
        name = self.code.name()
        scope = self.module.having(name, parameter).function(result, bubbles=False)
        lines = []
        for _ in range(2):
            self.code.budget = 2
            lines.append(self.code.observed(*self.random.choice(self.inside.specialities[-8:]), scope))
        self.code.budget = 3
        body = braced([*lines, self.code.expected(result, scope)])
        if self.code.chance(0.3):
            owner = self.outside.named("Crate")
            self.feature(f"new {owner}<{{0}}>({{1}}).pick({{2}})", parameter, result)
            method = f"public pick({name}: {parameter}): {result} {body}"
            return [f"class {owner}<{formals}>({', '.join('private ' + each for each in given)}) {braced([method])}"]
        function = self.outside.named("pick")
        self.feature(f"{function}<{{0}}>({{1}}, {{2}})", parameter, result)
        return [f"let {function}<{formals}>({', '.join(given)}, {name}: {parameter}): {result} {body}"]

    def add_type_parameters(self) -> None:
        self.inside.add("A")
        self.inside.makers["A"] = ["givenA"]
        self.inside.add_nullable("A")
        self.inside.add_container(self.random.choice(list(vocabulary.CONTAINERS)), "A")
        if self.bound:
            self.inside.learn(vocabulary.BOUNDS[self.bound][1], "A", 6)
        if self.has_second:
            self.inside.makers["A"].append("do { let widened: A = givenB; widened }")
            self.inside.offer("A", "noted<A>(TAG, givenB)")
            self.inside.offer("A?", "maybe<A>(`Boolean`, givenB)")

    def feature(self, call: str, parameter: str, result: str) -> None:
        """`call` has places for the type arguments, the given values and the last argument."""
        scalars = self.outside.scalars
        unbounded = [*scalars, *[each + "?" for each in scalars] * 2, "Card", "Ranked", "Ranked?"]
        for first in self.random.choices(vocabulary.BOUNDS[self.bound][0] if self.bound else unbounded, k=2):
            second = self.random.choice([first, first.rstrip("?"), first.replace("Ranked", "Card")])
            types = (first, second) if self.has_second else (first,)
            given = f'{holes(types)}, fn (each: {first}): String {{ "${{each}}" }}'
            last = holes((include(self.outside, parameter, first),))
            self.outside.feature(include(self.outside, result, first), call.format(", ".join(types), given, last))
