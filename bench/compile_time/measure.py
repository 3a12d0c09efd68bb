"""Times the compilation of an embedder's file with the builder and one back end, and of that back end's driver unit.

python3 bench/compile_time/measure.py build -b python --compiler g++
"""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BACKENDS = sorted(path.parent.name for path in ROOT.glob("include/tempest/backends/*/backend.hpp"))
# A name, a file with the back end's place in it, and options.
UNITS = {
    "embedder-O0": ("examples/squares.cpp", "python", ["-O0"]),
    "embedder-O2": ("examples/squares.cpp", "python", ["-O2", "-DNDEBUG"]),
    "driver-O2": ("tools/driver/stock_target.cpp.in", "@folder@", ["-O2", "-DNDEBUG"]),
}


def cost(compiler: str, build: Path, backend: str, unit: str) -> str:
    template, place, options = UNITS[unit]
    folders = [ROOT / "include", build / "include", ROOT / "tools", ROOT / "tools/driver/include"]
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "unit.cpp")
        source.write_text((ROOT / template).read_text().replace(place, backend))
        command = [compiler, "-std=c++20", *options, *(f"-I{folder}" for folder in folders), "-c", source.name]
        with subprocess.Popen(command, cwd=scratch, env={**os.environ, "CCACHE_DISABLE": "1"}) as child:
            _, status, used = os.wait4(child.pid, 0)
    if status != 0:
        raise SystemExit(f"{unit} does not compile for {backend}")
    return f"{used.ru_utime + used.ru_stime:.1f} s, {used.ru_maxrss // 1024} MiB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="a build folder in which the driver has been built")
    parser.add_argument("-b", "--backend", action="append", choices=BACKENDS, help="default: all")
    parser.add_argument("--unit", action="append", choices=list(UNITS), help="default: all")
    parser.add_argument("--compiler", default="g++")
    chosen = parser.parse_args()
    units = chosen.unit or list(UNITS)
    print(f"| CPU time with {chosen.compiler} |", " | ".join(units), "|")
    print("|---" * (len(units) + 1) + "|")
    for backend in chosen.backend or BACKENDS:
        costs = [cost(chosen.compiler, chosen.build.resolve(), backend, unit) for unit in units]
        print(f"| {backend} |", " | ".join(costs), "|", flush=True)


if __name__ == "__main__":
    main()
