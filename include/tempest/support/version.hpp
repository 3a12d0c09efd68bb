// The toolkit's version.
#pragma once

#include <string_view>

namespace tempest {

inline constexpr std::string_view version = "0.1.0";

/// Of the runtimes and std, as SemVer. Packages pin it exactly, and no other publisher's package has its suffix.
inline constexpr std::string_view runtime_version = "0.1.0-tempest";
static_assert(runtime_version.starts_with(version));

}  // namespace tempest
