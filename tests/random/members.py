"""Two interfaces and a class that share member names: private, abstract, default and overriding."""

from dataclasses import dataclass, replace

from expressions import Scope, braced
from statements import Statements


@dataclass(frozen=True)
class Member:
    type: str  # Of its value, and of a method's parameter.
    is_method: bool
    is_private: bool = False
    is_abstract: bool = False


Members = dict[str, Member]


def inherited_from(members: Members) -> Members:
    return {name: member for name, member in members.items() if not member.is_private}


class Hierarchy:
    def __init__(self, code: Statements, module: Scope) -> None:
        self.code, self.random, self.module = code, code.random, module
        self.parameter, *self.names = self.random.sample(code.names, 3)

    def declarations(self) -> list[str]:
        base, middle, leaf = map(self.code.world.named, ("Base", "Middle", "Leaf"))
        base_body, of_base = self.body("viaBase", {})
        if self.code.chance(0.6):
            middle_body, inherited = self.body("viaMiddle", of_base)
            above_middle, above_leaf = f" extends {base}", middle
        else:
            # A public name in both would be ambiguous.
            middle_body, of_middle = self.body("viaMiddle", {}, only_private=tuple(of_base))
            above_middle, above_leaf, inherited = "", f"{base} & {middle}", of_base | of_middle
        leaf_body, _ = self.body("viaLeaf", inherited, is_class=True)
        calls = f"noted<{base}>(TAG, subject).viaBase(); subject.viaMiddle(); subject.viaLeaf();"
        self.code.world.feature("Void", f"do {{ let subject = new {leaf}(); {calls} }}")
        return [
            f"interface {base} {base_body}",
            f"interface {middle}{above_middle} {middle_body}",
            f"class {leaf} extends {above_leaf} {leaf_body}",
        ]

    def body(
        self, entry: str, inherited: Members, is_class: bool = False, only_private: tuple[str, ...] = ()
    ) -> tuple[str, Members]:
        """Also gives what a subtype inherits. The method `entry` uses each member that the type sees."""
        lines = []
        visible: Members = {}  # A member uses only those before it, so none recurs.
        for name in self.names:
            member = inherited.get(name)
            if self.code.chance(0.5 if member else 0.85) or (is_class and member and member.is_abstract):
                member = replace(member, is_abstract=False) if member else self.fresh(is_class, name in only_private)
                lines.append(self.declaration(name, member, visible, is_class))
            if member:
                visible[name] = member
        lines.append(f"public {entry}(): Void {braced([self.use_of(visible)])}")
        return braced(lines), inherited_from(visible)

    def fresh(self, is_class: bool, must_be_private: bool) -> Member:
        is_private = must_be_private or self.code.chance(0.5)
        is_abstract = not is_private and not is_class and self.code.chance(0.3)
        return Member(
            self.random.choice(["Int", *self.code.world.scalars]), self.code.chance(0.6), is_private, is_abstract
        )

    def declaration(self, name: str, member: Member, visible: Members, is_class: bool) -> str:
        visibility, type_ = "private" if member.is_private else "public", member.type
        if is_class and not member.is_method and self.code.chance(0.5):
            return f"{visibility} {name}: {type_} = {self.code.leaf(type_, Scope())};"
        head = f"{name}({self.parameter}: {type_})" if member.is_method else f"get {name}()"
        if member.is_abstract:
            return f"{visibility} {head}: {type_};"
        self.code.budget = 1
        scope = self.module.having(self.parameter, type_) if member.is_method else self.module
        return f"{visibility} {head}: {type_} {braced([self.use_of(visible), self.code.expression(type_, scope)])}"

    def use_of(self, members: Members) -> str:
        parts = [f"#{self.code.number()}"]
        for name, member in members.items():
            arguments = f"({self.code.leaf(member.type, Scope())})" if member.is_method else ""
            parts.append(f"${{{self.random.choice(['', 'this.'])}{name}{arguments}}}")
        return f'console.log("{" ".join(parts)}");'
