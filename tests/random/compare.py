"""Checks that random programs print what the model says they must, and names each seed that does not.

    PYTHONPATH=tests python3 tests/random/compare.py -b interp -b java -n 2000

See README.md, beside this file.
"""

import argparse
import itertools
import os
import re
import sys
import unittest
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import harness
import model
from layout import GROUP, ROOT
from programs import Program
from suspects import seeds_blamed_by
from vocabulary import MARK

STAGE = "@@ after "
SKIPPED = 77  # To Meson.


@dataclass(frozen=True)
class Case:
    """A program, and what it must print."""

    seed: int
    files: dict[str, str]
    output: str


@dataclass(frozen=True)
class Run:
    title: str
    output: str
    failure: str = ""


Runner = Callable[[Path], list[Run]]


def case_of(seed: int) -> Case:
    files = Program(seed).files()
    return Case(seed, files, by_seed(model.output_of(files, ROOT))[seed])


def files_of(cases: list[Case]) -> dict[str, str]:
    return dict(sorted((path, text) for case in cases for path, text in case.files.items()))


def work_root(folder: Path, cases: list[Case]) -> Path:
    files = files_of(cases)
    libraries = {path.split("/")[0] for path in files}
    return harness.write(folder, files | {f"{name}/config.temper.md": harness.config(name) for name in libraries})


def on_target(backend: str, *options: str) -> Runner:
    def run(root: Path) -> list[Run]:
        done = harness.tempest(
            "run", "-b", backend, "-w", ".", "--library", ROOT, "--fuel", "1000000000", *options, cwd=root
        )
        return [Run(backend, done.stdout, failure_of(done))]

    return run


def after_each_pass(backend: str) -> Runner:
    def run(root: Path) -> list[Run]:
        done = harness.run(harness.BUILD / "tests/random/each-pass", root, backend)
        parts = re.split(f"^{STAGE}(.*)\n", done.stdout, flags=re.MULTILINE)
        runs = [Run("after " + title, output) for title, output in zip(parts[1::2], parts[2::2], strict=True)]
        return runs if runs and done.returncode == 0 else [Run("the passes", "", failure_of(done) or "none ran")]

    return run


def failure_of(done: harness.Result) -> str:
    """Warnings about the source are left out, since random programs earn many."""
    if done.returncode == 0:
        return ""
    errors = re.sub(r"^\S+\.temper:\d+:\d+: warning: .*\n(?: .*\n)*", "", done.stderr, flags=re.MULTILINE)
    return f"exit code {done.returncode}\n{errors}"


def by_seed(output: str) -> dict[int, str]:
    parts = re.split(f"^{MARK}(\\d+)\n", output, flags=re.MULTILINE)
    printed: dict[int, str] = defaultdict(str)
    for seed, text in zip(parts[1::2], parts[2::2], strict=True):
        printed[int(seed)] += text
    return printed


def first_difference(expected: str, actual: str) -> str:
    pairs = enumerate(itertools.zip_longest(expected.split("\n"), actual.split("\n")), start=1)
    number, (wanted, got) = next((number, pair) for number, pair in pairs if pair[0] != pair[1])
    return f"line {number} is {got!r}, and must be {wanted!r}"


def faults(cases: list[Case], runner: Runner) -> Iterator[str]:
    """Runs the programs together. If that stops early or does not build, it runs parts of them."""
    root = work_root(harness.scratch(), cases)
    reported = set()
    for run in runner(root):
        actual = by_seed(run.output)
        if run.failure or set(actual) != {case.seed for case in cases}:
            yield from located(cases, root, run, runner)
            return
        for case in cases:
            if actual[case.seed] != case.output and case.seed not in reported:
                reported.add(case.seed)
                yield f"seed {case.seed} differs on {run.title}: {first_difference(case.output, actual[case.seed])}"


