// For `qualifying`: the names that the runtime's sources declare.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/backends/c/runtime_files.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::c::detail {

class runtime_names {
 public:
  /// Macros make the names of the integers' operations, so all that start alike are kept for them.
  static bool is_kept(std::string_view text) {
    return text.starts_with("temper_int32_") || text.starts_with("temper_int64_");
  }

  /// Whether one of the runtime's names may be this, or start with it.
  bool may_have(std::string_view text) {
    if (!text.starts_with(prefix)) return false;
    if (is_kept(text)) return true;
    if (sorted_.empty()) collect_names();
    auto const found = std::lower_bound(sorted_.begin(), sorted_.end(), text);
    return found != sorted_.end() && found->starts_with(text);
  }

 private:
  static constexpr std::string_view prefix = "temper_";

  void collect_names() {
    auto const is_in_name = [](char letter) { return letter == '_' || ascii::is_alphanumeric(letter); };
    for (auto const& [path, text] : runtime_files) {
      for (auto at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix, at + 1)) {
        std::string_view const rest = text.substr(at);
        sorted_.emplace_back(rest.begin(), std::find_if_not(rest.begin(), rest.end(), is_in_name));
      }
    }
    std::sort(sorted_.begin(), sorted_.end());
  }

  std::vector<std::string_view> sorted_;
};

}  // namespace tempest::c::detail
