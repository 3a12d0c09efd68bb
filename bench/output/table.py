"""The command line and the table that schema.py and calls.py share."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path


def print_table(
    about: str | None,
    targets: Sequence[str],
    workloads: Sequence[str],
    cells_of: Callable[[str, argparse.Namespace], list[str]],
) -> None:
    """Prints a row for each target that the command line chooses."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("build", type=Path, help="a build folder with tools/tempest")
    parser.add_argument("-b", dest="targets", action="append", choices=targets, help="default: all")
    parser.add_argument("--seconds", type=float, default=0.1, help="the length of a round")
    parser.add_argument("--tries", type=int, default=1, help="keep the least of this many timings")
    parser.add_argument("--check", action="store_true", help="only compare the results")
    options = parser.parse_args()

    print(f"| Target | {' | '.join(workloads)} |\n|{'---|' * (1 + len(workloads))}")
    for target in options.targets or targets:
        print(f"| {target} | {' | '.join(cells_of(target, options))} |", flush=True)
