"""A random, well-typed Temper program for each seed."""

import re
from dataclasses import replace

import vocabulary
from constructors import Construction
from expressions import Scope, braced
from generics import Generic
from identities import Identities
from layout import Layout
from members import Hierarchy
from sorts import Sort
from statements import Statements
from vocabulary import MARK
from world import HOLDS_CODE, Signature, World, holes, is_nullable

DEPTH = 5

# With their weights. A program has one, which gives declarations, and features the operations that use them.
THEMES: dict[type[Construction | Generic | Hierarchy | Identities | Sort], int] = {
    Construction: 3,
    Generic: 3,
    Hierarchy: 2,
    Identities: 1,
    Sort: 1,
}


class Program:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.world = World(seed)
        self.layout = Layout(seed)
        self.random = self.world.random
        # Few names make for many clashes. Two are spelled nearly like the module's own.
        start = self.random.randrange(len(names := vocabulary.NAMES.split()))
        chosen = [*names[start : start + 4], *self.random.sample(names, 6), f"tally_a_of{seed}", f"Run_a_of{seed}"]
        self.code = Statements(
            self.world, [each for each in dict.fromkeys(chosen) if each not in self.layout.export_names]
        )
        self.module = Scope(depth=DEPTH - 1)
        self.declarations: list[str] = []  # Of the module being written.
        self.modules = [self.declarations]

    def files(self) -> dict[str, str]:
        """By their paths in a work root. Those that programs share have the same text for each."""
        for letter in "AB"[: self.random.randrange(3)]:
            self.variable(self.world.named(f"tally{letter}"))
        if self.code.chance(0.4):
            self.random.choice([self.sealed_types, self.lone_class])()
        if self.code.chance(0.35):
            self.world.add_function(self.world.any_signature())
        for family in self.random.sample(list(vocabulary.CONTAINERS), self.random.randrange(3)):
            self.container(family)
        if self.code.chance(0.2):
            self.world.add_nullable(self.world.types[-1])
        if self.code.chance(0.1):
            self.class_(self.world.named("Actor"), self.code.name(), self.world.any_signature())
        visible = self.module.read_only() if self.layout.is_spread else self.module
        (theme,) = self.random.choices(list(THEMES), list(THEMES.values()))
        for declaration in theme(self.code, visible).declarations():
            self.perhaps_next_module()
            self.declarations.append(declaration)
        for letter in "AB"[: self.random.choice([0, 0, 1, 1, 2])]:
            self.perhaps_next_module()
            self.function(self.world.named(f"run{letter}"))
        self.perhaps_next_module()
        start = self.main()
        return self.layout.files(self.modules, start)

    def perhaps_next_module(self) -> None:
        has_room = self.layout.is_spread and len(self.modules) < len(self.layout.folders)
        if has_room and self.declarations and self.code.chance(0.6):
            self.declarations = []
            self.modules.append(self.declarations)
            self.module = self.module.read_only()

    def variable(self, name: str) -> None:
        type_, assignable = self.random.choice(self.world.scalars), self.code.chance(0.7)
        self.declarations.append(f"{'var' if assignable else 'let'} {name} = {self.code.leaf(type_, Scope())};")
        self.module = self.module.having(name, type_, assignable)

    def container(self, family: str) -> None:
        item = self.world.any_type() if family == "List<T>" else self.world.plain_type()
        self.world.add_container(family, item)
        if family == "Store<T>":
            # It implements a generic interface with a type of its own.
            name = self.world.named("Keeper")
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
        is_exported = self.code.chance(0.3) and not re.search(
            "Thing|Shape|Actor|Holder|Store|Card|Ranked", str(signature)
        )
        start = "export let" if is_exported else "let"
        self.declarations.append(f"{start} {name}({', '.join(declared)}): {signature.outcome} {body}")
        for parameters in calls:
            self.world.offer(signature.result, f"{name}({holes(parameters)})", signature.bubbles, 24 // len(calls))
            self.world.feature(signature.result, f"{name}({holes(parameters)})", signature.bubbles)
        if len(calls) == 1 and self.code.chance(0.3):
            self.world.add_reference(name, signature)

    def lone_class(self) -> None:
        name = self.world.named("Thing")
        self.class_(name, self.code.name(), self.world.any_signature())
        if self.code.chance(0.4):
            self.world.add_nullable(name)

    def sealed_types(self) -> None:
        name, method, signature = self.world.named("Shape"), self.code.name(), self.world.any_signature()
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

    def main(self) -> str:
        """Gives the statement that runs the program."""
        scope = replace(self.module, depth=DEPTH)
        at_top_level = not self.layout.is_spread and self.code.chance(0.2)
        if at_top_level:
            # A top-level statement that assigned the module's variables would be moved before their readers.
            scope = scope.read_only()
        lines = []
        for type_ in ["Int", *self.world.types[-2:]]:
            self.code.budget = 1
            name, assignable = self.code.name(), type_ in self.world.scalars
            lines.append(f"{'var' if assignable else 'let'} {name}: {type_} = {self.code.expected(type_, scope)};")
            scope = scope.having(name, type_, assignable)
        for type_, call in self.world.featured:
            self.code.budget = 1
            lines.append(self.code.observed(type_, call, scope))
        # The handler is here so that the variables are printed whatever happens.
        inner, steps = replace(scope, may_bubble=self.code.chance(0.3)), []
        for _ in range(2):
            self.code.budget = 7
            more, inner = self.code.statements(inner, 1)
            steps += more
        handler = ' orelse console.log("bubbled")' if inner.may_bubble else ""
        lines += [f"do {braced([*steps, self.code.report(inner, 2)])}{handler};", self.code.report(scope, 6)]
        body = braced([f'console.log("{MARK}{self.seed}");', *lines])
        if at_top_level:
            return f"do {body};"
        self.declarations.append(f"let {self.world.named('main')}(): Void {body}")
        return self.world.named("main") + "();"
