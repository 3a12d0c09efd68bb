// Uses the library of values.tmpl, and the runtime's Bytes.
#include <cassert>
#include <iostream>
#include <temper-core/bytes_builders.hpp>
#include <values/init.hpp>

namespace core = temper::core;

static void check_records() {
  float const nan = std::numeric_limits<float>::quiet_NaN();
  assert((values::Outer{values::Inner{"a"}, nan} == values::Outer{values::Inner{"a"}, nan}));
  assert((values::Outer{nullptr, 0.0F} != values::Outer{nullptr, -0.0F}));
  assert(values::Nothing{} == values::Nothing{});
  assert(values::Chain::make(nullptr)->link == nullptr);
  std::cout << values::descend() << '\n';
}

static void check_errors() {
  try {
    values::lose();
  } catch (values::Lost const& error) {
    assert(core::caught(error) == values::lost());
    assert(error.itself() == values::lost());
    std::cout << error.what() << '\n';
  }
  assert(values::triesOf([] { core::throw_error(values::Lost::make(2)); }) == 2);
  assert(values::triesOf([] { throw *values::Lost::make(3); }) == 3);
  assert(values::triesOf([] { throw core::TemperBubble(); }) == -1);
}

static void check_bytes() {
  std::vector<uint8_t> given{1, 2, 3};
  uint8_t const* const memory = given.data();
  assert(core::Bytes::view(given).data() == memory);
  assert(core::Bytes::view(given).slice(1, 3).data() != memory + 1);
  assert(core::Bytes(std::move(given)).slice(1, 3).data() == memory + 1);

  core::BytesBuilder const builder = core::bytes_builder();
  builder->add8(1);
  core::Bytes const before = builder->to_bytes();
  builder->set(0, 2);
  assert(before[0] == 1 && builder->to_bytes()[0] == 2);
}

int main() {
  check_records();
  check_errors();
  check_bytes();
}
