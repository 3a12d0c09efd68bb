// Reads the text form, `.tmpl`. docs/text-format.md defines it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/ir/supplied_code.hpp>
#include <tempest/ir/text/file_reader.hpp>

namespace tempest {

/// Gives a store with these modules of std, as `temper::standard_library` does.
using std_source = std::function<store(std::vector<std::string> const& modules)>;

namespace detail::text {

inline std::vector<std::string> modules_used_by(std::string const& text) {
  if (text.find("(uses") == std::string::npos) return {};
  building::workshop scratch;
  return file_reader(scratch, scratch.ir.sources.add_file("", text)).read_uses();
}

}  // namespace detail::text

/// Reads a file, but does not validate it; `read_program` does both. After an error the result has the reports and no
/// libraries. The built-in kinds are known, and so are `Extensions`, an embedder's. Without `std_modules`, the only
/// module of std that the file can use is `errors`.
template <node_kind... Extensions>
store read_text(std::string_view path, std::string text, set<Extensions...> /*kinds*/ = {},
                std_source const& std_modules = {}) {
  std::vector<std::string> const used = detail::text::modules_used_by(text);
  detail::building::workshop shop(used.empty() || !std_modules ? store() : std_modules(used));
  store& ir = shop.ir;
  ir.problems = {};  // The reader reports each module that is missing, with its place.
  if (std::ranges::count(used, "errors") != 0) add_errors_module(ir);
  (ir.admit(info_of<Extensions>), ...);
  if (!detail::text::file_reader(shop, ir.sources.add_file(path, std::move(text))).read()) ir.libraries.clear();
  return std::move(ir);
}

}  // namespace tempest
