// Usage: main generated|hand NAME SIZE ROUNDS
#include <cstdio>
#include <cstdlib>
#include <string>
#include <telemetry/init.hpp>

#include "hand.hpp"

namespace {

namespace core = temper::core;

hand::Batch sample_batch(bool has_records) {
  using hand::Level;
  constexpr Level levels[] = {Level::debug, Level::info, Level::warning, Level::alarm};
  hand::Batch batch{1, 7, {}, {}};
  for (int i = 0; has_records && i < 20000; ++i) {
    std::vector<int16_t> samples;
    for (int k = 0; k < 8; ++k) samples.push_back(static_cast<int16_t>(i % 100 - 50 + k));
    uint64_t const id = (uint64_t{1} << 63U) + static_cast<uint64_t>(i);
    hand::Position const position{i / 2.0, -i / 4.0, 1.5F};
    std::string const label = "sensor-" + std::to_string(i);
    batch.readings.push_back({id, static_cast<uint16_t>(i), levels[i % 4], -i, position, label, samples});
  }
  for (int i = 0; !has_records && i < 1 << 20; ++i) batch.attachment.push_back(static_cast<uint8_t>(i % 251));
  return batch;
}

template <class Bytes>
size_t summary(Bytes const& data) {
  size_t sum = data.size();
  for (size_t i = 0; i < data.size(); i += 997) sum += data[i];
  return sum;
}

size_t summary(hand::Batch const& batch) {
  size_t const sizes = batch.readings.size() + batch.attachment.size();
  if (batch.readings.empty()) return sizes;
  return sizes + static_cast<size_t>(batch.readings.back().sensor + batch.readings.back().samples.back());
}

size_t summary(std::shared_ptr<telemetry::Batch> const& batch) {
  size_t const sizes = batch->readings->size() + batch->attachment.size();
  if (batch->readings->empty()) return sizes;
  return sizes + static_cast<size_t>(batch->readings->back()->sensor + batch->readings->back()->samples->back());
}

template <class Work>
void repeat(int size, int rounds, Work const& work) {
  for (; rounds > 0; --rounds) {
    for (int turn = 1; turn < size; ++turn) work();
    std::printf("%zu\n", summary(work()));
  }
}

}  // namespace

int main(int count, char** words) {
  if (count != 5) return 2;
  bool const is_hand = std::string(words[1]) == "hand";
  std::string const name = words[2];
  bool const encodes = name.find("encode") == 0;
  int const size = std::atoi(words[3]), rounds = std::atoi(words[4]);

  std::vector<uint8_t> const data = hand::encode(sample_batch(name.find("records") != std::string::npos));
  // A view makes the generated decoder copy the attachment, as the hand-written one does.
  auto const decode_generated = [&] { return telemetry::decodeBatch(core::Bytes::view(data)); };
  auto const decode_by_hand = [&] { return hand::decode(data); };
  if (encodes && is_hand) repeat(size, rounds, [batch = decode_by_hand()] { return hand::encode(batch); });
  if (encodes && !is_hand) repeat(size, rounds, [batch = decode_generated()] { return telemetry::encodeBatch(batch); });
  if (!encodes && is_hand) repeat(size, rounds, decode_by_hand);
  if (!encodes && !is_hand) repeat(size, rounds, decode_generated);
}
