"""Turns the text of a random program into a tree."""

import functools
import re
from collections.abc import Callable
from typing import TypeVar

from model import scalars, tree
from model.tree import VOID, Node

Item = TypeVar("Item")

TOKEN = re.compile(
    r"""(\s*)(
        0x[0-9a-fA-F]+(?:i64)? | \d+(?:\.\d+)?(?:e[-+]?\d+)?(?:i64)? | @?\w+ | "{3} | \.\.\. | \?\. | \?\? | -> | =>
        | <=> | \+\+ | -- | (?:>>> | << | >> | && | \|\| | [-+*/%&|^<>=!])=? | . | \Z
    )""",
    re.VERBOSE,
)
STRING_PART = re.compile(r"\$\{|\\u\{(\w+)\}|\\(.)|.", re.DOTALL)
ESCAPES = {"n": "\n", "0": "\0", '"': '"', "\\": "\\"}
MODIFIERS = {"export", "public", "private", "static", "sealed", "var", "let", "@noProperty", "@fun"}

# Loosest first.
LEVELS = [
    "= += -= *= /= %= &= |= ^= <<= >>= >>>= &&= ||=",
    "orelse",
    "??",
    "||",
    "&&",
    "== !=",
    "< <= > >= <=> is as",
    "|",
    "^",
    "&",
    "<< >> >>>",
    "+ -",
    "* / %",
]
LEVEL_OF = {sign: level for level, signs in enumerate(LEVELS) for sign in signs.split()}
GROUPS_RIGHT = {LEVEL_OF[sign] for sign in ("=", "orelse", "||", "&&", "|", "^", "&")}


@functools.lru_cache(maxsize=32)
def read(text: str) -> list[Node]:
    """The statements of a file."""
    return Reader(text).statements("")


def number_of(token: str) -> int | float:
    if token.endswith("i64"):
        return scalars.int64(int(token.removesuffix("i64"), 0))
    return scalars.int32(int(token, 0)) if token.startswith("0x") or token.isdigit() else float(token)


class Tokens:
    def __init__(self, text: str) -> None:
        self.text = text
        self.previous = ""
        self.move_to(0)

    def move_to(self, position: int) -> None:
        found = TOKEN.match(self.text, position)
        assert found
        self.gap: str = found[1]
        self.token: str = found[2]
        self.start, self.end = found.span(2)

    def advance(self) -> str:
        self.previous = self.token
        self.move_to(self.end)
        return self.previous

    def take(self, token: str) -> bool:
        return self.token == token and bool(self.advance())

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise SyntaxError(f"expected {token} at {self.text[self.start : self.start + 60]!r}")

    def is_before(self, pattern: str) -> bool:
        """Whether the text after the current token starts with the pattern."""
        return bool(re.compile(pattern).match(self.text, self.end))

    def listed(self, item: Callable[[], Item], closer: str) -> list[Item]:
        items = []
        while not self.take(closer):
            items.append(item())
            self.take(",")
        return items

    def has_implied_semicolon(self) -> bool:
        return self.previous == "}" and "\n" in self.gap


class Types(Tokens):
    def type(self) -> Node | None:
        """Gives the type's name, if it has one."""
        name: Node | None = None
        if self.take("fn"):
            self.expect("(")
            self.listed(self.type, ")")
            self.result()
        elif self.take("("):
            name = self.type()
            self.expect(")")
        else:
            name = tree.Name(self.advance())
            if self.take("."):
                name = tree.Member(name, self.advance())
            self.type_arguments()
        self.take("?")
        return name

    def has_type_arguments(self) -> bool:
        return self.token == "<" and not self.gap

    def type_arguments(self) -> list[Node | None]:
        """Also reads type parameters."""
        if not self.has_type_arguments():
            return []
        arguments = []
        while not self.token.startswith(">"):
            self.advance()
            arguments.append(self.type())
            self.supertypes()
        self.previous = ">"
        self.move_to(self.start + 1)
        return arguments

    def supertypes(self) -> list[Node]:
        names = []
        while self.take("extends") or self.take("&"):
            names.append(self.type() or VOID)
        return names

    def result(self) -> None:
        if self.take(":"):
            self.type()
        if self.take("throws"):
            self.type()


