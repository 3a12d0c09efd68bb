// Host code that goes inside its module's own file.
#pragma once

#include <string>
#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest::scripted {

/// The text of a module's host file, without a byte order mark. It reports an error if there is none.
inline std::string_view inlined_host_code(store& ir, symbol module, std::string_view file) {
  constexpr std::string_view order_mark = "\xEF\xBB\xBF";
  std::string_view const text = ir.attribute_of(module, "file:" + std::string(file));
  if (text.empty()) {
    ir.problems.error("MissingHostCode", {ir[module].at},
                      "a module with connected declarations lacks `" + std::string(file) + '`');
  }
  return text.substr(text.starts_with(order_mark) ? order_mark.size() : 0);
}

}  // namespace tempest::scripted
