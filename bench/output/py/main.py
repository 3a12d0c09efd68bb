"""Usage: main.py generated|hand NAME SIZE ROUNDS"""

import importlib
import sys

side, name, size, rounds = sys.argv[1:]
if side == "hand":
    run = getattr(importlib.import_module("hand"), name)
else:
    run = importlib.import_module(f"workloads.{name}").run
for _ in range(int(rounds)):
    print(run(int(size)))
