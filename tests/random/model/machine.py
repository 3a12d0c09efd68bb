"""Runs the tree of a program."""

from collections import ChainMap, deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from model import core, scalars, tree
from model.core import Builtin, Coroutine, Running
from model.scalars import Bubble
from model.tree import Node


class Place(Protocol):
    """What a name, a property or an element refers to."""

    def get(self) -> Any: ...
    def set(self, value: Any) -> None: ...


@dataclass
class Cell:
    """Holds one value, or none while it is unset. To read it then is a fault of the generator."""

    content: list[Any] = field(default_factory=list)

    def get(self) -> Any:
        return self.content[0]

    def set(self, value: Any) -> None:
        self.content = [value]


@dataclass(frozen=True)
class Scope:
    places: ChainMap[str, Place] = field(default_factory=ChainMap)
    owner: "Class | None" = None  # The type whose code this is.
    pieces: list[str] = field(default_factory=list)  # Of the innermost string.

    def seeing(self, places: dict[str, Place]) -> "Scope":
        return Scope(self.places.new_child(places), self.owner, self.pieces)

    def having(self, values: Mapping[str, Any]) -> "Scope":
        return self.seeing({name: Cell([value]) for name, value in values.items()})


@dataclass
class Leaving(Exception):
    """A `return`, `break` or `continue` on its way."""

    word: str
    label: str
    value: Any


def finished(running: Running) -> Any:
    """The result of code that cannot pause."""
    try:
        next(running)
    except StopIteration as end:
        return end.value
    raise AssertionError("only a generator may pause")


def bound(parameters: list[tree.Variable], arguments: tuple[Any, ...], scope: Scope) -> Scope:
    """A missing or null argument selects the parameter's default."""
    for index, parameter in enumerate(parameters):
        value = arguments[index] if index < len(arguments) else None
        if value is None and parameter.value:
            value = finished(evaluate(parameter.value, scope))
        scope = scope.having({parameter.name: value})
    return scope


@dataclass(eq=False)
class Closure:
    code: tree.Function
    scope: Scope

    def __call__(self, *arguments: Any) -> Any:
        running = self.run(bound(self.code.parameters, arguments, self.scope))
        return Coroutine(running) if self.code.is_generator else finished(running)

    def run(self, scope: Scope) -> Running:
        assert self.code.body
        try:
            return (yield from evaluate(self.code.body, scope))
        except Leaving as leaving:
            return leaving.value


@dataclass(eq=False)
class Class:
    """Or an interface."""

    code: tree.TypeDeclaration
    scope: Scope
    statics: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        properties = [each for each in self.code.header if "@noProperty" not in each.modifiers]
        declared: list[tree.Variable | tree.Function] = [*properties, *self.code.members]
        self.members = {each.name: each for each in declared if "static" not in each.modifiers}

    def initialise_statics(self) -> None:
        scope = replace(self.scope, owner=self)
        for member in self.code.members:
            if "static" in member.modifiers:
                code = member.value if isinstance(member, tree.Variable) else member
                self.statics[member.name] = finished(evaluate(code or tree.VOID, scope))

    def lineage(self) -> Iterator["Class"]:
        """Itself and its supertypes, breadth first."""
        queue = deque([self])
        while queue:
            each = queue.popleft()
            yield each
            queue.extend(finished(evaluate(name, each.scope)) for name in each.code.supertypes)

    def has_private(self, name: str) -> bool:
        return name in self.members and "private" in self.members[name].modifiers

    def scope_for(self, instance: "Instance") -> Scope:
        """In a type's code, its own members and those that it inherits can be named bare."""
        names = [name for each in self.lineage() for name in each.members if each is self or not each.has_private(name)]
        members: dict[str, Place] = {name: Property(instance, name, self) for name in names}
        return replace(self.scope, owner=self).seeing(members).having({"this": instance})

    def parameters(self) -> list[tree.Variable]:
        constructor = self.members.get("constructor")
        return constructor.parameters if isinstance(constructor, tree.Function) else self.code.header

    def make(self, *arguments: Any) -> "Instance":
        """Sets the header's properties, runs the initialisers in order, and then runs the constructor."""
        instance = Instance(self)
        scope = self.scope_for(instance)
        given = bound(self.code.header, arguments, scope).places
        for parameter in self.code.header:
            if "@noProperty" in parameter.modifiers:
                scope = scope.seeing({parameter.name: given[parameter.name]})
            else:
                instance.stored[parameter.name] = given[parameter.name].get()
        for member in self.code.members:
            if isinstance(member, tree.Variable) and member.value and "static" not in member.modifiers:
                instance.stored[member.name] = finished(evaluate(member.value, scope))
        if isinstance(constructor := self.members.get("constructor"), tree.Function):
            Closure(constructor, scope)(*arguments)
        return instance


