#pragma once

#include <temper-core/core.hpp>

namespace hosted {
namespace _connected {

temper::core::Str echo(temper::core::Str const& text, int32_t times);

struct Tally : temper::core::AnyValueBase {
  explicit Tally(int32_t start) : sum(start) {}
  static std::shared_ptr<Tally> make(int32_t start) { return std::make_shared<Tally>(start); }

  void add(int32_t amount) { sum += amount; }
  int32_t total() const { return sum; }

 private:
  int32_t sum;
};

}  // namespace _connected
}  // namespace hosted
