#pragma once

#include <temper-core/core.hpp>

namespace feeds {

namespace core = temper::core;
using namespace core::literals;

/** Runs the module's top level, once. Its exports call this themselves. */
void global_init_later();

struct Reading;

/** A number and what it counts. */
struct Reading final : public core::AnyValueBase {
  Reading(core::Fields, int32_t new_amount, core::Str new_unit)
    : amount(new_amount), unit(std::move(new_unit)) {}
  int32_t get_amount() const { return amount; }
  core::Str get_unit() const { return unit; }
  static std::shared_ptr<Reading> make(int32_t amount, const core::Str& unit);

  const int32_t amount;
  const core::Str unit;

  void temper_show(core::Shown& _out) const override {
    if (!_out.open(this, "Reading")) return;
    _out.field("amount", amount);
    _out.field("unit", unit);
    _out.close();
  }
};

/** Gives a reading once its amount is known, and breaks if that promise does. */
std::shared_ptr<core::Promise<std::shared_ptr<Reading>>> measure(
  const std::shared_ptr<core::Promise<int32_t>>& amount,
  const core::Str& unit);

namespace later {
using ::feeds::Reading;
using ::feeds::measure;
}  // namespace later

}  // namespace feeds
