"""A model of the ten types of number, and random expressions over them."""

import math
import operator
import struct
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Code:
    """An expression in the text form, and its value."""

    text: str
    value: Any


@dataclass(frozen=True)
class Number:
    name: str
    letter: str
    """Its format for `struct`."""

    @property
    def size(self):
        return struct.calcsize("<" + self.letter)

    @property
    def is_float(self):
        return self.letter in "fd"

    @property
    def least(self):
        return -(1 << (self.size * 8 - 1)) if self.letter.islower() else 0

    @property
    def most(self):
        return self.least + (1 << self.size * 8) - 1

    def fit(self, value):
        """What it holds after it is given the exact result of some arithmetic."""
        if not self.is_float:
            return (value - self.least) % (1 << self.size * 8) + self.least
        if self.letter == "d":
            return value
        try:
            return struct.unpack("<f", struct.pack("<f", value))[0]
        except OverflowError:
            return math.copysign(math.inf, value)

    def convert(self, value):
        if self.is_float or isinstance(value, int):
            return self.fit(float(value) if self.is_float else value)
        return 0 if math.isnan(value) else int(max(self.least, min(self.most, value)))

    def pack(self, value, order="<"):
        is_nan = self.is_float and math.isnan(value)
        return struct.pack(order + self.letter, abs(math.nan) if is_nan else value)

    def unpack(self, data, order="<"):
        return struct.unpack(order + self.letter, data)[0]

    def literal(self, value):
        if self.is_float:
            text = repr(value).replace("inf", "Infinity").replace("nan", "NaN")
        else:
            text = f"{INT64.fit(value)}L" if self.size == 8 else str(INT32.fit(value))
        is_plain = self in (INT32, INT64, FLOAT64)
        return Code(text if is_plain else f"(op number_convert {text} : {self.name})", self.fit(value))


NAMES = ["Int8", "UInt8", "Int16", "UInt16", "Int32", "UInt32", "Int64", "UInt64", "Float32", "Float64"]
NUMBERS = [Number(name, letter) for name, letter in zip(NAMES, "bBhHiIqQfd", strict=True)]
INT32, UINT32, INT64, UINT64, FLOAT32, FLOAT64 = NUMBERS[4:]

EDGE_FLOATS = [
    *(0.0, 1.0, 0.1, 1.5, 2.5, 127.9, 255.5, 65536.0, 16777217.0, 16777219.0, 2.0**31, 2.0**32, 2.0**63, 2.0**64),
    *(5e-324, 2.2250738585072014e-308, 1e-45, 7e-46, 1.1754943508222875e-38, 1.7976931348623157e308),
    *(3.4028234663852886e38, 3.4028235677973362e38, 3.4028235677973366e38, 1.5e19, math.inf, math.nan),
]
RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
OF_ANY_NUMBER = {"number_add": operator.add, "number_sub": operator.sub, "number_mul": operator.mul}
OF_INTEGERS = {"integer_and": operator.and_, "integer_or": operator.or_, "integer_xor": operator.xor}


def quotient(left, right):
    if isinstance(left, int):
        return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
    return left / right if right else left * math.copysign(math.inf, right)


def shown(of, code):
    """As a String. A float shows its bits."""
    if not of.is_float:
        return Code(f"(op number_to_string {code.text})", str(code.value))
    bits = UINT64 if of.size == 8 else UINT32
    return shown(bits, Code(f"(op number_reinterpret {code.text} : {bits.name})", bits.unpack(of.pack(code.value))))


def boolean_text(value):
    return "true" if value else "false"


class Arithmetic:
    """Its code may call `same`, a generic function that gives its argument."""

    def __init__(self, dice):
        self.dice = dice

    def edge(self, of):
        if of.is_float:
            return of.literal(self.dice.choice(EDGE_FLOATS) * self.dice.choice([1, 1, -1]))
        near = self.dice.choice([0, 0, of.least, of.most, of.most // 2, 10, self.dice.randint(of.least, of.most)])
        return of.literal(of.fit(near + self.dice.randint(-2, 2)))

    def code(self, of, depth):
        if depth == 0:
            leaf = self.edge(of)
            return leaf if self.dice.random() < 0.3 else Code(f"(call same {leaf.text})", leaf.value)
        forms = [self.binary, self.binary, self.unary, self.divided, self.converted, self.reinterpreted]
        return self.dice.choice(forms if of.is_float else [*forms, self.shifted])(of, depth - 1)

    def binary(self, of, depth):
        name, apply = self.dice.choice(list((OF_ANY_NUMBER if of.is_float else OF_ANY_NUMBER | OF_INTEGERS).items()))
        left, right = self.code(of, depth), self.code(of, depth)
        return Code(f"(op {name} {left.text} {right.text})", of.fit(apply(left.value, right.value)))

    def unary(self, of, depth):
        inner = self.code(of, depth)
        if of.is_float or self.dice.random() < 0.5:
            return Code(f"(op number_neg {inner.text})", of.fit(-inner.value))
        return Code(f"(op integer_not {inner.text})", of.fit(~inner.value))

    def divided(self, of, depth):
        left, right = self.code(of, depth), self.code(of, 0)
        if of.is_float:
            return Code(f"(op float_div {left.text} {right.text})", of.fit(quotient(left.value, right.value)))
        name, fallback = self.dice.choice(["integer_div", "integer_rem"]), self.edge(of)
        text = f"(or_else (op {name} {left.text} {right.text}) {fallback.text})"
        if right.value == 0:
            return Code(text, fallback.value)
        whole = quotient(left.value, right.value)
        return Code(text, of.fit(whole if name == "integer_div" else left.value - whole * right.value))

    def shifted(self, of, depth):
        inner, count = self.code(of, depth), self.dice.choice([0, 1, 7, 8, 15, 17, 31, 32, 63, 65, -1])
        name, apply = self.dice.choice([("integer_shl", operator.lshift), ("integer_shr", operator.rshift)])
        written = self.dice.choice([count, f"(call same {count})"])
        return Code(f"(op {name} {inner.text} {written})", of.fit(apply(inner.value, count % (of.size * 8))))

    def converted(self, of, depth):
        inner = self.code(self.dice.choice(NUMBERS), depth)
        return Code(f"(op number_convert {inner.text} : {of.name})", of.convert(inner.value))

    def reinterpreted(self, of, depth):
        other = self.dice.choice([each for each in NUMBERS if each.size == of.size])
        inner = self.code(other, depth)
        return Code(f"(op number_reinterpret {inner.text} : {of.name})", of.unpack(other.pack(inner.value)))

    def line(self):
        """A String with a number and a comparison."""
        of = self.dice.choice(NUMBERS)
        number = shown(of, self.code(of, self.dice.randint(1, 2)))
        name, apply = self.dice.choice(list(RELATIONS.items()))
        left, right = self.code(of, 1), self.code(of, 0)
        text = f'(concat {number.text} " " (op number_{name} {left.text} (call same {right.text})))'
        return Code(text, f"{number.value} {boolean_text(apply(left.value, right.value))}")
