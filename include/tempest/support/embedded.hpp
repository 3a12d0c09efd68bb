// A file that the build has turned into a constant.
#pragma once

#include <string_view>

namespace tempest {

struct embedded_file {
  std::string_view path;  ///< Relative to the embedded folder, with `/` between its parts.
  std::string_view text;
};

}  // namespace tempest
