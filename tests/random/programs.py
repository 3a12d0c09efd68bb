"""A random, well-typed Temper program for each seed. Any number of them can share a module with the prelude."""

import re
from dataclasses import replace

import vocabulary
from expressions import Scope, braced
from statements import Statements
from vocabulary import MARK
from world import HOLDS_CODE, Signature, World, holes, is_nullable

DEPTH = 5


class Program:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.world = World(seed)
        self.random = self.world.random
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
        if self.code.chance(0.35):
            self.world.add_function(self.world.any_signature())
        for family in self.random.sample(list(vocabulary.CONTAINERS), self.random.randrange(3)):
            self.container(family)
        if self.code.chance(0.2):
            self.world.add_nullable(self.world.types[-1])
        if self.code.chance(0.1):
            self.class_(f"Actor{self.seed}", self.code.name(), self.world.any_signature())
        for letter in "AB"[: self.random.randrange(3)]:
            self.function(f"run{letter}{self.seed}")
        self.main()
        return "\n".join(self.declarations) + "\n"

    def variable(self, name: str) -> None:
        type_, assignable = self.random.choice(self.world.scalars), self.code.chance(0.7)
        self.declarations.append(f"{'var' if assignable else 'let'} {name} = {self.code.leaf(type_, Scope())};")
        self.module = self.module.having(name, type_, assignable)

    def container(self, family: str) -> None:
        item = self.world.any_type() if family == "List<T>" else self.world.plain_type()
        self.world.add_container(family, item)
        if family == "Store<T>":
            # It implements a generic interface with a type of its own.
            name = f"Keeper{self.seed}"
            self.declarations.append(f"class {name}(public var held: {item}) extends Store<{item}> {{}}")
            self.world.makers[f"Store<{item}>"].append(f"noted<Store<{item}>>(TAG, new {name}(`={item}`))")

    def function(self, name: str) -> None:
        self.code.budget = 8
        signature = self.world.any_signature()
        declared, scope = self.code.parameters(signature.parameters, self.module)
        calls = [signature.parameters]
        if signature.parameters and (last := signature.parameters[-1]) in self.world.scalars and self.code.chance(0.4):
            declared[-1] += " = " + self.code.expression(last, scope.without(list(scope.variables)[-1]))
            calls += [signature.parameters[:-1], (*signature.parameters[:-1], last + "?")]
        body = self.code.body(scope.function(signature.result, signature.bubbles), 2)
        is_exported = self.code.chance(0.3) and not re.search("Thing|Shape|Actor|Holder|Store", str(signature))
        start = "export let" if is_exported else "let"
        self.declarations.append(f"{start} {name}({', '.join(declared)}): {signature.outcome} {body}")
        for parameters in calls:
            self.world.offer(signature.result, f"{name}({holes(parameters)})", signature.bubbles, 24 // len(calls))
        if len(calls) == 1 and self.code.chance(0.3):
            self.world.add_reference(name, signature)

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
        holds_code = name.startswith("Actor")
        types = (self.world.plain_type(), self.world.types[-1] if holds_code else self.world.plain_type())
        header, scope = [], self.module
        self.world.makers[name].append(f"new {name}({holes(types)})")
        for field, type_ in zip(fields, types, strict=True):
            assignable = self.code.chance(0.7) and not re.search(HOLDS_CODE, type_)
            header.append(f"public {'var ' if assignable else ''}{field}: {type_}")
            scope = scope.having(field, type_, assignable)
            self.world.offer(type_, f"`{name}`.{field}", weight=4)
            self.world.places[type_] += [f"`{name}`.{field}"] * assignable
        self.code.budget = 4
        text = "" if holds_code else " ".join(f"${{{field}}}" for field in fields)
        members = [
            f"public {method}{self.code.function(signature, scope.having('this', name))}",
            f'public toString(): String {{ "({text})" }}',
        ]
        if scope.variables[fields[0]].assignable and self.code.chance(0.4):
            members += self.accessors(name, accessor, fields[0], types[0])
        if self.code.chance(0.2):
            members += self.statics(name)
        extends = f" extends {above}" if above else ""
        self.declarations.append(f"class {name}({', '.join(header)}){extends} {braced(members)}")
        self.world.add(name)
        self.world.offer(signature.result, f"`{name}`.{method}({holes(signature.parameters)})", signature.bubbles)
        self.world.offer(
            name, f"noted<{name}>(TAG, {{ {fields[1]}: `={types[1]}`, {fields[0]}: `={types[0]}` }})", weight=2
        )
        self.world.offer("Boolean", f"noted<AnyValue>(TAG, `{self.world.plain_type()}`) is {name}", weight=2)
        if self.code.chance(0.2):
            self.world.add_reference(f"`{name}`.{method}", signature)
        if not is_nullable(types[0]):
            self.world.offer(types[0] + "?", f"`{name}?`?.{fields[0]}", weight=2)

    def statics(self, owner: str) -> list[str]:
        signature, type_ = self.world.any_signature(), self.random.choice(self.world.scalars)
        self.world.offer(type_, f"{owner}.origin")
        members = [
            f"public static origin: {type_} = {self.code.leaf(type_, Scope())};",
            f"public static derive{self.code.function(signature, self.module)}",
        ]
        self.world.offer(signature.result, f"{owner}.derive({holes(signature.parameters)})", signature.bubbles)
        return members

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
        for type_, call in self.world.specialities:
            self.code.budget = 1
            lines += [self.code.observed(type_, call, scope)] if re.match(r"run\w+\(", call.template) else []
        # The handler is here so that the variables are printed whatever happens.
        inner, steps = replace(scope, may_bubble=self.code.chance(0.3)), []
        for _ in range(3):
            self.code.budget = 7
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
