"""A random, well-typed Temper program for each seed. Any number of them can share a module with the prelude."""

import re
from dataclasses import replace
from random import Random

import vocabulary
from expressions import Scope, braced
from statements import Statements
from world import Signature, World, holes, is_nullable

MARK = "@@ seed "
DEPTH = 5


class Program:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.random = Random(seed)
        self.world = World(self.random)
        # Few names make for many clashes. Two are spelled nearly like the module's own.
        start = self.random.randrange(len(names := vocabulary.NAMES.split()))
        chosen = [*names[start : start + 4], *self.random.sample(names, 6), f"tally_a{seed}", f"Run_a{seed}"]
        self.code = Statements(self.world, list(dict.fromkeys(chosen)))
        self.module = Scope(depth=DEPTH - 1)
        self.declarations: list[str] = []

    def text(self) -> str:
        for letter in "AB"[: self.random.randrange(3)]:
            self.variable(f"tally{letter}{self.seed}")
        if self.code.chance(0.5):
            self.random.choice([self.sealed_types, self.lone_class])()
        for family in self.random.sample(list(vocabulary.CONTAINERS), self.random.randrange(3)):
            self.world.add_container(family, self.world.plain_type())
        if self.code.chance(0.3):
            self.world.add_function(self.world.any_signature())
        for letter in "AB"[: self.random.randrange(3)]:
            self.function(f"run{letter}{self.seed}")
        self.main()
        return "\n".join(self.declarations) + "\n"

    def variable(self, name: str) -> None:
        type_ = self.random.choice(self.world.scalars)
        self.declarations.append(f"var {name} = {self.code.leaf(type_, Scope())};")
        self.module = self.module.having(name, type_, assignable=True)

    def function(self, name: str) -> None:
        self.code.budget = 8
        signature = self.world.any_signature()
        declared, scope = self.code.parameters(signature.parameters, self.module)
        calls = [signature.parameters]
        if signature.parameters and (last := signature.parameters[-1]) in self.world.scalars and self.code.chance(0.4):
            declared[-1] += " = " + self.code.expression(last, scope.without(list(scope.variables)[-1]))
            calls += [signature.parameters[:-1], (*signature.parameters[:-1], last + "?")]
        body = self.code.body(scope.function(signature.result, signature.bubbles), 2)
        is_exported = self.code.chance(0.3) and not re.search("Thing|Shape|Holder", str(signature))
        start = "export let" if is_exported else "let"
        self.declarations.append(f"{start} {name}({', '.join(declared)}): {signature.outcome} {body}")
        for parameters in calls:
            self.world.offer(signature.result, f"{name}({holes(parameters)})", signature.bubbles, 24 // len(calls))

    def lone_class(self) -> None:
        name = f"Thing{self.seed}"
        self.class_(name, self.code.name(), self.world.any_signature())
        if self.code.chance(0.4):
            self.world.add_nullable(name)

    def sealed_types(self) -> None:
        name, method, signature = f"Shape{self.seed}", self.code.name(), self.world.any_signature()
        subtypes = [f"{name}{letter}" for letter in "AB"]
        for subtype in subtypes:
            self.class_(subtype, method, signature, name)
            self.world.makers[name] += [f"noted<{name}>(TAG, {maker})" for maker in self.world.makers[subtype]]
            self.world.offer(subtype, f"noted<{name}>(TAG, `={name}`) as {subtype}", bubbles=True)
            self.world.offer("Boolean", f"noted<{name}>(TAG, `={name}`) is {subtype}", weight=2)
        parameters = ", ".join(f"p{index}: {each}" for index, each in enumerate(signature.parameters))
        members = [f"public {method}({parameters}): {signature.outcome};", "public toString(): String;"]
        self.declarations.append(f"sealed interface {name} {braced(members)}")
        self.world.add(name)
        self.world.subtypes[name] = subtypes
        self.world.offer(signature.result, f"`{name}`.{method}({holes(signature.parameters)})", signature.bubbles)

    def class_(self, name: str, method: str, signature: Signature, above: str = "") -> None:
        accessor, *fields = self.random.sample([each for each in self.code.names if each != method], 3)
        types = tuple(self.world.plain_type() for _ in fields)
        header, scope = [], self.module
        self.world.makers[name].append(f"new {name}({holes(types)})")
        for field, type_ in zip(fields, types, strict=True):
            assignable = self.code.chance(0.7)
            header.append(f"public {'var ' if assignable else ''}{field}: {type_}")
            scope = scope.having(field, type_, assignable)
            self.world.offer(type_, f"`{name}`.{field}", weight=4)
            self.world.places[type_] += [f"`{name}`.{field}"] * assignable
        self.code.budget = 4
        text = " ".join(f"${{{field}}}" for field in fields)
        members = [
            f"public {method}{self.code.function(signature, scope.having('this', name))}",
            f'public toString(): String {{ "({text})" }}',
        ]
        if scope.variables[fields[0]].assignable and self.code.chance(0.4):
            members += self.accessors(name, accessor, fields[0], types[0])
        extends = f" extends {above}" if above else ""
        self.declarations.append(f"class {name}({', '.join(header)}){extends} {braced(members)}")
        self.world.add(name)
        self.world.offer(signature.result, f"`{name}`.{method}({holes(signature.parameters)})", signature.bubbles)
        if not is_nullable(types[0]):
            self.world.offer(types[0] + "?", f"`{name}?`?.{fields[0]}", weight=2)

    def accessors(self, owner: str, name: str, field: str, type_: str) -> list[str]:
        self.world.offer(type_, f"`{owner}`.{name}")
        self.world.places[type_] += [f"`{owner}`.{name}"] * 2
        return [
            f"public get {name}(): {type_} {{ noted<{type_}>({self.code.number()}, {field}) }}",
            f"public set {name}(newer: {type_}): Void {{ {field} = noted<{type_}>({self.code.number()}, newer); }}",
        ]

    def main(self) -> None:
        scope = replace(self.module, depth=DEPTH)
        at_top_level = self.code.chance(0.15)
        if at_top_level:
            # A top-level statement that assigned the module's variables would be moved before their readers.
            for name, variable in self.module.variables.items():
                scope = scope.having(name, variable.type)
        lines = []
        for type_ in ["Int", *self.world.types[-2:]]:
            self.code.budget = 1
            name, assignable = self.code.name(), type_ in self.world.scalars
            lines.append(f"{'var' if assignable else 'let'} {name}: {type_} = {self.code.expected(type_, scope)};")
            scope = scope.having(name, type_, assignable)
        # The handler is here so that the variables are printed whatever happens.
        inner, steps = replace(scope, may_bubble=self.code.chance(0.3)), []
        for _ in range(3):
            self.code.budget = 8
            more, inner = self.code.statements(inner, 1)
            steps += more
        handler = ' orelse console.log("bubbled")' if inner.may_bubble else ""
        lines += [f"do {braced([*steps, self.code.report(inner, 2)])}{handler};", self.code.report(scope, 6)]
        body = braced([f'console.log("{MARK}{self.seed}");', *lines])
        self.declarations.append(
            f"do {body};" if at_top_level else f"let main{self.seed}(): Void {body}\nmain{self.seed}();"
        )


def module_of(seeds: range) -> str:
    return "\n".join([vocabulary.PRELUDE, *(Program(seed).text() for seed in seeds)])
