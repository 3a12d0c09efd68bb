"""Classes whose initialisers and constructor have effects, on each other's properties above all."""

from dataclasses import dataclass, replace

from expressions import Scope, braced
from statements import Statements
from world import holes


@dataclass(frozen=True)
class Property:
    name: str
    type: str
    assignable: bool

    def declared(self) -> str:
        return f"public {'var ' if self.assignable else ''}{self.name}: {self.type}"


class Construction:
    def __init__(self, code: Statements, module: Scope) -> None:
        self.code, self.random, self.module = code, code.random, module
        self.usual_type = self.random.choice(["Int", *code.world.scalars])
        self.parameters = {name: self.any_type() for name in self.random.sample(code.names, self.random.randint(1, 2))}
        self.hidden: set[str] = set()  # The properties that a parameter hides.

    def any_type(self) -> str:
        return self.usual_type if self.code.chance(0.8) else self.code.world.plain_type()

    def declarations(self) -> list[str]:
        name, has_constructor = self.code.world.named("Built"), self.code.chance(0.6)
        names = self.random.sample(self.code.names, self.random.randint(3, 4))
        properties = [Property(each, self.any_type(), self.code.chance(0.7)) for each in names]
        initialised = self.random.randrange(3) if has_constructor else len(properties)
        header: list[str] = []
        members: list[str] = []
        scope = self.module
        if not has_constructor:
            scope = self.with_parameters(scope)
            header = [f"@noProperty {each}: {type_}" for each, type_ in self.parameters.items()]
        for each in properties[:initialised]:
            if header and not members and each.name not in self.hidden and self.code.chance(0.3):
                header.append(each.declared())
                self.parameters[each.name] = each.type
            else:
                members.append(f"{each.declared()} = {self.value(each, scope)};")
            scope = self.with_set(each, scope)
        members += [each.declared() + ";" for each in properties[initialised:]]
        bubbles = has_constructor and self.code.chance(0.2)
        if has_constructor:
            members.append(self.constructor(properties, initialised, bubbles))
        state = Scope()
        for each in properties:
            state = state.having(each.name, each.type)
        members.append(f"public report(): Void {braced([self.code.report(state, 4)])}")
        self.code.world.feature("Void", f"new {name}({holes(tuple(self.parameters.values()))}).report()", bubbles)
        listed = f"({', '.join(header)})" if header else ""
        return [f"class {name}{listed} {braced(members)}"]

    def with_parameters(self, scope: Scope) -> Scope:
        self.hidden = set(self.parameters)
        for name, type_ in self.parameters.items():
            scope = scope.having(name, type_)
        return scope

    def spellings(self, property_: Property) -> list[str]:
        return [f"this.{property_.name}", *[property_.name] * (property_.name not in self.hidden)]

    def with_set(self, property_: Property, scope: Scope, capturable: bool = False) -> Scope:
        for spelling in self.spellings(property_):
            scope = scope.having(spelling, property_.type, property_.assignable, capturable)
        return scope

    def place(self, property_: Property) -> str:
        return self.random.choice(self.spellings(property_))

    def value(self, property_: Property, scope: Scope) -> str:
        """Often it changes a property that is already set."""
        self.code.budget = 2
        effect = self.code.chance(0.5) and self.code.assignment(self.usual_type, scope)
        if not effect:
            return self.code.expected(property_.type, scope)
        block = "do " + braced([f"{effect};", self.code.expression(property_.type, scope)])
        return f"{self.code.risky(property_.type, scope)} orelse {block}" if self.code.chance(0.3) else block

    def constructor(self, properties: list[Property], initialised: int, bubbles: bool) -> str:
        scope = replace(self.with_parameters(self.module), may_bubble=bubbles)
        for each in properties[:initialised]:
            scope = self.with_set(each, scope)
        unset = self.random.sample(properties[initialised:], len(properties) - initialised)
        lines = []
        while unset:
            count = self.random.choice([1, 2, 2])
            now, unset = unset[:count], unset[count:]
            lines.append(self.set_one(now[0], scope) if len(now) == 1 else self.set_two(now[0], now[1], scope))
            for each in now:
                scope = self.with_set(each, scope)
            if unset and self.code.chance(0.3):
                self.code.budget = 3
                lines.append(f"do {self.code.suite(scope)};")
        if self.code.chance(0.4):
            for each in properties:
                scope = self.with_set(each, scope, capturable=True)
            self.code.budget = 3
            lines += ["this.report();", *self.code.statements(replace(scope, result="Void"), 1)[0]]
        parameters = ", ".join(f"{name}: {type_}" for name, type_ in self.parameters.items())
        return f"public constructor({parameters}){': Void throws Bubble' * bubbles} {braced(lines)}"

    def assignment(self, property_: Property, scope: Scope) -> str:
        return f"{self.place(property_)} = {self.value(property_, scope)}"

    def condition(self, scope: Scope) -> str:
        self.code.budget = 1
        return self.code.expression("Boolean", scope)

    def set_one(self, property_: Property, scope: Scope) -> str:
        def block(inner: Scope) -> str:
            return braced([self.assignment(property_, inner) + ";"])

        match self.random.randrange(5):
            case 0:
                return f"if ({self.condition(scope)}) {block(scope)} else {block(scope)}"
            case 1 if property_.assignable:
                return f"do {block(replace(scope, may_bubble=True))} orelse do {block(scope)};"
            case 2 if property_.type in self.code.world.scalars:
                return f'console.log("${{{self.assignment(property_, scope)}}}");'
        return self.assignment(property_, scope) + ";"

    def set_two(self, first: Property, second: Property, scope: Scope) -> str:
        after, is_alike = self.with_set(first, scope), first.type == second.type
        inner, outer = self.assignment(first, scope), self.place(second)
        match self.random.randrange(6):
            case 0 | 1 if is_alike:
                return f"{outer} = {inner};"
            case 2 if is_alike:
                return f"{outer} = noted<{first.type}>({self.code.number()}, {inner});"
            case 3 if is_alike and first.type in ("Int", "Int64", "Float64"):
                return f"{outer} = ({inner}) - {self.code.operand(first.type, after)};"
            case 4:
                one_way = [inner + ";", self.assignment(second, after) + ";"]
                other_way = [self.assignment(second, scope) + ";", self.set_one(first, self.with_set(second, scope))]
                return f"if ({self.condition(scope)}) {braced(one_way)} else {braced(other_way)}"
        return f"{outer} = do {braced([inner + ';', self.value(second, after)])};"
