"""Random programs in the text form that use the IR's optional forms, each with what it must print.

The expected output comes from Python's own numbers, bytes and exceptions, and owes nothing to Tempest.

    PYTHONPATH=tests python3 -m systems.random_programs 7     # prints the program of one seed
"""

import random
import sys

from systems.arithmetic import Arithmetic
from systems.buffers import add_numbers_in_bytes, add_places, add_text_in_bytes
from systems.failures import add_failures
from systems.plain_values import add_plain_values

HEAD = '(tempest 1 :lenient)\n(uses "errors")\n'
HELPERS = """
(function same <T> [(value T)] -> T (return value))
(function codeSum [(text String)] -> Int32
  (let (sum Int32 :mutable) 0)
  (for_each _ code text (block (assign sum (op int32_add sum code))))
  (return sum))
(function drain [(numbers Generator<Int32>)] :bubbles
  (while _ true (block
    (let next (op generator_next numbers))
    (if (op boolean_not (is next ValueResult<Int32>)) (return))
    (op log (op value_result_value (downcast next : ValueResult<Int32>))))))
"""


def add_arithmetic(program):
    for _ in range(8):
        program.log(program.numbers.line())


PARTS = [add_arithmetic, add_numbers_in_bytes, add_text_in_bytes, add_places, add_plain_values, add_failures]


class Program:
    """One module, with a function for each part."""

    def __init__(self, seed):
        self.seed, self.dice = seed, random.Random(seed)
        self.numbers = Arithmetic(self.dice)
        self.declarations, self.top_level, self.printed = [HELPERS], [f'(op log "program {seed}")'], [f"program {seed}"]
        for index, add in enumerate(PARTS):
            self.statements = []
            add(self)
            self.declare(f"(function part{index} []", *("  " + each for each in self.statements), ")")
            self.top_level.append(f"(call part{index})")

    def declare(self, *lines):
        self.declarations += lines

    def run(self, *statements):
        self.statements += statements

    def log(self, code):
        self.run(f"(op log {code.text})")
        self.printed.append(str(code.value))

    def text(self):
        return "\n".join([f"(module seed{self.seed}", *self.declarations, "(body", *self.top_level, "))"])


def library_text(name, programs):
    return f"(library {name}\n" + "\n".join(program.text() for program in programs) + ")\n"


if __name__ == "__main__":
    print(HEAD + library_text("main", [Program(int(sys.argv[1]))]))
