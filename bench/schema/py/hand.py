"""The telemetry format, by hand."""

import struct
from dataclasses import dataclass
from enum import IntEnum


class Level(IntEnum):
    DEBUG = 0
    INFO = 1
    WARNING = 2
    ALARM = 200


@dataclass(frozen=True, slots=True)
class Position:
    latitude: float
    longitude: float
    altitude: float


@dataclass(frozen=True, slots=True)
class Reading:
    id: int
    sensor: int
    level: Level
    drift: int
    position: Position
    label: str
    samples: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Batch:
    version: int
    sequence: int
    readings: tuple[Reading, ...]
    attachment: bytes


BATCH = struct.Struct("<BII")
READING = struct.Struct("<QHBiddfI")
COUNT = struct.Struct("<I")


def encode_batch(batch: Batch) -> bytes:
    out = bytearray(BATCH.pack(batch.version, batch.sequence, len(batch.readings)))
    for each in batch.readings:
        label, at = each.label.encode(), each.position
        out += READING.pack(
            each.id, each.sensor, each.level, each.drift, at.latitude, at.longitude, at.altitude, len(label)
        )
        out += label
        out += struct.pack(f"<I{len(each.samples)}h", len(each.samples), *each.samples)
    out += COUNT.pack(len(batch.attachment))
    out += batch.attachment
    return bytes(out)


def decode_batch(data: bytes) -> Batch:
    version, sequence, count = BATCH.unpack_from(data)
    offset = BATCH.size
    readings = []
    for _ in range(count):
        number, sensor, level, drift, latitude, longitude, altitude, length = READING.unpack_from(data, offset)
        offset += READING.size
        label = data[offset : offset + length].decode()
        offset += length
        (length,) = COUNT.unpack_from(data, offset)
        samples = struct.unpack_from(f"<{length}h", data, offset + 4)
        offset += 4 + 2 * length
        readings.append(
            Reading(number, sensor, Level(level), drift, Position(latitude, longitude, altitude), label, samples)
        )
    (length,) = COUNT.unpack_from(data, offset)
    if offset + 4 + length > len(data):
        raise ValueError("truncated")
    return Batch(version, sequence, tuple(readings), data[offset + 4 : offset + 4 + length])
