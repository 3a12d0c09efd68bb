"""Usage: main.py TEMPEST WORK generated|hand NAME SIZE ROUNDS"""

import os
import sys
from pathlib import Path

tempest, work, side, name, size, rounds = sys.argv[1:]
benchmarks = Path(__file__).parents[1]
if side == "hand":
    os.execv(sys.executable, [sys.executable, "-B", benchmarks / "py/main.py", *sys.argv[3:]])
program = Path(work, f"{name}.temper")
program.write_text(
    (benchmarks / "programs" / name / program.name).read_text(encoding="utf-8")
    + f"for (var i = 0; i < {rounds}; ++i) {{ console.log(run({size}).toString()); }}\n",
    encoding="utf-8",
)
os.execv(tempest, [tempest, "run", program])
