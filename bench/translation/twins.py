"""Writes a varied library from a seed. The same seed gives the same program in each language."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random

from languages import Language

NOUNS = [
    "budget",
    "cursor",
    "depth",
    "entry",
    "height",
    "index",
    "level",
    "margin",
    "offset",
    "price",
    "rate",
    "score",
    "span",
    "stock",
    "total",
    "width",
]
VERBS = [
    "adjust",
    "blend",
    "clamp",
    "collect",
    "derive",
    "estimate",
    "fold",
    "gather",
    "measure",
    "merge",
    "rank",
    "scale",
    "settle",
    "trace",
    "weigh",
]
IMPORTS, CLASSES, FUNCTIONS = 2, 2, 14
"""In each module."""


@dataclass
class Module:
    number: int
    interface: str = ""
    method: str = ""
    classes: list[str] = field(default_factory=list)
    functions: list[str] = field(default_factory=list)


class Writer:
    def __init__(self, language: Language, seed: int) -> None:
        self.language = language
        self.random = Random(seed)
        self.lines: list[str] = []
        self.depth = 0
        self.visible: list[Module] = []
        self.scope: defaultdict[str, list[str]] = defaultdict(list)
        """The names in scope, by type. Those of type `var` are integers that may be assigned."""
        self.locals = 0

    def spell(self, part: str, **values: object) -> str:
        return self.language.parts[part] % values

    def line(self, part: str, **values: object) -> None:
        self.lines += ["  " * self.depth + line for line in self.spell(part, **values).splitlines()]

    @contextmanager
    def inside(self, end: str = "end") -> Iterator[None]:
        sizes = {kind: len(names) for kind, names in self.scope.items()}
        self.depth += 1
        yield
        self.depth -= 1
        for kind, names in self.scope.items():
            del names[sizes.get(kind, 0) :]
        if end:
            self.line(end)

    def pick(self, kind: str) -> str:
        return self.random.choice(self.scope[kind][-8:])

    def fresh(self) -> str:
        self.locals += 1
        return f"{self.random.choice(NOUNS)}{self.locals}"

    def sentence(self) -> str:
        choice = self.random.choice
        return f"{choice(VERBS).title()} the {choice(NOUNS)} by each {choice(NOUNS)} and its {choice(NOUNS)}."

    def integer(self, depth: int = 2) -> str:
        roll = self.random.random()
        callable_ = [module for module in self.visible if module.functions]
        if depth == 0 or roll < 0.25:
            return self.pick("int")
        if roll < 0.35 and callable_:
            module = self.random.choice(callable_)
            arguments = f"{self.integer(depth - 1)}, {self.random.randrange(100)}, {self.pick('string')}"
            return self.spell(
                "call", module=module.number, name=self.random.choice(module.functions), arguments=arguments
            )
        if roll < 0.45:
            return f"({self.pick('int')} {self.random.choice(['&', '%'])} {self.random.randrange(3, 256)})"
        right = self.integer(depth - 1) if roll < 0.7 else self.random.randrange(2, 50)
        return f"{self.integer(depth - 1)} {self.random.choice('++-*')} {right}"

    def real(self) -> str:
        left = self.pick("float") if self.scope["float"] else self.spell("to float", value=self.pick("int"))
        return f"{left} {self.random.choice('+-*')} {self.random.randrange(1, 9)}.{self.random.randrange(1, 99)}"

    def test(self) -> str:
        roll = self.random.random()
        if roll < 0.15 and self.scope["bool"]:
            return "!" + self.pick("bool")
        if roll < 0.3 and self.scope["float"]:
            return f"{self.pick('float')} > {self.random.randrange(99)}.5"
        if roll < 0.4:
            return f'{self.pick("string")} == "{self.random.choice(NOUNS)}"'
        if roll < 0.55:
            return f"{self.test()} {self.random.choice(['&&', '||'])} {self.test()}"
        return f"{self.integer(1)} {self.random.choice(['<', '>=', '==', '!=', '>'])} {self.random.randrange(500)}"

    def declare(self, part: str, *kinds: str, **values: object) -> str:
        name = self.fresh()
        self.line(part, name=name, **values)
        for kind in kinds:
            self.scope[kind].append(name)
        return name

    def assign(self, value: str = "") -> None:
        operator = self.random.choice(["=", "+=", "+=", "-="])
        self.line("assign", name=self.pick("var"), operator=operator, value=value or self.integer() + " + 1")

    def plain(self) -> None:
        match self.random.randrange(9):
            case 0 | 1:
                self.declare("int", "int", "var", value=self.integer())
            case 2:
                self.declare("float", "float", value=self.real())
            case 3:
                self.declare("bool", "bool", value=self.test())
            case 4:
                text = self.random.choice(NOUNS)
                self.declare("string", "string", text=text, value=self.pick("int"), other=self.pick("string"))
            case 5:
                self.line("comment", text=self.sentence())
                self.assign()
            case _:
                self.assign()

    def branch(self, depth: int) -> None:
        for part in ["if", "else if", "else"][:: self.random.choice([1, 2, 3, 3])]:
            self.line(part, test=self.test())
            with self.inside(end=""):
                self.block(depth)
        self.line("end")

    def guard(self, _: int) -> None:
        self.line("if", test=self.test())
        with self.inside():
            self.line("return", value=self.integer())

    def counted_loop(self, depth: int) -> None:
        name = self.fresh()
        self.line("for", name=name, count=self.random.randrange(2, 20))
        with self.inside():
            self.scope["int"].append(name)
            self.block(depth)

    def while_loop(self, depth: int) -> None:
        name = self.declare("int", "int", value=f"{self.pick('int')} & 15")
        self.line("while", test=f"{name} > 0")
        with self.inside():
            self.line("assign", name=name, operator="-=", value=1)
            self.line("break", test=self.test())
            self.block(depth)

    def switch(self, _: int) -> None:
        self.line("switch", value=f"{self.pick('int')} & 7")
        with self.inside():
            for value in [*range(self.random.randrange(2, 5)), None]:
                self.line("default" if value is None else "case", value=value)
                with self.inside("end case"):
                    self.assign()

    def list_(self, depth: int) -> None:
        items = self.declare("list")
        for _ in range(self.random.randrange(1, 4)):
            self.line("add", name=items, value=self.integer())
        item = self.fresh()
        self.line("each", name=item, list=items)
        with self.inside():
            self.scope["int"].append(item)
            self.assign(f"{item} * {self.spell('length', name=items)}")
            self.block(depth)

    def map_(self, depth: int) -> None:
        table = self.declare("map")
        self.line("put", name=table, key=self.pick("string"), value=self.integer())
        self.line("if", test=self.spell("has", name=table, key=f'"{self.random.choice(NOUNS)}"'))
        with self.inside():
            self.block(depth)

    def object_(self, _: int) -> None:
        if modules := [module for module in self.visible if module.classes]:
            module = self.random.choice(modules)
            arguments = f"{self.integer(1)}, {self.real()}, {self.pick('string')}"
            kind = self.random.choice(module.classes)
            name = self.declare("new", base=module.interface, type=kind, arguments=arguments)
            self.assign(self.spell("method call", name=name, method=module.method, value=self.integer(1)))

    def block(self, depth: int, size: int = 0) -> None:
        compound = [self.branch, self.branch, self.branch, self.guard, self.counted_loop, self.counted_loop]
        compound += [self.while_loop, self.switch, self.list_, self.map_, self.object_]
        for _ in range(size or self.random.randrange(1, 3)):
            if depth > 0 and self.random.random() < 0.4:
                self.random.choice(compound)(depth - 1)
            else:
                self.plain()
        self.assign()

    def routine(self, part: str, name: str, size: int, scope: dict[str, list[str]]) -> None:
        self.line("doc", text=self.sentence())
        self.line(part, name=name)
        self.scope, self.locals = defaultdict(list, scope), 0
        with self.inside():
            result = self.declare("int", "int", "var", value=self.integer())
            self.block(3, size)
            self.line("return", value=f"{result} + {self.pick('int')}")
        self.lines.append("")

    def class_(self, module: Module, name: str) -> None:
        count, weight, label = (self.spell("own field", name=name) for name in ("count", "weight", "label"))
        self.line("doc", text=self.sentence())
        self.line("class", name=name, base=module.interface)
        with self.inside():
            others = [verb + "Own" for verb in self.random.sample(VERBS, 2)]
            for part, method in [("override", module.method), *(("method", other) for other in others)]:
                scope = {"int": ["amount", count], "var": [count], "float": [weight], "string": [label]}
                self.routine(part, method, self.random.randrange(1, 4), scope)
        module.classes.append(name)

    def function(self, module: Module, size: int) -> None:
        noun = self.random.choice(NOUNS).title()
        name = f"{self.random.choice(VERBS)}{noun}{module.number}x{len(module.functions)}"
        self.routine("function", name, size, {"int": ["first", "second"], "string": ['"none"', "text"]})
        module.functions.append(name)

    def module(self, earlier: list[Module], classes: int, sizes: list[int]) -> Module:
        module = Module(len(earlier))
        self.lines = []
        self.visible = [*self.random.sample(earlier, min(IMPORTS, len(earlier))), module]
        self.line("head")
        for other in self.visible[:-1]:
            other_names = [other.interface, *other.classes, *other.functions]
            self.line("import", module=other.number, names=", ".join(other_names))
        module.interface, module.method = f"Part{module.number}", self.random.choice(VERBS)
        self.line("interface", name=module.interface, method=module.method)
        for number in range(classes):
            self.class_(module, f"{self.random.choice(NOUNS).title()}{module.number}x{number}")
        self.line("functions", module=module.number)
        for size in sizes:
            self.function(module, size)
        self.line("end functions")
        return module


def library(language: Language, modules: int, seed: int = 1, classes: int = CLASSES, functions: int = FUNCTIONS,
            function_size: int = 0) -> dict[str, str]:  # fmt: skip
    """Its files, by path. A module has about 700 lines, unless the other arguments say otherwise."""
    writer, files = Writer(language, seed), dict(language.extra_files)
    earlier: list[Module] = []
    for number in range(modules):
        sizes = [function_size or writer.random.randrange(1, 11) for _ in range(functions)]
        earlier.append(writer.module(earlier, classes, sizes))
        files[language.path % {"module": number}] = "\n".join(writer.lines) + "\n"
    return files
