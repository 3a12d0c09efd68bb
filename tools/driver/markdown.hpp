// Where the code is in a literate file.
#pragma once

#include <string_view>
#include <vector>

#include <tempest/temper/sources.hpp>

namespace tempest::driver {

/// One range for each block of Temper: indented, or fenced with no language or as `temper` but not `inert`, and not
/// in a block quote.
std::vector<temper::byte_range> find_code(std::string_view markdown);

}  // namespace tempest::driver
