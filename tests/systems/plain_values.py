"""Random enums, records and sums, with their derived operations, and sets and maps of them."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass

from systems.arithmetic import FLOAT64, INT32, INT64, NUMBERS, Code, boolean_text


@dataclass(frozen=True)
class Plain:
    """A value's model is a pair: something that Python orders as it must be, and its hash."""

    name: str
    make: Callable[[], Code]


def hash_of(*parts):
    total = 1
    for part in parts:
        total = INT32.fit(total * 31 + part)
    return total


def number_model(of, value):
    if not of.is_float and of.size <= 4 and of.name != "UInt32":
        return value, value
    bits = INT64.unpack(FLOAT64.pack(value)) if of.is_float else INT64.fit(value)
    rank = (math.isnan(value), 0 if math.isnan(value) else value, bits >= 0) if of.is_float else value
    return rank, hash_of(bits >> 32, INT32.fit(bits))


class Values:
    def __init__(self, program):
        self.program, self.dice, self.count = program, program.dice, 0

    def new_name(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def plain(self, depth):
        simple = [self.number, self.number, self.enum, self.string, self.boolean, self.bytes]
        if depth == 0:
            return self.dice.choice(simple)()
        return self.dice.choice([self.record, self.record, self.sum, self.list, self.nullable])(depth - 1)

    def among(self, name, choices):
        return Plain(name, lambda: self.dice.choice(choices))

    def number(self):
        of = self.dice.choice(NUMBERS)
        edges = [self.program.numbers.edge(of) for _ in range(3)]
        return self.among(of.name, [Code(each.text, number_model(of, each.value)) for each in edges])

    def boolean(self):
        return self.among("Boolean", [Code(boolean_text(each), (each, each)) for each in (0, 1)])

    def string(self):
        texts = ["", "a", "a 1", "\uffff", "\U0001f600"]
        return self.among("String", [Code(json.dumps(each), (each, hash_of(*map(ord, each)))) for each in texts])

    def bytes(self):
        def code(text):
            data = text.encode()
            return Code(f"(op bytes_from_string {json.dumps(text)})", (data, hash_of(len(data), *data)))

        return self.among("Bytes", [code(each) for each in ("", "z", "zz", "é")])

    def enum(self):
        name = self.new_name("Kind")
        cases = dict(zip(["first", "second", "lastOne"], self.dice.sample([0, 1, 7, -3, 2**31 - 1], 3), strict=True))
        members = " ".join(f'(variable {case} {name} :attribute "value" "{value}")' for case, value in cases.items())
        self.program.declare(f"(class {name} :enum {self.dice.choice(['', ':exported'])} {members})")
        asked = self.dice.choice([0, 1, 7, -3])
        found = next((case for case, value in cases.items() if value == asked), "none")
        self.program.log(Code(f'(or_else (op enum_name (op enum_from_value {asked} : {name})) "none")', found))
        return self.among(name, [Code(f"{name}.{case}", (value, value)) for case, value in cases.items()])

    def record(self, depth, options=None):
        name = self.new_name("Item")
        parts = [self.plain(self.dice.randint(0, depth)) for _ in range(self.dice.randint(1, 3))]
        fields = " ".join(f"(field part{index} {part.name})" for index, part in enumerate(parts))
        self.program.declare(f"(class {name} :record {options or self.dice.choice(['', ':value'])} {fields})")

        def make():
            values = [part.make() for part in parts]
            model = tuple(each.value[0] for each in values), hash_of(*(each.value[1] for each in values))
            return Code(f"(new {name} {' '.join(each.text for each in values)})", model)

        return Plain(name, make)

    def sum(self, _depth):
        name = self.new_name("Choice")
        self.program.declare(f"(interface {name} :sealed :sum)")
        cases = [self.record(0, f":extends [{name}]") for _ in range(2)]

        def make():
            index = self.dice.randrange(2)
            case = cases[index].make()
            return Code(f"(upcast {case.text} : {name})", ((index, case.value[0]), hash_of(index, case.value[1])))

        return Plain(name, make)

    def list(self, depth):
        item = self.plain(depth)

        def make():
            items = [item.make() for _ in range(self.dice.randint(0, 2))]
            model = tuple(each.value[0] for each in items), hash_of(len(items), *(each.value[1] for each in items))
            return Code(f"(list {' '.join(each.text for each in items)} : List<{item.name}>)", model)

        return Plain(f"List<{item.name}>", make)

    def nullable(self, _depth):
        inner = self.plain(0)

        def make():
            if self.dice.random() < 0.3:
                return Code(f"(null : {inner.name}?)", ((), hash_of(1)))
            value = inner.make()
            return Code(f"(some {value.text})", ((value.value[0],), hash_of(0, value.value[1])))

        return Plain(f"{inner.name}?", make)


def add_plain_values(program):
    dice, of = program.dice, Values(program).plain(program.dice.randint(0, 2))
    made = [of.make() for _ in range(4)]
    program.run(*(f"(let value{index} (call same {each.text}))" for index, each in enumerate(made)))
    values = [Code(f"value{index}", each.value) for index, each in enumerate(made)]
    for left, right in zip(values, values[1:], strict=False):
        first, second = left.value[0], right.value[0]
        both = f"{left.text} {right.text}"
        text = f'(concat (op value_eq {both}) " " (op value_compare {both}) " " (op value_hash {left.text}))'
        program.log(
            Code(text, f"{boolean_text(first == second)} {(first > second) - (first < second)} {left.value[1]}")
        )

    program.run(
        f"(let seen (op set_new : Set<{of.name}>))", f"(let counts (op map_builder_new : MapBuilder<{of.name} Int32>))"
    )
    counts = {}
    for step in range(7):
        key = dice.choice(values)
        if dice.random() < 0.75:
            program.run(f"(op set_add seen {key.text})", f"(op map_builder_set counts {key.text} {step})")
            counts[key.value] = step
        else:
            program.run(f"(op set_remove seen {key.text})")
            program.log(Code(f"(or_else (op map_builder_remove counts {key.text}) -1)", counts.pop(key.value, -1)))
    key = dice.choice(values)
    program.run("(let copy (op map_new (op map_to_list counts)))")
    text = f"(concat (op set_length seen) (op set_has seen {key.text}) (op map_get_or copy {key.text} -1))"
    program.log(Code(text, f"{len(counts)}{boolean_text(key.value in counts)}{counts.get(key.value, -1)}"))
    program.run("(for_each _ item (op set_to_list seen) (block (op log (op value_hash item))))")
    program.printed += [str(model[1]) for model in counts]
    program.run("(for_each _ key (op map_keys copy) (block (op log (op map_get_or counts key -1))))")
    program.printed += map(str, counts.values())
