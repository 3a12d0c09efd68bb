// The two languages that this back end writes.
#pragma once

#include <cstdint>
#include <string_view>

namespace tempest::js {

/// One translator writes both: types go in JSDoc comments, or in the code.
enum class flavour : std::uint8_t { javascript, typescript };

constexpr std::string_view target_id(flavour kind) { return kind == flavour::typescript ? "ts" : "js"; }

}  // namespace tempest::js
