"""Times the interpreter beside CPython and Lua on the programs in this folder.

Usage: compare.py TEMPEST
"""

import resource
import subprocess
import sys
from pathlib import Path

RUNS = 3


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: list[str]) -> tuple[float, str]:
    """The least CPU time of a few runs, and what the command prints."""
    times: list[float] = []
    output = ""
    for _ in range(RUNS):
        before = cpu_seconds()
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
        times.append(cpu_seconds() - before)
    return min(times), output


def main(tempest: str) -> None:
    print("| Program | Tempest | CPython | Lua 5.4 |\n|---|---|---|---|")
    for source in sorted(Path(__file__).parent.glob("*.temper")):
        results = [
            measure([tempest, "run", str(source)]),
            measure([sys.executable, str(source.with_suffix(".py"))]),
            measure(["lua5.4", str(source.with_suffix(".lua"))]),
        ]
        if len({output for _, output in results}) != 1:
            sys.exit(f"{source.stem}: the three programs print different results")
        print(f"| {source.stem} |", *(f"{seconds * 1000:.0f} ms |" for seconds, _ in results))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
