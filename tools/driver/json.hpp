// The records of `--logformat json`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tempest::driver {

struct log_record {
  /// `left` and `right` count UTF-16 units from the start of the file; `line` and `column` are as in the text format.
  struct position {
    std::string_view file;
    std::size_t left, right, line, column;
  };

  std::string_view level{};
  std::string_view kind{};
  std::string_view message{};
  std::vector<std::variant<std::string_view, std::size_t>> values{};
  std::optional<position> where{};
  std::string_view help{};
};

/// Each gives one line, ended.
std::string json_line(log_record const& record);
std::string json_last_line(std::string_view task, bool ok);

}  // namespace tempest::driver
