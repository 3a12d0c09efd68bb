"""Usage: main.py generated|hand NAME SIZE ROUNDS"""

import importlib
import sys
from typing import Any

side, name, size, rounds = sys.argv[1:]
codec = importlib.import_module("hand" if side == "hand" else "telemetry")


def reading(i: int) -> Any:
    samples = tuple(range(i % 100 - 50, i % 100 - 42))
    position = codec.Position(i / 2, -i / 4, 1.5)
    return codec.Reading(2**63 + i, i, list(codec.Level)[i % 4], -i, position, f"sensor-{i}", samples)


if name.endswith("records"):
    batch = codec.Batch(1, 7, tuple(map(reading, range(20_000))), b"")
else:
    batch = codec.Batch(1, 7, (), bytes(i % 251 for i in range(1 << 20)))
data = codec.encode_batch(batch)

for _ in range(int(rounds)):
    if name.startswith("encode"):
        for _ in range(int(size)):
            data = codec.encode_batch(batch)
        print(len(data) + sum(data[::997]))
    else:
        for _ in range(int(size)):
            batch = codec.decode_batch(data)
        last = sum(each.sensor + each.samples[-1] for each in batch.readings[-1:])
        print(len(batch.readings) + len(batch.attachment) + last)
