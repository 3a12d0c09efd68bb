"""Uses the library that examples/schema makes of telemetry.schema."""

from telemetry import BadValue, Batch, DecodeError, Level, Position, Reading, Truncated, decode_batch, encode_batch
from temper_core import Bubble

sent = Reading(2**64 - 1, 65535, Level.ALARM, -7, Position(52.5, -4.25, 1.5), "nörd", (1, -300))
data = encode_batch(Batch(255, 2**32 - 1, (sent,), b"\x00\xff\x80"))
print(f"{len(data)} bytes, from {data[0]}")

batch = decode_batch(data)
got = batch.readings[0]
assert got == sent
print(got.id, got.sensor, got.level.name.lower(), got.drift, got.position.altitude, got.label, got.samples[1])
print(batch.sequence, len(batch.attachment))

try:
    decode_batch(data[:50])
except Truncated as short:
    print(f"truncated at {short.offset}: {short}")

try:
    decode_batch(data[:19] + b"\x09" + data[20:])
except DecodeError as error:
    assert isinstance(error, BadValue)
    print(f"bad value at {error.offset}, wanted {error.wanted}: {error}, because {error.__cause__}")

try:
    decode_batch(b"")
except Bubble:
    print("any bubble")
