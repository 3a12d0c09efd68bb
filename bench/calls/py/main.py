"""Usage: main.py generated|hand|checked NAME SIZE ROUNDS"""

import importlib
import sys

side, name, size, rounds = sys.argv[1:]
library = importlib.import_module("calls" if side == "generated" else side)
NAMES = [f"flag{k}" for k in range(16)]
VALUES = [k * 7 % 1000 for k in range(1000)]


def call_with_numbers(count: int) -> int:
    total = 0
    for i in range(count):
        total = (total + library.clamp(i % 1000, 100, 900)) % 1_000_003
    return total


def call_with_strings(count: int) -> int:
    total = 0
    for i in range(count):
        total = (total + len(library.qualify("checkout", NAMES[i % 16]))) % 1_000_003
    return total


def call_with_list(count: int) -> int:
    total = 0
    for i in range(count):
        total = (total + library.count_above(VALUES, i % 1000)) % 1_000_003
    return total


run = {"numbers": call_with_numbers, "strings": call_with_strings, "list": call_with_list}[name]
for _ in range(int(rounds)):
    print(run(int(size)))
