"""The forms of code. Types are left out, but for the names of those that decide what happens at run time."""

from dataclasses import dataclass, field
from typing import Any


class Node:
    """An expression or a statement."""


@dataclass
class Literal(Node):
    value: Any


@dataclass
class Name(Node):
    text: str


@dataclass
class Interpolation(Node):
    """A string, as the code that appends its pieces."""

    body: Node


@dataclass
class Append(Node):
    text: Node


@dataclass
class ListOf(Node):
    items: list[Node]


@dataclass
class Member(Node):
    owner: Node
    name: str
    is_guarded: bool = False


@dataclass
class Element(Node):
    owner: Node
    index: Node


@dataclass
class Call(Node):
    callee: Node
    arguments: list[Node]


@dataclass
class New(Node):
    type: Node
    arguments: list[Node]


@dataclass
class ObjectLiteral(Node):
    values: dict[str, Node]
    type: Node | None = None


@dataclass
class Prefix(Node):
    sign: str
    operand: Node


@dataclass
class Infix(Node):
    sign: str
    left: Node
    right: Node


@dataclass
class TypeTest(Node):
    word: str  # `is` or `as`.
    operand: Node
    type: Node | None


@dataclass
class Assignment(Node):
    sign: str  # What stands before the `=`.
    place: Node
    value: Node


@dataclass
class Step(Node):
    sign: str
    place: Node
    is_prefix: bool


@dataclass
class Block(Node):
    statements: list[Node]


@dataclass
class If(Node):
    condition: Node
    then: Node
    otherwise: Node


@dataclass
class When(Node):
    subject: Node
    arms: list[tuple[list[Node], Node]]  # The `else` has no cases. A TypeTest among the cases is about the subject.


@dataclass
class Loop(Node):
    label: str
    condition: Node
    body: Node
    steps: list[Node] = field(default_factory=list)
    tests_first: bool = True


@dataclass
class Walk(Node):
    label: str
    name: str
    sequence: Node
    body: Node


@dataclass
class Labelled(Node):
    label: str
    body: Node


@dataclass
class Jump(Node):
    word: str
    label: str
    value: Node


@dataclass
class Variable(Node):
    """Also a parameter, or a stored property. `value` is the initialiser or the default."""

    name: str
    value: Node | None
    modifiers: set[str] = field(default_factory=set)


@dataclass
class Function(Node):
    """A literal has no name, and an abstract method has no body. A setter's name is `set NAME`."""

    name: str
    parameters: list[Variable]
    body: Node | None
    is_generator: bool = False
    modifiers: set[str] = field(default_factory=set)


@dataclass
class TypeDeclaration(Node):
    name: str
    header: list[Variable]
    supertypes: list[Node]
    members: list[Variable | Function]
    modifiers: set[str]


@dataclass
class Import(Node):
    path: str
    names: dict[str, str]  # Exported names by local name. None at all stands for every export.
    namespace: str = ""


VOID = Literal(None)