@dataclass(eq=False)
class Instance:
    type: Class
    stored: dict[str, Any] = field(default_factory=dict)


@dataclass
class Property:
    """Any member of an instance, as the code of the type `asker` sees it."""

    instance: Instance
    name: str
    asker: Class | None

    def implementation(self, function_name: str) -> Closure | None:
        """None for a stored property. A private member neither overrides nor is overridden."""
        lineage = list(self.instance.type.lineage())
        if self.asker and self.asker in lineage and self.asker.has_private(self.name):
            candidates = [self.asker]
        else:
            candidates = [each for each in lineage if not each.has_private(self.name)]
        for each in candidates:
            if each is self.instance.type and isinstance(each.members.get(self.name), tree.Variable):
                return None
            member = each.members.get(function_name)
            if isinstance(member, tree.Function) and member.body:
                return Closure(member, each.scope_for(self.instance))
        raise LookupError(function_name)

    def get(self) -> Any:
        function = self.implementation(self.name)
        if not function:
            return self.instance.stored[self.name]
        return function() if "get" in function.code.modifiers else function

    def set(self, value: Any) -> None:
        if setter := self.implementation("set " + self.name):
            setter(value)
        else:
            self.instance.stored[self.name] = value


@dataclass
class Slot:
    """An element of a list or a map."""

    owner: Any
    index: Any

    def get(self) -> Any:
        return core.member_of(self.owner, "get")(self.index)

    def set(self, value: Any) -> None:
        core.member_of(self.owner, "set")(self.index, value)


@dataclass
class Namespace:
    exports: dict[str, Place]


def member_of(value: Any, name: str, scope: Scope) -> Any:
    match value:
        case Instance():
            return Property(value, name, scope.owner).get()
        case Class():
            return value.statics[name]
        case Namespace():
            return value.exports[name].get()
        case Builtin():
            return value.members[name]
    return core.member_of(value, name)


def text_of(value: Any, scope: Scope) -> str:
    return "null" if value is None else str(member_of(value, "toString", scope)())


def has_type(value: Any, name: Node | None, scope: Scope) -> bool:
    """A test for a scalar, function or generator type, or for a type parameter, can only be a test for null."""
    if name is None or isinstance(name, tree.Name) and name.text not in scope.places:
        return value is not None
    type_ = finished(evaluate(name, scope))
    if isinstance(type_, Builtin):
        return isinstance(value, type_.instances)
    return isinstance(value, Instance) and type_ in value.type.lineage()


def evaluate(node: Node, scope: Scope) -> Running:
    """Operands run from left to right."""
    match node:
        case tree.Literal(value):
            return value
        case tree.Name() | tree.Element():
            return (yield from locate(node, scope)).get()
        case tree.Member(owner, name, is_guarded):
            value = yield from evaluate(owner, scope)
            return None if is_guarded and value is None else member_of(value, name, scope)
        case tree.Call(callee, arguments):
            function, *values = yield from evaluate_all([callee, *arguments], scope)
            return function(*values)
        case tree.Infix(sign, left, right):
            return (yield from combine(sign, evaluate(left, scope), evaluate(right, scope)))
        case tree.Block(statements):
            value, _ = yield from run_statements(statements, scope)
            return value
        case tree.Interpolation(body):
            inner = replace(scope, pieces=[])
            yield from evaluate(body, inner)
            return "".join(inner.pieces)
        case tree.Append(text):
            scope.pieces.append(text_of((yield from evaluate(text, scope)), scope))
            return None
        case tree.Prefix(sign, operand):
            return (yield from apply_prefix(sign, (yield from evaluate(operand, scope))))
        case tree.Assignment(sign, target, source):
            place = yield from locate(target, scope)
            running = evaluate(source, scope)
            value = yield from (combine(sign, evaluate(tree.Literal(place.get()), scope), running) if sign else running)
            place.set(value)
            return value
        case tree.Step(sign, target, is_prefix):
            place = yield from locate(target, scope)
            old = place.get()
            new = scalars.operate(sign, old, 1)
            place.set(new)
            return new if is_prefix else old
        case tree.ListOf(items):
            return (yield from evaluate_all(items, scope))
        case tree.New(name_of_type, arguments):
            type_, *values = yield from evaluate_all([name_of_type, *arguments], scope)
            return type_.make(*values)
        case tree.ObjectLiteral(named, Node() as name_of_type):
            type_, *values = yield from evaluate_all([name_of_type, *named.values()], scope)
            given = dict(zip(named, values, strict=True))
            return type_.make(*(given.get(parameter.name) for parameter in type_.parameters()))
        case tree.TypeTest(word, operand, target_type):
            value = yield from evaluate(operand, scope)
            passes = has_type(value, target_type, scope)
            return passes if word == "is" else scalars.required(passes, value)
        case tree.Function():
            return Closure(node, scope)
    return (yield from run_control(node, scope))


