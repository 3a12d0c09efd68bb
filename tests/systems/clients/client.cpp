// Uses the library that examples/schema makes of telemetry.schema.
#include <iostream>
#include <telemetry/init.hpp>

namespace core = temper::core;

int main() {
  auto const sent = telemetry::Reading::make(UINT64_MAX, 65535, telemetry::Level::alarm, -7, {52.5, -4.25, 1.5F},
                                             "nörd", core::list<int16_t>({1, -300}));
  std::vector<uint8_t> const attachment{0, 255, 128};
  std::vector<uint8_t> data =
      telemetry::encodeBatch(telemetry::Batch::make(255, 4294967295U, core::list({sent}), attachment)).to_vector();
  std::cout << data.size() << " bytes, from " << int{data[0]} << '\n';

  // The batch outlasts the memory that it was decoded from.
  auto const batch = telemetry::decodeBatch(core::Bytes::view(std::vector<uint8_t>(data)));
  telemetry::Reading const& got = *batch->readings->front();
  if (got.position != sent->position || batch->attachment != attachment) return 1;
  std::cout << got.id << ' ' << got.sensor << ' ' << (got.level == telemetry::Level::alarm ? "alarm" : "other") << ' '
            << got.drift << ' ' << got.position.altitude << ' ' << got.label << ' ' << got.samples->at(1) << '\n';
  std::cout << batch->sequence << ' ' << batch->attachment.size() << '\n';

  try {
    telemetry::decodeBatch(core::Bytes::view(data.data(), 50));
  } catch (telemetry::Truncated const& error) {
    std::cout << "truncated at " << error.offset << ": " << error.what() << '\n';
  }

  data[19] = 9;
  try {
    telemetry::decodeBatch(data);
  } catch (telemetry::DecodeError const& error) {
    auto const& bad = dynamic_cast<telemetry::BadValue const&>(error);
    std::exception const& standard = error;
    std::cout << "bad value at " << bad.offset << ", wanted " << bad.wanted << ": " << standard.what() << ", because "
              << error.get_cause()->what() << '\n';
  }

  try {
    telemetry::decodeBatch(std::vector<uint8_t>());
  } catch (core::TemperBubble const&) {
    std::cout << "any bubble\n";
  }
}
