"""Function values that are stored in different ways, and then compared by a generic `==`."""

from dataclasses import replace

from expressions import Scope, braced, grouped
from statements import Statements
from world import Signature, substituted

# Each gives back the value `{}`, of type T.
ROUTES = [
    "{}",
    "{}",
    "noted<T>(TAG, {})",
    "List.of<T>({})[0]",
    "new Holder<T>({}).held",
    "new Pair<Int, T>(0, {}).value",
    "either<T>(null, {})",
    "do {{ let kept: T = {}; kept }}",
    "do {{ let kept = new ListBuilder<T>(); kept.add({}); kept.removeLast() }}",
    "applied<T, T>({}, fn (only: T): T {{ only }})",
]


class Identities:
    def __init__(self, code: Statements, module: Scope) -> None:
        self.code, self.random, self.module = code, code.random, module
        self.signature = Signature((self.random.choice(code.world.scalars),), self.random.choice(["Int", "Void"]))
        self.outer: list[str] = []
        self.inner: list[str] = []

    def declarations(self) -> list[str]:
        one, other = self.source("One"), self.source("Other")
        for left, right in ((one, one), (other, other), (one, other)):
            view = self.view()
            sides = [self.stored(self.stored(each, str(self.signature)), view) for each in (left, right)]
            self.inner.append(f'console.log("${{same<{view}>({", ".join(sides)})}}");')
        name = self.code.world.named("probe")
        self.code.world.feature("Void", name + "()")
        return [*self.outer, f"let {name}(salt: Int = 1): Void {braced(self.inner)}"]

    def function(self, *seen: str) -> str:
        """From the parameters on. No two print the same."""
        printed = " ".join([f"#{self.code.number()}", *(f"${{{each}}}" for each in ("sent", *seen))])
        body = braced([f'console.log("{printed}");', *["1"] * (self.signature.result == "Int")])
        return f"(sent: {self.signature.parameters[0]}): {self.signature.result} {body}"

    def source(self, word: str) -> str:
        """Declares a function, and gives an expression that is that same function each time."""
        local, top, owner = f"local{word}", self.code.world.named(f"top{word}"), self.code.world.named(word)
        captured = ["salt"] * self.random.randrange(2)
        match self.random.randrange(6):
            case 0:
                self.inner.append(f"let {local}{self.function(*captured)}")
            case 1:
                self.inner.append(f"let {local}: {self.signature} = fn {self.function(*captured)};")
            case 2:
                self.outer.append(f"class {owner} {braced([f'public react{self.function()}'])}")
                self.inner.append(f"let {local}: {self.signature} = new {owner}().react;")
            case 3:
                self.outer.append(f"class {owner} {braced([f'public static react{self.function()}'])}")
                return f"{owner}.react"
            case _:
                self.outer.append(f"let {top}{self.function()}")
                return top
        return local

    def view(self) -> str:
        """A type that the functions fit."""
        wider = [f"{self.signature}?", str(replace(self.signature, bubbles=True)), "AnyValue"]
        if self.signature.result == "Int":
            wider.append(str(replace(self.signature, result="Int?")))
        if self.code.chance(0.1):
            name = self.code.world.named(f"Reaction{self.code.number()}")
            self.outer.append(f"@fun interface {name}(sent: {self.signature.parameters[0]}): {self.signature.result};")
            return name
        return self.random.choice(wider) if self.code.chance(0.4) else str(self.signature)

    def stored(self, value: str, type_: str) -> str:
        route = self.code.filled(substituted(self.random.choice(ROUTES), type_), self.module)
        return route.format(grouped(value))