def evaluate_all(nodes: list[Node], scope: Scope) -> Running:
    values = []
    for node in nodes:
        values.append((yield from evaluate(node, scope)))
    return values


def locate(node: Node, scope: Scope) -> Running:
    """The place that an expression names."""
    match node:
        case tree.Name(text):
            return scope.places[text]
        case tree.Member(owner, name):
            return Property((yield from evaluate(owner, scope)), name, scope.owner)
        case tree.Element(owner, index):
            return Slot(*(yield from evaluate_all([owner, index], scope)))
    raise NotImplementedError(node)


def combine(sign: str, left: Running, right: Running) -> Running:
    """Neither operand has begun to run."""
    if sign == "orelse":
        try:
            return (yield from left)
        except Bubble:
            return (yield from right)
    first = yield from left
    match sign:
        case "&&":
            return first and (yield from right)
        case "||":
            return first or (yield from right)
        case "??":
            return (yield from right) if first is None else first
    return scalars.operate(sign, first, (yield from right))


def apply_prefix(sign: str, value: Any) -> Running:
    if sign in scalars.PREFIXES:
        return scalars.PREFIXES[sign](value)
    yield value
    return scalars.required(value.result is not None, value.result).value if sign == "await" else None


def run_control(node: Node, scope: Scope) -> Running:
    match node:
        case tree.If(condition, then, otherwise):
            return (yield from evaluate(then if (yield from evaluate(condition, scope)) else otherwise, scope))
        case tree.When(subject, arms):
            value = yield from evaluate(subject, scope)
            for cases, result in arms:
                if not cases or (yield from fits_a_case(value, cases, scope)):
                    return (yield from evaluate(result, scope))
        case tree.Jump(word, label, operand):
            raise Leaving(word, label, (yield from evaluate(operand, scope)))
        case tree.Labelled(label, body):
            try:
                yield from evaluate(body, scope)
            except Leaving as leaving:
                if leaving.label != label:
                    raise
        case tree.Loop(label, condition, body, steps, tests_first):
            goes_on = not tests_first or (yield from evaluate(condition, scope))
            while goes_on and (yield from run_turn(label, body, scope)):
                *_, goes_on = yield from evaluate_all([*steps, condition], scope)
        case tree.Walk(label, name, sequence, body):
            items = yield from evaluate(sequence, scope)
            for item in map(ord, items) if isinstance(items, str) else items:
                if not (yield from run_turn(label, body, scope.having({name: item}))):
                    break
        case _:
            raise NotImplementedError(node)
    return None


def fits_a_case(value: Any, cases: list[Node], scope: Scope) -> Running:
    for case in cases:
        if isinstance(case, tree.TypeTest) and case.operand is tree.VOID:
            fits = has_type(value, case.type, scope)
        else:
            fits = scalars.equal(value, (yield from evaluate(case, scope)))
        if fits:
            return True
    return False


def run_turn(label: str, body: Node, scope: Scope) -> Running:
    """Gives whether the loop goes on."""
    try:
        yield from evaluate(body, scope)
    except Leaving as leaving:
        if leaving.word == "return" or leaving.label not in ("", label):
            raise
        return leaving.word == "continue"
    return True


def run_statements(statements: list[Node], scope: Scope) -> Running:
    """Gives the last value, and the scope at the end. Functions and types are seen throughout."""
    hoisted: dict[str, Closure | Class] = {}
    for node in statements:
        if isinstance(node, tree.Function) and node.name:
            hoisted[node.name] = Closure(node, scope)
        elif isinstance(node, tree.TypeDeclaration):
            hoisted[node.name] = Class(node, scope)
    scope = scope.having(hoisted) if hoisted else scope
    for each in hoisted.values():
        each.scope = scope
    value = None
    for node in statements:
        value = None
        if isinstance(node, tree.Variable):
            content = [(yield from evaluate(node.value, scope))] if node.value else []
            scope = scope.seeing({node.name: Cell(content)})
        elif isinstance(node, tree.Function | tree.TypeDeclaration) and node.name:
            # From here on it also sees the variables that were declared before it.
            declared = hoisted[node.name]
            declared.scope = scope
            if isinstance(declared, Class):
                declared.initialise_statics()
        elif not isinstance(node, tree.Import):
            value = yield from evaluate(node, scope)
    return value, scope
