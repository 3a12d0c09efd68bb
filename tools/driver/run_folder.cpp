#include "run_folder.hpp"

#include <algorithm>
#include <optional>

#include <tempest/support/utf8.hpp>

#include "cache.hpp"
#include "files.hpp"

namespace tempest::driver {
namespace {

/// `:`, `;` and `,` part the items of search paths and options, `"`, `*` and `?` mean something in those, Node and .NET
/// take `\` for `/`, LLD fills in each `%`, and the JVM mangles what is beyond 16 bits. Each tool resolves links, so an
/// alias would not help.
bool suits_every_toolchain(std::string_view path) {
  auto const is_hazard = [](char byte) {
    auto const code = static_cast<unsigned char>(byte);
    return code < ' ' || code >= 0xF0 || std::string_view(R"(:;,"*?\|<>%)").find(byte) != std::string_view::npos;
  };
  return std::ranges::none_of(path, is_hazard) && utf8::find_invalid(path) == std::string_view::npos;
}

}  // namespace

std::string run_folder_name(std::string_view target) { return ".run-" + std::string(target); }

std::string run_root(std::string const& output_root) {
  std::string const whole = real_path(output_root);
  std::optional<std::string> const cache = suits_every_toolchain(whole) ? std::nullopt : user_cache();
  if (!cache) return output_root;
  return cached_folder(*cache, "runs for " + whole, [](std::string const& /*folder*/) {});
}

}  // namespace tempest::driver
