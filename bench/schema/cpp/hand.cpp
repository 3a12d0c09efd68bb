#include "hand.hpp"

#include <cstring>
#include <stdexcept>
#include <string_view>

namespace hand {
namespace {

class Writer {
 public:
  template <class T>
  void put(T value) {
    append(&value, sizeof value);
  }

  template <class Items>
  void put_counted(Items const& items) {
    put(static_cast<uint32_t>(items.size()));
    append(items.data(), items.size() * sizeof items[0]);
  }

  std::vector<uint8_t> finish() { return std::move(bytes_); }

 private:
  void append(void const* first, size_t size) {
    auto const* const start = static_cast<uint8_t const*>(first);
    bytes_.insert(bytes_.end(), start, start + size);
  }

  std::vector<uint8_t> bytes_;
};

class Reader {
 public:
  explicit Reader(std::vector<uint8_t> const& data) : at_(data.data()), end_(at_ + data.size()) {}

  uint8_t const* take(size_t size) {
    require(size);
    at_ += size;
    return at_ - size;
  }

  template <class T>
  T get() {
    T value;
    std::memcpy(&value, take(sizeof value), sizeof value);
    return value;
  }

  /// Of items that each take at least `least_size` bytes.
  size_t count(size_t least_size) {
    size_t const found = get<uint32_t>();
    require(found * least_size);
    return found;
  }

 private:
  void require(size_t size) const {
    if (size > static_cast<size_t>(end_ - at_)) throw std::runtime_error("truncated");
  }

  uint8_t const* at_;
  uint8_t const* end_;
};

bool is_utf8(std::string_view text) {
  for (size_t at = 0; at < text.size();) {
    auto const lead = static_cast<uint8_t>(text[at++]);
    if (lead < 0x80) continue;
    size_t const rest = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || text.size() - at < rest) return false;
    uint8_t low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uint8_t high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (size_t const end = at + rest; at < end; ++at) {
      auto const next = static_cast<uint8_t>(text[at]);
      if (next < low || next > high) return false;
      low = 0x80;
      high = 0xBF;
    }
  }
  return true;
}

Reading read_reading(Reader& in) {
  Reading made;
  made.id = in.get<uint64_t>();
  made.sensor = in.get<uint16_t>();
  made.level = in.get<Level>();
  if (made.level > Level::warning && made.level != Level::alarm) throw std::runtime_error("no such level");
  made.drift = in.get<int32_t>();
  made.position = {in.get<double>(), in.get<double>(), in.get<float>()};
  size_t const length = in.count(1);
  made.label.assign(reinterpret_cast<char const*>(in.take(length)), length);
  if (!is_utf8(made.label)) throw std::runtime_error("not UTF-8");
  made.samples.resize(in.count(2));
  for (int16_t& sample : made.samples) sample = in.get<int16_t>();
  return made;
}

}  // namespace

std::vector<uint8_t> encode(Batch const& batch) {
  Writer out;
  out.put(batch.version);
  out.put(batch.sequence);
  out.put(static_cast<uint32_t>(batch.readings.size()));
  for (Reading const& each : batch.readings) {
    out.put(each.id);
    out.put(each.sensor);
    out.put(each.level);
    out.put(each.drift);
    out.put(each.position.latitude);
    out.put(each.position.longitude);
    out.put(each.position.altitude);
    out.put_counted(each.label);
    out.put_counted(each.samples);
  }
  out.put_counted(batch.attachment);
  return out.finish();
}

Batch decode(std::vector<uint8_t> const& data) {
  constexpr size_t least_reading_size = 43;
  Reader in(data);
  Batch made{in.get<uint8_t>(), in.get<uint32_t>(), {}, {}};
  size_t const count = in.count(least_reading_size);
  made.readings.reserve(count);
  for (size_t index = 0; index < count; ++index) made.readings.push_back(read_reading(in));
  size_t const size = in.count(1);
  uint8_t const* const attachment = in.take(size);
  made.attachment.assign(attachment, attachment + size);
  return made;
}

}  // namespace hand
