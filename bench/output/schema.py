"""Times the codecs of examples/schema beside hand-written ones. ../schema/README.md has the method."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from target import Build, prepare

from compare import check, seconds_per_size

ROOT = Path(__file__).resolve().parents[2]
TARGETS = ROOT / "bench/schema"
WORKLOADS = ("encode_records", "decode_records", "encode_field", "decode_field")


def ratios_of(target: str, options: argparse.Namespace) -> list[float]:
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
                ratios.append(generated / hand)
    return ratios


def main() -> None:
    targets = sorted(path.name for path in TARGETS.iterdir() if path.is_dir())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder with tools/tempest and examples/schema/schema")
    parser.add_argument("-b", dest="targets", action="append", choices=targets, help="default: all")
    parser.add_argument("--seconds", type=float, default=0.1, help="the length of a round")
    parser.add_argument("--tries", type=int, default=1, help="keep the least of this many timings")
    parser.add_argument("--check", action="store_true", help="only compare the results")
    options = parser.parse_args()

    print(f"| Target | {' | '.join(WORKLOADS)} |\n|{'---|' * (1 + len(WORKLOADS))}")
    for target in options.targets or targets:
        print(f"| {target} | {' | '.join(f'{ratio:.2f}' for ratio in ratios_of(target, options))} |", flush=True)


if __name__ == "__main__":
    main()
