"""Times calls of a library from host code, beside the same functions by hand. ../calls/README.md has the method."""

import argparse
import tempfile
from pathlib import Path

from target import Build, prepare

from compare import check, seconds_per_size

TARGETS = Path(__file__).resolve().parents[1] / "calls"
LIBRARY = TARGETS / "library"
WORKLOADS = ("numbers", "strings", "list")
CHECKING_TARGETS = ("js", "lua", "py")


def cells_of(target: str, options: argparse.Namespace) -> list[str]:
    """For each workload, the ratio to `hand`, and in brackets to `checked`."""
    sides = ("generated", "hand", "checked") if target in CHECKING_TARGETS else ("generated", "hand")
    cells = []
    with tempfile.TemporaryDirectory() as work:
        runner = prepare(Build(options.build.resolve() / "tools/tempest", TARGETS / target, Path(work), LIBRARY))
        for name in WORKLOADS:
            check(runner, name, 2000)
            if not options.check:
                generated, hand, *checked = (
                    seconds_per_size(runner, side, name, options.seconds, options.tries) for side in sides
                )
                cells.append(f"{generated / hand:.2f}" + "".join(f" ({generated / each:.2f})" for each in checked))
    return cells


def main() -> None:
    targets = sorted(path.name for path in TARGETS.iterdir() if path.is_dir() and path != LIBRARY)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder with tools/tempest")
    parser.add_argument("-b", dest="targets", action="append", choices=targets, help="default: all")
    parser.add_argument("--seconds", type=float, default=0.1, help="the length of a round")
    parser.add_argument("--tries", type=int, default=1, help="keep the least of this many timings")
    parser.add_argument("--check", action="store_true", help="only compare the results")
    options = parser.parse_args()

    print(f"| Target | {' | '.join(WORKLOADS)} |\n|{'---|' * (1 + len(WORKLOADS))}")
    for target in options.targets or targets:
        print(f"| {target} | {' | '.join(cells_of(target, options))} |", flush=True)


if __name__ == "__main__":
    main()