def located(cases: list[Case], root: Path, run: Run, runner: Runner) -> Iterator[str]:
    """The faults behind a run that failed. Each suspect runs alone, and the rest together."""
    why = f"{run.title}: {run.failure[:2500] or run.output[-500:]}"
    if len(cases) == 1:
        yield f"seed {cases[0].seed} fails on {why}"
        return
    last_mark = re.findall(f"^{MARK}(\\d+)$", run.output, flags=re.MULTILINE)[-1:]
    suspects = set(map(int, last_mark)) | seeds_blamed_by(run.failure, root)
    parts = [[case] for case in cases if case.seed in suspects]
    if parts:
        parts.append([case for case in cases if case.seed not in suspects])
    else:
        parts = [cases[: len(cases) // 2], cases[len(cases) // 2 :]]
    is_explained = False
    for part in filter(None, parts):
        for fault in faults(part, runner):
            is_explained = True
            yield fault
    if not is_explained:
        yield f"seeds {cases[0].seed} to {cases[-1].seed} fail only together, on {why}"


def batches(seeds: range, size: int) -> Iterator[list[Case]]:
    """No batch has programs of two groups."""
    for _, group in itertools.groupby(seeds, lambda seed: seed // GROUP):
        while batch := list(itertools.islice(group, size)):
            yield [case_of(seed) for seed in batch]


def seconds_of_children() -> float:
    return os.times().children_user + os.times().children_system


def compare(seeds: range, size: int, runners: dict[str, Runner], most_faults: int) -> bool:
    """Prints each fault and a line for each target. Gives whether all was right."""
    found: Counter[str] = Counter()
    seconds = dict.fromkeys(runners, 0.0)
    for batch in batches(seeds, size):
        for backend, runner in runners.items():
            before = seconds_of_children()
            for fault in itertools.islice(faults(batch, runner), most_faults - found[backend]):
                print(fault, end="\n\n", flush=True)
                found[backend] += 1
            seconds[backend] += seconds_of_children() - before
    for backend in runners:
        verdict = f"{found[backend]} or more faults" if found[backend] else f"{len(seeds)} programs are right"
        print(f"{backend}: {verdict} ({seconds[backend]:.1f} CPU seconds)")
    return not found


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks the output of random programs against a model of Temper.")
    parser.add_argument("-b", "--backend", action="append", help="a target, or `interp`; can be repeated")
    parser.add_argument("-s", "--seed", type=int, default=0, help="of the first program")
    parser.add_argument("-n", "--count", type=int, default=1, help="how many programs")
    parser.add_argument("--batch", type=int, default=GROUP, help="the most programs that share a run of a toolchain")
    parser.add_argument("--faults", type=int, default=3, help="give up on a target after this many")
    parser.add_argument("--passes", action="store_true", help="interpret after each pass, and run no toolchain")
    parser.add_argument("--show", action="store_true", help="only print the programs' files")
    parser.add_argument("--write", type=Path, metavar="DIR", help="only write them as a work root, with expected.txt")
    parser.add_argument("options", nargs="*", help="after `--`, more options for `tempest run`")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.count)
    if given.show or given.write:
        if seeds[0] // GROUP != seeds[-1] // GROUP:
            parser.error(f"programs share their files only within a group of {GROUP} seeds")
        cases = [case_of(seed) for seed in seeds]
        if given.write:
            expected = "".join(f"{MARK}{case.seed}\n{case.output}" for case in cases)
            harness.write(work_root(given.write, cases), {"expected.txt": expected})
        else:
            print("\n".join(f"// {path}\n{text}" for path, text in files_of(cases).items()), end="")
        return 0
    runners = {
        backend: after_each_pass(backend) if given.passes else on_target(backend, *given.options)
        for backend in given.backend or ["interp"]
    }
    return 0 if compare(seeds, given.batch, runners, given.faults) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except unittest.SkipTest as reason:
        print(reason)
        sys.exit(SKIPPED)
