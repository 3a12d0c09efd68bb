"""Times calls of a library from host code, beside the same functions by hand. ../calls/README.md has the method."""

import argparse
import tempfile
from pathlib import Path

from table import print_table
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
    print_table(__doc__, targets, WORKLOADS, cells_of)


if __name__ == "__main__":
    main()
