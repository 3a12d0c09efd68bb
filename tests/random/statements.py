"""Random statements."""

import re
from collections.abc import Callable
from dataclasses import replace

from expressions import Expressions, Scope, braced
from vocabulary import CONTEST_STATE, CONTESTANTS, CONTESTS, MARK
from world import HOLDS_CODE, Operation, Signature

# Of loops that turn a few times, with `{0}` for the counter.
COUNTS = [
    "var {0} = 0; {0} < 3; ++{0}",
    "var {0} = 0; {0} < 3; {0}++",
    "var {0} = 1; {0} <= 2; {0} += 1",
    "var {0} = 2; {0} >= 0; --{0}",
    "var {0} = -2; {0} < 3; {0} += 2",
    "var {0} = 0; {0} < (`Int` & 3); ++{0}",
    "var {0} = 0; {0} < 3 && `Boolean`; ++{0}",
    "var {0} = 0; {0} < 2; ++{0}, shown(`Int`)",
    "var {0} = 2147483645; {0} < 2147483647; ++{0}",
    "var {0} = 2147483646; {0} > 0; ++{0}",
    "var {0} = -2147483647; {0} < 0; {0} -= 1",
]


class Statements(Expressions):
    def statements(self, scope: Scope, count: int) -> tuple[list[str], Scope]:
        lines = []
        for _ in range(count if self.budget > 0 and scope.depth > 0 else 0):
            if self.chance(0.3):
                line, scope = self.declaration(scope)
            else:
                line = self.statement(scope)
            lines.append(line)
        return lines, scope

    def suite(self, scope: Scope, *first: str) -> str:
        lines, inner = self.statements(scope, self.random.randint(1, 3))
        if not lines or self.chance(0.4):
            lines.append(self.report(inner, 2))
        if self.chance(0.12) and (jump := self.jump(inner)):
            lines.append(jump + ";")
            lines += [self.report(inner, 1)] if self.chance(0.2) else []
        return braced([*first, *lines])

    def report(self, scope: Scope, most: int) -> str:
        """Prints the latest variables."""
        texts = [text for name, each in scope.variables.items() if (text := self.world.text_of(name, each.type))]
        parts = [text[1:-1] if text.startswith('"') else f"${{{text}}}" for text in texts[-most:]]
        return f'console.log("{" ".join([f"#{self.number()}", *parts])}");'

    def declaration(self, scope: Scope) -> tuple[str, Scope]:
        self.budget -= 1
        if self.chance(0.15):
            return self.local_function(scope)
        name, assignable = self.name(), self.chance(0.6)
        type_ = self.world.plain_type() if assignable else self.world.any_type()
        start, after = f"{'var' if assignable else 'let'} {name}", scope.having(name, type_, assignable)
        if self.chance(0.1):
            inner = scope.without(name).deeper()
            then, otherwise = (braced([f"{name} = {self.expected(type_, inner)};"]) for _ in range(2))
            return f"{start}: {type_};\nif ({self.expression('Boolean', inner)}) {then} else {otherwise}", after
        if type_ in self.world.scalars and self.chance(0.5):
            return f"{start} = {self.expression(type_, scope)};", after
        return f"{start}: {type_} = {self.expected(type_, scope)};", after

    def local_function(self, scope: Scope) -> tuple[str, Scope]:
        # Its name is seen throughout the block, so it must hide nothing.
        name, signature = f"{self.name()}F{self.number()}", self.world.any_signature()
        self.world.signatures[str(signature)] = signature
        return f"let {name}{self.function(signature, scope)}", scope.having(name, str(signature))

    def statement(self, scope: Scope) -> str:
        self.budget -= 1
        forms: dict[Callable[[Scope], str | None], int] = {
            self.printing: 5,
            self.speciality: 8,
            self.update: 6,
            self.effect: 6,
            self.yielding: 14,
            self.guarded_jump: 4,
        }
        if scope.depth > 1 and self.budget > 0:
            forms |= {
                self.branch: 4,
                self.switch: 1,
                self.attempt: 3,
                self.labelled_block: 1,
                self.counted_loop: 4,
                self.while_loop: 3,
                self.walk: 2,
                self.closures_of_a_loop: 2,
                self.indexed_walk: 1,
                self.recursion: 1,
                self.template: 1,
                self.contests: 6,
                self.async_block: 10,
            }
        return next(made for form in self.forms(forms) if (made := form(scope.deeper())))

    def printing(self, scope: Scope) -> str:
        return f'console.log("${{{self.expression(self.random.choice(self.world.scalars), scope)}}}");'

    def speciality(self, scope: Scope) -> str | None:
        return self.observed(*self.random.choice(self.world.specialities), scope) if self.world.specialities else None

    def observed(self, type_: str, operation: Operation, scope: Scope) -> str:
        """Runs it, and prints its result or uses it."""
        is_handled = operation.bubbles and not scope.may_bubble
        made = self.filled(operation.template, replace(scope, may_bubble=True) if is_handled else scope)
        if type_ == "Void":
            lines = [made + ";"]
        else:
            name = self.name()
            lines = [f"let {name}: {type_} = {made};"]
            scope = scope.having(name, type_)
            uses = [each for each in self.world.specialities if f"`{type_}`" in each[1].template]
            if re.search(HOLDS_CODE, type_) and uses and scope.depth > 0:
                use = self.random.choice(uses)
                lines += [self.observed(*use, replace(scope, depth=0)) for _ in range(2)]
            else:
                lines.append(self.report(Scope().having(name, type_), 1))
        text = lines[0] if len(lines) == 1 and not is_handled else "do " + braced(lines)
        return text + (' orelse console.log("bubbled");' if is_handled else "")

    def update(self, scope: Scope) -> str | None:
        made = self.assignment(self.world.plain_type(), scope)
        return made and made + ";"

    def effect(self, scope: Scope) -> str | None:
        if self.chance(0.15):
            return self.operand(self.world.plain_type(), scope) + ";"
        inner = replace(scope, may_bubble=True) if self.chance(0.3) else scope
        made = self.call_of_local("Void", inner) or self.operation("Void", inner)
        return made and (f"{made};" if inner is scope else f"({made}) orelse void;")

    def yielding(self, scope: Scope) -> str | None:
        return scope.yields and f"yield {self.operand(scope.yields, scope)};"

    def guarded_jump(self, scope: Scope) -> str | None:
        jump = self.jump(scope)
        return jump and f"if ({self.expression('Boolean', scope)}) {braced([jump + ';'])}"

    def branch(self, scope: Scope) -> str:
        text = f"if ({self.expression('Boolean', scope)}) {self.suite(scope)}"
        if self.chance(0.5):
            text += " else " + (self.branch(scope) if self.chance(0.3) else self.suite(scope))
        return text

    def switch(self, scope: Scope) -> str:
        return self.when(scope, lambda inner: "do " + self.suite(inner))

    def attempt(self, scope: Scope) -> str:
        return f"do {self.suite(replace(scope, may_bubble=True))} orelse do {self.suite(scope)};"

    def label(self, scope: Scope) -> str:
        name = self.name()
        return f"{name}L{self.number()}" if f"break {name}" in scope.jumps else name

    def labelled_block(self, scope: Scope) -> str:
        label = self.label(scope)
        return f"{label}: do {self.suite(replace(scope, jumps=(*scope.jumps, f'break {label}')))}"

    def loop(self, scope: Scope) -> tuple[str, Scope]:
        """What goes before a loop, and the scope of its body."""
        jumps = tuple(dict.fromkeys([*scope.jumps, "break", "continue"]))
        if self.chance(0.5):
            return "", replace(scope, jumps=jumps)
        label = self.label(scope)
        return label + ": ", replace(scope, jumps=(*jumps, f"break {label}", f"continue {label}"))

    def count(self, counter: str, scope: Scope) -> str:
        return self.filled(self.random.choice(COUNTS).format(counter), replace(scope, jumps=()))

    def counted_loop(self, scope: Scope) -> str:
        counter = self.name()
        label, inner = self.loop(scope := scope.having(counter, "Int"))
        return f"{label}for ({self.count(counter, scope)}) {self.suite(inner)}"

    def while_loop(self, scope: Scope) -> str:
        # It is declared in the enclosing block, so it must hide nothing.
        counter = f"turns{self.number()}"
        label, inner = self.loop(scope := scope.having(counter, "Int"))
        more = f" && {self.operand('Boolean', replace(scope, jumps=()))}" if self.chance(0.3) else ""
        match self.random.randrange(4):
            case 0:
                loop = f"while ({counter}++ < 3{more}) {self.suite(inner)}"
            case 1:
                loop = f"while ({counter} < 3{more}) {self.suite(inner, f'{counter} += 1;')}"
            case 2:
                loop = "while (true) " + self.suite(inner, f"if (!(++{counter} < 4{more})) {{ break; }}")
            case _:
                loop = f"do {self.suite(inner)} while (++{counter} < 3{more});"
        return f"var {counter} = 0;\n{label}{loop}"

    def sequence(self, scope: Scope) -> tuple[str, str]:
        """A short list or string, and the type of its items."""
        lists = [each for each in self.world.types if each.startswith("List<") and each in self.world.items]
        if lists and self.chance(0.8):
            type_ = self.random.choice(lists)
            return self.filled(f"noted<{type_}>(TAG, `={type_}`)", scope), self.world.items[type_]
        return self.filled("clipped(`String`)", scope), "Int"

    def walk(self, scope: Scope) -> str:
        (sequence, item), name = self.sequence(replace(scope, jumps=())), self.name()
        label, inner = self.loop(replace(scope.having(name, item), yields=None, awaits=False))
        return f"{label}for (let {name} of {sequence}) {self.suite(inner)}"

    def indexed_walk(self, scope: Scope) -> str:
        (sequence, item), name = self.sequence(scope), self.name()
        label, inner = self.loop(scope.having(name, item))
        over_text = "var at = String.begin; all.hasIndex(at); at = all.next(at)"
        over_list = self.random.choice(["var at = 0; at < all.length; ++at", "var at = all.length - 1; at >= 0; --at"])
        header = over_text if sequence.startswith("clipped") else over_list
        loop = f"{label}for ({header}) {self.suite(inner, f'let {name} = all[at];')}"
        return "do " + braced([f"let all = {sequence};", loop]) + ";"

    def recursion(self, scope: Scope) -> str:
        """Two local functions that call each other, and one of them before it is declared."""
        one, other, fuel = f"ping{self.number()}", f"pong{self.number()}", self.name()
        inner = scope.function("Void", bubbles=False).having(fuel, "Int")
        functions = [
            f"let {name}({fuel}: Int): Void " + self.suite(inner, f"if ({fuel} > 0) {{ {callee}({fuel} - 1); }}")
            for name, callee in ((one, other), (other, one))
        ]
        return "do " + braced([functions[0], f"{other}(2);", functions[1]]) + ";"

    def contests(self, scope: Scope) -> str:
        """Operands whose order shows in the result, or in the state that they leave."""
        scope = replace(scope, depth=0)

        def contestant() -> str:
            chosen = self.random.choice(CONTESTANTS)
            pause = f"yield {self.operand(scope.yields, scope)}; " if scope.yields and self.chance(0.3) else ""
            return f"(do {{ let kept = {chosen}; {pause}kept }})" if self.chance(0.4) else chosen

        lines = list(CONTEST_STATE)
        for contest in self.random.sample(CONTESTS, 3):
            result = contest.format(*(contestant() for _ in range(3)))
            lines.append(f'contest: do {{ console.log("${{{result}}}") orelse console.log("bubbled"); }}')
        lines.append('console.log("${own} ${shared} ${box.held}");')
        return "do " + braced([self.filled(line, scope) for line in lines]) + ";"

    def template(self, scope: Scope) -> str:
        counter = self.name()
        inner = replace(scope.having(counter, "Int"), jumps=(), depth=0)
        lines = [f": for ({self.count(counter, inner)}) {{", f"~${{{self.operand('Int', inner)}}},", ": }"]
        return 'console.log("""\n  ' + "\n  ".join(lines) + "\n);"

    def async_block(self, scope: Scope) -> str | None:
        promised = [item for each, item in self.world.items.items() if each.startswith("PromiseBuilder")]
        if not promised:
            return None
        inner, name = replace(scope.function("Void", bubbles=False), awaits=True), self.name()
        first = f"let {name}: {promised[0]} = {self.awaiting(promised[0], inner)};"
        body = self.suite(inner.having(name, promised[0]), f'console.log("{MARK}{self.world.seed}");', first)
        settling = self.filled(f"`PromiseBuilder<{promised[0]}>`.complete(`={promised[0]}`);", scope)
        return f"async(fn (): GeneratorResult<Empty> extends GeneratorFn {body});\n{settling}"

    def closures_of_a_loop(self, scope: Scope) -> str:
        """Each turn makes a closure over variables of its own, and they are called after the loop."""
        counter, own = self.random.sample(self.names, 2)
        label, inner = self.loop(scope := scope.having(counter, "Int"))
        first = f"var {own} = {self.expression('Int', inner)};"
        inner = inner.having(own, "Int", assignable=True)
        result = self.operand("Int", inner.function("Int", bubbles=False))
        change = self.random.choice(["", f"{own} += {counter}; "])
        closure = f"fn (): Int {{ {change}{own} ^ {result} }}"
        loop = f"{label}for ({self.count(counter, scope)}) {self.suite(inner, first, f'closures.add({closure});')}"
        calls = 'for (let each of closures.toList()) { console.log("${each()} ${each()}"); }'
        return "do " + braced([f"let closures = new ListBuilder<{Signature((), 'Int')}>();", loop, calls]) + ";"
