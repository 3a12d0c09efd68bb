"""Times the codecs of examples/schema beside hand-written ones. ../schema/README.md has the method."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from table import print_table
from target import Build, prepare

from compare import check, seconds_per_size

ROOT = Path(__file__).resolve().parents[2]
TARGETS = ROOT / "bench/schema"
WORKLOADS = ("encode_records", "decode_records", "encode_field", "decode_field")


def cells_of(target: str, options: argparse.Namespace) -> list[str]:
    ratios = []
    with tempfile.TemporaryDirectory() as work:
        source = Path(work) / "telemetry.tmpl"
        compiler = options.build.resolve() / "examples/schema/schema"
        source.write_bytes(subprocess.check_output([compiler, ROOT / "examples/schema/telemetry.schema"]))
        runner = prepare(Build(options.build.resolve() / "tools/tempest", TARGETS / target, Path(work), source))
        for name in WORKLOADS:
            check(runner, name, 1)
            if not options.check:
                generated, hand = (
                    seconds_per_size(runner, side, name, options.seconds, options.tries)
                    for side in ("generated", "hand")
                )
                ratios.append(f"{generated / hand:.2f}")
    return ratios


def main() -> None:
    targets = sorted(path.name for path in TARGETS.iterdir() if path.is_dir())
    print_table(__doc__, targets, WORKLOADS, cells_of)


if __name__ == "__main__":
    main()
