// The telemetry format, by hand, for a little-endian machine.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hand {

enum class Level : uint8_t { debug = 0, info = 1, warning = 2, alarm = 200 };

struct Position {
  double latitude, longitude;
  float altitude;
};

struct Reading {
  uint64_t id;
  uint16_t sensor;
  Level level;
  int32_t drift;
  Position position;
  std::string label;
  std::vector<int16_t> samples;
};

struct Batch {
  uint8_t version;
  uint32_t sequence;
  std::vector<Reading> readings;
  std::vector<uint8_t> attachment;
};

std::vector<uint8_t> encode(Batch const& batch);
/// Throws `std::runtime_error` if the bytes are not a batch.
Batch decode(std::vector<uint8_t> const& data);

}  // namespace hand
