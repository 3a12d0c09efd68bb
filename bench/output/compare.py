"""Times generated code beside hand-written code. README.md has the method."""

import argparse
import json
import resource
import runpy
import subprocess
import tempfile
from pathlib import Path
from statistics import geometric_mean

from target import PROGRAMS, Build, Runner

HERE = Path(__file__).resolve().parent
STD = ("json", "regex")
OWN = tuple(sorted(path.name for path in PROGRAMS.iterdir() if path.is_dir() and path.name not in STD))


def run(runner: Runner, side: str, name: str, size: int, rounds: int) -> tuple[float, set[str]]:
    """The CPU seconds of one process, and the results that it printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [*runner.command, side, name, str(size), str(rounds)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, set(output.split())


def seconds_per_size(runner: Runner, side: str, name: str, seconds: float, tries: int) -> float:
    """Grows the size until a round takes about `seconds`, then times rounds after the warm-up."""
    start = run(runner, side, name, 1, 1)[0]
    size = 2
    while (took := run(runner, side, name, size, 1)[0] - start) < seconds / 2:
        size = int(size * min(16, seconds / max(took, 0.001)))

    def least(rounds: int) -> float:
        return min(run(runner, side, name, size, rounds)[0] for _ in range(tries))

    warm_up, timed = runner.warm_up, 3 * runner.warm_up
    # A JIT's compiling can pass for work, so the size may have to grow further.
    while (each := (least(warm_up + timed) - least(warm_up)) / timed) < seconds / 3:
        size *= 3
    return each / size


def check(runner: Runner, name: str, size: int = 40) -> None:
    generated, hand = (run(runner, side, name, size, 1)[1] for side in ("generated", "hand"))
    if generated != hand or len(hand) != 1:
        raise SystemExit(f"{name}: the generated code gives {generated}, and the hand-written {hand}")


def compare(target: str, options: argparse.Namespace) -> dict[str, float]:
    ratios: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as work:
        prepare = runpy.run_path(str(HERE / target / "build.py"))["prepare"]
        runner = prepare(Build(options.tempest.resolve(), HERE / target, Path(work)))
        for name in options.only or OWN + STD:
            if name in runner.lacks:
                continue
            check(runner, name)
            if not options.check:
                generated, hand = (
                    seconds_per_size(runner, side, name, options.seconds, options.tries)
                    for side in ("generated", "hand")
                )
                ratios[name] = generated / hand
    return ratios


def row(target: str, ratios: dict[str, float]) -> str:
    own = [ratio for name, ratio in ratios.items() if name in OWN]
    cells = [f"{geometric_mean(own):.2f}" if own else ""]
    cells += [f"{ratios[name]:.2f}" if name in ratios else "" for name in OWN + STD]
    return f"| {target} | {' | '.join(cells)} |"


def main() -> None:
    targets = sorted(path.parent.name for path in HERE.glob("*/build.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tempest", type=Path)
    parser.add_argument("-b", dest="targets", action="append", choices=targets, help="default: all")
    parser.add_argument("--only", action="append", choices=OWN + STD, help="a workload (default: all)")
    parser.add_argument("--seconds", type=float, default=0.1, help="the length of a round")
    parser.add_argument("--tries", type=int, default=1, help="keep the least of this many timings")
    parser.add_argument("--check", action="store_true", help="only compare the results")
    parser.add_argument("--json", type=Path, help="also write the ratios here")
    options = parser.parse_args()

    print(f"| Target | Mean | {' | '.join(OWN + STD)} |\n|{'---|' * (2 + len(OWN + STD))}")
    results = {}
    for target in options.targets or targets:
        results[target] = compare(target, options)
        print(row(target, results[target]), flush=True)
    if options.json:
        options.json.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