class Reader(Types):
    def statements(self, closer: str) -> list[Node]:
        """A written `;` after the last one makes the value void."""
        found: list[Node] = []
        while self.token != closer:
            found.append(self.statement())
            if self.take(";") and self.token == closer:
                found.append(VOID)
        self.advance()
        return found

    def block(self) -> tree.Block:
        self.expect("{")
        return tree.Block(self.statements("}"))

    def statement(self) -> Node:
        modifiers = self.modifiers()
        if self.token in ("class", "interface"):
            return self.type_declaration(modifiers)
        if modifiers:
            return self.import_() if self.token == "{" or self.is_before(r" = import\(") else self.member(modifiers)
        label = ""
        if self.is_before(": (do|for|while) "):
            label = self.advance()
            self.advance()
        if self.token in ("for", "while"):
            return self.loop(label)
        return self.do(label) if label else self.expression()

    def modifiers(self) -> set[str]:
        found = set()
        while self.token in MODIFIERS:
            found.add(self.advance())
        return found

    def member(self, modifiers: set[str]) -> tree.Variable | tree.Function:
        """Or any other variable or function, from its name on."""
        if self.token in ("get", "set") and self.is_before(r" \w"):
            modifiers.add(self.advance())
        name = self.advance()
        if self.token == "(" or self.has_type_arguments():
            function = self.function("set " + name if "set" in modifiers else name)
            function.modifiers = modifiers
            return function
        self.result()
        return tree.Variable(name, self.expression() if self.take("=") else None, modifiers)

    def parameter(self) -> tree.Variable:
        found = self.member(self.modifiers())
        assert isinstance(found, tree.Variable)
        return found

    def parameters(self) -> list[tree.Variable]:
        self.type_arguments()
        found = self.listed(self.parameter, ")") if self.take("(") else []
        self.result()
        return found

    def function(self, name: str) -> tree.Function:
        parameters = self.parameters()
        is_generator = tree.Name("GeneratorFn") in self.supertypes()
        return tree.Function(name, parameters, self.block() if self.token == "{" else None, is_generator)

    def trailing_block(self) -> tree.Function:
        if self.token == "(":
            parameters = self.parameters()
            self.expect("=>")
        else:
            parameters = self.listed(self.parameter, "=>")
        return tree.Function("", parameters, tree.Block(self.statements("}")))

    def type_declaration(self, modifiers: set[str]) -> tree.TypeDeclaration:
        self.advance()
        declared = tree.TypeDeclaration(self.advance(), self.parameters(), self.supertypes(), [], modifiers)
        if self.take("{"):
            while not self.take("}"):
                declared.members.append(self.member(self.modifiers()))
                self.take(";")
        return declared

    def import_(self) -> tree.Import:
        def pick() -> tuple[str, str]:
            exported = self.advance()
            return self.advance() if self.take("as") else exported, exported

        namespace = "" if self.take("{") else self.advance()
        names = {} if namespace else dict(self.listed(pick, "}"))
        names.pop("...", None)
        found = re.compile(r'= import\("(.*?)"\)').match(self.text, self.start)
        assert found
        self.move_to(found.end())
        return tree.Import(found[1], names, namespace)

    def condition(self) -> Node:
        self.expect("(")
        found = self.expression()
        self.expect(")")
        return found

    def loop(self, label: str, body: Callable[[], Node] | None = None) -> Node:
        body = body or self.block
        if self.take("while"):
            return tree.Loop(label, self.condition(), body())
        self.expect("for")
        self.expect("(")
        counter = self.parameter()
        if self.take("of"):
            (sequence,) = self.listed(self.expression, ")")
            return tree.Walk(label, counter.name, sequence, body())
        self.expect(";")
        condition = self.expression()
        self.expect(";")
        steps = self.listed(self.expression, ")")
        return tree.Block([counter, tree.Loop(label, condition, body(), steps)])

    def do(self, label: str) -> Node:
        self.expect("do")
        body = self.block()
        if not self.has_implied_semicolon() and self.take("while"):
            return tree.Loop(label, self.condition(), body, tests_first=False)
        return tree.Labelled(label, body) if label else body

    def expression(self, loosest: int = 0) -> Node:
        left = self.unary()
        while (level := LEVEL_OF.get(self.token, -1)) >= loosest and not self.has_implied_semicolon():
            sign = self.advance()
            if sign in ("is", "as"):
                left = tree.TypeTest(sign, left, self.type())
                continue
            right = self.expression(level if level in GROUPS_RIGHT else level + 1)
            left = tree.Assignment(sign[:-1], left, right) if level == 0 else tree.Infix(sign, left, right)
        return left

    def unary(self) -> Node:
        if self.token in ("++", "--"):
            return tree.Step(self.advance()[0], self.unary(), is_prefix=True)
        if self.token in ("-", "!", "~", "await"):
            return tree.Prefix(self.advance(), self.unary())
        if self.take("yield"):
            return tree.Prefix("yield", self.expression())
        if self.token in ("return", "break", "continue"):
            jump = tree.Jump(self.advance(), "", VOID)
            if self.token not in (";", ")", "}"):
                if jump.word == "return":
                    jump.value = self.expression()
                else:
                    jump.label = self.advance()
            return jump
        return self.suffixed(self.primary())

    def suffixed(self, node: Node) -> Node:
        while not self.has_implied_semicolon():
            types = self.type_arguments()
            if self.take("("):
                node = tree.Call(node, self.listed(self.expression, ")"))
                # Random programs pass an object literal only where the one type argument is the expected type.
                for argument in node.arguments:
                    if isinstance(argument, tree.ObjectLiteral):
                        (argument.type,) = types
            elif self.take("{"):
                node = node if isinstance(node, tree.Call) else tree.Call(node, [])
                node.arguments.append(self.trailing_block())
            elif self.take("["):
                node = tree.Element(node, *self.listed(self.expression, "]"))
            elif self.token in (".", "?."):
                is_guarded = self.advance() == "?."
                node = tree.Member(node, self.advance(), is_guarded)
            elif self.token in ("++", "--"):
                node = tree.Step(self.advance()[0], node, is_prefix=False)
            else:
                break
        return node

    def primary(self) -> Node:
        match self.token:
            case '"':
                return self.string(self.end, '"')
            case '"""':
                return tree.Interpolation(self.lines())
            case "(":
                return self.condition()
            case "do":
                return self.do("")
        match self.advance():
            case "[":
                return tree.ListOf(self.listed(self.expression, "]"))
            case "{":
                return tree.ObjectLiteral(dict(self.listed(self.named_value, "}")))
            case "new":
                type_ = self.type() or VOID
                self.expect("(")
                return tree.New(type_, self.listed(self.expression, ")"))
            case "fn":
                return self.function("")
            case "if":
                return self.if_()
            case "when":
                return self.when()
            case token if token[0].isdigit():
                return tree.Literal(number_of(token))
            case token if token.isidentifier():
                return tree.Name(token)
        raise SyntaxError(f"unexpected {self.previous} before {self.text[self.start : self.start + 60]!r}")

    def named_value(self) -> tuple[str, Node]:
        name = self.advance()
        self.expect(":")
        return name, self.expression()

    def if_(self) -> Node:
        found = tree.If(self.condition(), self.block(), VOID)
        if self.take("else"):
            found.otherwise = self.if_() if self.take("if") else self.block()
        return found

    def when(self) -> Node:
        def case() -> Node:
            return tree.TypeTest("is", VOID, self.type()) if self.take("is") else self.expression()

        found = tree.When(self.condition(), [])
        self.expect("{")
        while not self.take("}"):
            self.take("else")
            found.arms.append((self.listed(case, "->"), self.expression()))
            self.take(";")
        return found

    def string(self, position: int, closer: str) -> Node:
        parts: list[Node] = []
        while self.text[position] != closer:
            found = STRING_PART.match(self.text, position)
            assert found
            position = found.end()
            if found[0] == "${":
                self.previous = "${"
                self.move_to(position)
                parts.append(self.expression())
                position = self.start + 1
            elif found[1]:
                parts.append(tree.Literal(chr(int(found[1], 16))))
            else:
                parts.append(tree.Literal(ESCAPES[found[2]] if found[2] else found[0]))
        self.previous = closer
        self.move_to(position + 1)
        return tree.Interpolation(tree.Block([tree.Append(part) for part in parts]))

    def lines(self) -> tree.Block:
        """The `~` lines and `: for` loops of a multi-line string, from the token before them."""

        def body() -> Node:
            found = self.lines()
            self.expect("}")
            return found

        self.advance()
        statements: list[Node] = []
        while True:
            if self.token == "~":
                statements.append(tree.Append(self.string(self.end, "\n")))
            elif self.take(":") and self.token == "for":
                statements.append(self.loop("", body))
            else:
                return tree.Block(statements)
