"""Checks that random programs print the same on a target as on the interpreter, and names each seed that does not.

    PYTHONPATH=tests python3 tests/random/compare.py -b java -n 2000

See README.md, beside this file.
"""

import argparse
import difflib
import itertools
import re
import sys
import unittest
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import harness
from programs import module_of
from vocabulary import MARK

STAGE = "@@ after "
SKIPPED = 77  # To Meson.


@dataclass(frozen=True)
class Run:
    title: str
    output: str
    failure: str = ""


Runner = Callable[[Path], list[Run]]


def on_target(backend: str, *options: str) -> Runner:
    def run(library: Path) -> list[Run]:
        done = harness.tempest("run", "-b", backend, "-w", ".", *options, cwd=library)
        return [Run(backend, done.stdout, failure_of(done))]

    return run


def after_each_pass(backend: str) -> Runner:
    def run(library: Path) -> list[Run]:
        done = harness.run(harness.BUILD / "tests/random/each-pass", library, backend)
        parts = re.split(f"^{STAGE}(.*)\n", done.stdout, flags=re.MULTILINE)
        runs = [Run("after " + title, output) for title, output in zip(parts[1::2], parts[2::2], strict=True)]
        return runs if runs and done.returncode == 0 else [Run("the passes", "", failure_of(done) or "none ran")]

    return run


def failure_of(done: harness.Result) -> str:
    return f"exit code {done.returncode}\n{done.stderr[:2500]}" if done.returncode != 0 else ""


def by_seed(output: str) -> dict[int, str]:
    parts = re.split(f"^{MARK}(\\d+)\n", output, flags=re.MULTILINE)
    printed: dict[int, str] = defaultdict(str)
    for seed, text in zip(parts[1::2], parts[2::2], strict=True):
        printed[int(seed)] += text
    return printed


def difference(expected: str, actual: str, title: str) -> str:
    lines = difflib.unified_diff(expected.split("\n"), actual.split("\n"), "interpreter", title, n=2, lineterm="")
    return "\n".join(itertools.islice(lines, 16))


def faults(seeds: range, runner: Runner) -> Iterator[str]:
    """Runs the programs as one library. If that stops early or does not build, it runs parts of it."""
    library = harness.write(
        harness.scratch(), {"config.temper.md": harness.config("sample"), "main.temper": module_of(seeds)}
    )
    (oracle,) = on_target("interp", "--fuel", str(10_000_000 * len(seeds)))(library)
    expected = by_seed(oracle.output)
    runs = [oracle] if oracle.failure or list(expected) != list(seeds) else runner(library)
    reported = set()
    for run in runs:
        actual = by_seed(run.output)
        if run.failure or list(actual) != list(seeds):
            yield from located(seeds, run, runner)
            return
        for seed in seeds:
            if actual[seed] != expected[seed] and seed not in reported:
                reported.add(seed)
                yield f"seed {seed} differs:\n{difference(expected[seed], actual[seed], run.title)}"


def located(seeds: range, run: Run, runner: Runner) -> Iterator[str]:
    """The faults behind a run that failed. The program that printed last is the first suspect."""
    why = f"{run.title}: {run.failure or run.output[-500:]}"
    if len(seeds) == 1:
        yield f"seed {seeds[0]} fails on {why}"
        return
    marks = re.findall(f"^{MARK}(\\d+)$", run.output, flags=re.MULTILINE)
    cut = seeds.index(int(marks[-1])) if marks else len(seeds) // 2
    parts = [seeds[cut : cut + 1], seeds[:cut], seeds[cut + 1 :]] if marks else [seeds[:cut], seeds[cut:]]
    is_explained = False
    for part in filter(None, parts):
        for fault in faults(part, runner):
            is_explained = True
            yield fault
    if not is_explained:
        yield f"seeds {seeds[0]} to {seeds[-1]} fail only together, on {why}"


def main() -> int:
    parser = argparse.ArgumentParser(description="Compares a target with the interpreter on random programs.")
    parser.add_argument("-b", "--backend", default="interp")
    parser.add_argument("-s", "--seed", type=int, default=0, help="of the first program")
    parser.add_argument("-n", "--count", type=int, default=1, help="how many programs")
    parser.add_argument("--batch", type=int, default=200, help="how many programs share a run of the toolchain")
    parser.add_argument("--faults", type=int, default=3, help="stop after this many")
    parser.add_argument("--passes", action="store_true", help="interpret after each pass, and run no toolchain")
    parser.add_argument("--show", action="store_true", help="only print the programs, as one Temper file")
    parser.add_argument("options", nargs="*", help="after `--`, more options for `tempest run`")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.count)
    if given.show:
        print(module_of(seeds), end="")
        return 0
    runner = after_each_pass(given.backend) if given.passes else on_target(given.backend, *given.options)
    batches = (seeds[start : start + given.batch] for start in range(0, len(seeds), given.batch))
    found = 0
    for fault in itertools.islice((each for batch in batches for each in faults(batch, runner)), given.faults):
        print(fault, end="\n\n", flush=True)
        found += 1
    print(f"{given.backend}: " + (f"{found} or more faults" if found else f"{len(seeds)} programs agree"))
    return 1 if found else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except unittest.SkipTest as reason:
        print(reason)
        sys.exit(SKIPPED)
