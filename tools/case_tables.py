"""Prints the tables of `tempest/casing`, from the version of Unicode that this Python has.

python3 tools/case_tables.py > include/tempest/temper/std/tempest/casing/tables.temper
"""

import sys
import textwrap
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Run:
    """Each `stride`th code point from `first` to `last` maps to itself plus `shift`."""

    first: int
    last: int
    stride: int
    shift: int


def simple_upper(character: str) -> str:
    """Python gives full mappings. Where one has several characters, the simple one is the title case, or none."""
    return next(each for each in (character.upper(), character.title(), character) if len(each) == 1)


def simple_lower(character: str) -> str:
    """Only U+0130 has a full mapping of two characters, and its simple one is the first of them."""
    return character.lower()[0]


def find_runs(convert: Callable[[str], str]) -> list[Run]:
    runs: list[Run] = []
    for code in range(sys.maxunicode + 1):
        shift = ord(convert(chr(code))) - code
        if shift == 0:
            continue
        if runs and runs[-1].shift == shift:
            run = runs[-1]
            gap = code - run.last
            if gap == run.stride or (gap == 2 and run.first == run.last):
                run.last = code
                run.stride = gap
                continue
        runs.append(Run(code, code, 1, shift))
    return runs


def print_table(name: str, runs: list[Run]) -> None:
    rows = " ".join(f"0x{run.first:X},0x{run.last:X},{run.stride},{run.shift}," for run in runs)
    print(f"\nlet {name}: List<Int> = [")
    print(textwrap.fill(rows, 120, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False))
    print("];")


def main() -> None:
    print(f"// The simple case mappings of Unicode {unicodedata.unidata_version}, written by tools/case_tables.py.")
    print("// They come from the Unicode Character Database, (c) Unicode, Inc., https://www.unicode.org/license.txt.")
    print("//")
    print("// A table is a rising list of runs. A run is four numbers: first, last, stride and shift.")
    print("// Each `stride`th code point from `first` to `last` maps to itself plus `shift`.")
    print_table("upperCaseRuns", find_runs(simple_upper))
    print_table("lowerCaseRuns", find_runs(simple_lower))


if __name__ == "__main__":
    main()
