"""The workloads, written in Python."""

import json as json_module
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import sqrt


def hashing(size: int) -> int:
    state, result = 88172645, 0x811C9DC5
    for i in range(size * 1000):
        state ^= (state << 13) & 0xFFFFFFFF
        state ^= state >> 17
        state ^= (state << 5) & 0xFFFFFFFF
        result = (result ^ (state & 255)) * 16777619 & 0xFFFFFFFF
        if i % 7 == 0:
            result += i // 7
    return (result + 2**31) % 2**32 - 2**31


def floats(size: int) -> int:
    checksum = 0
    for ball in range(size):
        x, y = 0.0, 1.0 + ball % 50 * 0.25
        vx, vy = 3.0 + ball % 7, 0.0
        for _ in range(1000):
            drag = 0.002 * sqrt(vx * vx + vy * vy)
            vx -= drag * vx * 0.01
            vy -= (9.81 + drag * vy) * 0.01
            x += vx * 0.01
            y += vy * 0.01
            if y < 0.0:
                y = -y
                vy = -vy * 0.9
            if x > 10.0 or x < 0.0:
                vx = -vx
        checksum = (checksum + int((x + y + 1.0) * 1000.0)) % 1000003
    return checksum


class Account:
    __slots__ = ("balance", "transfers")

    def __init__(self, balance: int) -> None:
        self.balance = balance
        self.transfers = 0

    def send(self, to: "Account", amount: int) -> bool:
        if self.balance < amount:
            return False
        self.balance -= amount
        to.balance += amount
        self.transfers += 1
        return True


def objects(size: int) -> int:
    accounts = [Account(500 + i) for i in range(64)]
    checksum, seed = 0, 1
    for _ in range(size * 1000):
        seed = seed * 75 % 65537
        if not accounts[seed & 63].send(accounts[seed >> 6 & 63], seed & 127):
            checksum += 1
    for account in accounts:
        checksum = (checksum * 31 + account.balance + account.transfers) % 1000003
    return checksum


class Term(ABC):
    __slots__ = ()

    @abstractmethod
    def evaluate(self, x: int) -> int: ...


class Constant(Term):
    __slots__ = ("value",)

    def __init__(self, value: int) -> None:
        self.value = value

    def evaluate(self, x: int) -> int:
        return self.value


class Unknown(Term):
    __slots__ = ()

    def evaluate(self, x: int) -> int:
        return x


class Binary(Term):
    __slots__ = ("left", "right")

    def __init__(self, left: Term, right: Term) -> None:
        self.left = left
        self.right = right


class Sum(Binary):
    __slots__ = ()

    def evaluate(self, x: int) -> int:
        return (self.left.evaluate(x) + self.right.evaluate(x)) & 0x7FFF


class Product(Binary):
    __slots__ = ()

    def evaluate(self, x: int) -> int:
        return (self.left.evaluate(x) * self.right.evaluate(x) + 1) & 0x7FFF


def grow(depth: int, seed: int) -> Term:
    if depth == 0:
        return Constant(seed) if seed & 2 else Unknown()
    left = grow(depth - 1, (seed * 5 + 1) & 1023)
    right = grow(depth - 1, (seed * 3 + 2) & 1023)
    return Product(left, right) if seed & 1 else Sum(left, right)


def dispatch(size: int) -> int:
    checksum = 0
    for i in range(size):
        term = grow(6, i & 1023)
        for x in range(8):
            checksum = (checksum + term.evaluate(x)) % 1000003
    return checksum


def escape(text: str) -> str:
    parts, start = [], 0
    for i, c in enumerate(text):
        if c in "<&":
            parts.append(text[start:i])
            parts.append("&lt;" if c == "<" else "&amp;")
            start = i + 1
    parts.append(text[start:])
    return "".join(parts)


def strings(size: int) -> int:
    checksum = 0
    for turn in range(size):
        page = "".join([f"<li>café {turn + i} & crème brûlée</li> " for i in range(20)])
        words = 0
        for c in map(ord, escape(page)):
            if c == 32:
                words += 1
            checksum = (checksum * 31 + c) & 0xFFFFF
        checksum += words
    return checksum


def maps(size: int) -> int:
    words = [f"word{i * 7}" for i in range(1024)]
    counts: dict[str, int] = {}
    last_seen: dict[int, int] = {}
    checksum, seed = 0, 1
    for i in range(size * 500):
        seed = seed * 75 % 65537
        word = words[seed & 1023]
        counts[word] = counts.get(word, 0) + 1
        key = seed & 8191
        checksum = (checksum + i - last_seen.get(key, i)) % 1000003
        last_seen[key] = i
    return checksum + len(counts) + counts.get("word7", 0)


class Entry:
    __slots__ = ("id", "score")

    def __init__(self, score: int, number: int) -> None:
        self.score = score
        self.id = number


def sorting(size: int) -> int:
    checksum, seed = 0, 1
    for turn in range(size):
        entries = []
        for number in range(200):
            seed = seed * 75 % 65537
            entries.append(Entry(seed & 1023, number))
        floor = turn & 127
        kept = sorted([entry for entry in entries if entry.score >= floor], key=lambda entry: -entry.score)
        for number in [entry.id for entry in kept]:
            checksum = (checksum * 31 + number) % 1000003
    return checksum


def parse_number(text: str, begin: int) -> int:
    if begin >= len(text):
        raise ValueError
    value = 0
    for c in text[begin:]:
        digit = ord(c) - 48
        if digit < 0 or digit > 9:
            raise ValueError
        value = value * 10 + digit
    return value


def parse_setting(line: str) -> int:
    return parse_number(line, line.index("=") + 1)


def parsing(size: int) -> int:
    lines = ["width=1280", "height=720", "depth", "rate=60", "gamma=2.2", "level=9", "name=", "seed=123456"]
    checksum = 0
    for _ in range(size * 25):
        for line in lines:
            try:
                value = parse_setting(line)
            except ValueError:
                value = 1
            checksum = (checksum + value) % 1000003
    return checksum


def collatz(n: int) -> Iterator[int]:
    while n != 1:
        yield n
        n = 3 * n + 1 if n & 1 else n >> 1


def odd(source: Iterator[int]) -> Iterator[int]:
    for item in source:
        if item & 1:
            yield item


def generators(size: int) -> int:
    checksum = 0
    for i in range(size * 5):
        for item in odd(collatz(2 + i % 10000)):
            checksum = (checksum + item) % 1000003
    return checksum


def json(size: int) -> int:
    items = [f'{{"id": {i * 37}, "name": "item\\n{i}", "tags": [true, null, 1.5]}}' for i in range(20)]
    document = f"[{', '.join(items)}]"
    checksum = 0
    for _ in range(size):
        checksum = (checksum + sum(item["id"] for item in json_module.loads(document))) % 1000003
    return checksum


def regex(size: int) -> int:
    pattern = re.compile(r"\d+-\d+-\d+ (?:WARN|ERROR) \w+", re.ASCII)
    lines = [
        "node-7 2024-03-15 INFO started in 35 ms",
        "node-7 2024-03-15 WARN disk is nearly full",
        "a line without any date in it at all",
        "node-12 2024-03-16 ERROR timeout after 30 s",
    ]
    return sum(1 for _ in range(size * 5) for line in lines if pattern.search(line))
