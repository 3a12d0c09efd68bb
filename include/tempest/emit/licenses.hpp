// Which licences a package file may name.
#pragma once

#include <string_view>

#include <tempest/support/spelling.hpp>

namespace tempest {

/// Build tools refuse a `license` string that is not an SPDX expression, so one that may not be goes in as text.
inline bool is_known_license(std::string_view expression) {
  constexpr std::string_view common =
      "0BSD AGPL-3.0-only AGPL-3.0-or-later Apache-2.0 BSD-2-Clause BSD-3-Clause BSL-1.0 CC-BY-4.0 CC0-1.0 EPL-2.0 "
      "GPL-2.0-only GPL-2.0-or-later GPL-3.0-only GPL-3.0-or-later ISC LGPL-2.1-only LGPL-2.1-or-later LGPL-3.0-only "
      "LGPL-3.0-or-later LicenseRef-Proprietary MIT MIT-0 MPL-2.0 Unlicense Zlib";
  bool is_known = true, wants_license = true;
  for_words(expression, [&](std::string_view part) {
    is_known = is_known && is_listed(wants_license ? common : "AND OR", part);
    wants_license = !wants_license;
  });
  return is_known && !wants_license;
}

}  // namespace tempest
