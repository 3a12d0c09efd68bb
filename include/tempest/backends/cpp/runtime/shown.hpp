// What a debug form is written to.
#ifndef TEMPER_CORE_SHOWN_HPP
#define TEMPER_CORE_SHOWN_HPP

#include <cstddef>
#include <string>

#include "failures.hpp"

namespace temper {
namespace core {

class Shown {
 public:
  std::string text;

  /// Starts `Name(`. For an object that is already being shown, or one too deep, it writes `Name(...)` and gives false.
  TEMPER_OUT_OF_LINE bool open(void const* object, char const* name) {
    bool is_cut = depth_ == max_depth;
    for (size_t level = 0; level < depth_; ++level) is_cut = is_cut || (object != nullptr && open_[level] == object);
    text.append(name).append(is_cut ? "(...)" : "(");
    if (!is_cut) open_[depth_++] = object;
    return !is_cut;
  }

  template <class T>
  void field(char const* name, T const& held) {
    start_field(name);
    value(held);
  }

  void close() {
    text += ')';
    --depth_;
  }

  /// debug.hpp defines it.
  template <class T>
  void value(T const& held);

 private:
  static constexpr size_t max_depth = 32;

  TEMPER_OUT_OF_LINE void start_field(char const* name) {
    text.append(text.back() == '(' ? "" : ", ").append(name).append(": ");
  }

  void const* open_[max_depth] = {};
  size_t depth_ = 0;
};

}  // namespace core
}  // namespace temper

#endif
