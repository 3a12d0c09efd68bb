// What the interpreter needs of the world. It does no I/O of its own.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tempest::interp {

/// Exactly one request: std/net follows redirects itself.
struct http_request {
  std::uint64_t id = 0;  ///< Never used twice by one interpreter.
  std::string url, method;
  std::optional<std::string> body, mime_type;
  std::chrono::milliseconds time_limit{};  ///< For the whole reply.
};

struct http_reply {
  std::int32_t status = 0;
  std::optional<std::string> content_type;
  std::optional<std::string> body;  ///< Its bytes, with any gzip or deflate coding undone.
  std::string headers{};            ///< Lines of `name: value`. A redirect needs its `Location` here.
};

struct http_result {
  std::uint64_t id = 0;             ///< The request's. Results of a run that has failed are ignored.
  std::optional<http_reply> reply;  ///< Absent if no reply came.
};

class host {
 public:
  virtual ~host() = default;

  /// A line of console output, without its line feed.
  virtual void log(std::string_view line) = 0;

  /// In UTC.
  virtual std::chrono::sys_days today() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  }

  /// The program's arguments, in UTF-8.
  virtual std::vector<std::string> arguments() { return {}; }

  /// The next line of the standard input, with its line feed if it has one. Empty at the end.
  virtual std::string read_line() { return {}; }

  /// Starts a request without blocking. False, if it cannot be made, breaks its promise.
  virtual bool start_request(http_request const& /*request*/) { return false; }

  /// Gives the result of any one started request, or nothing if none ends within `patience`.
  virtual std::optional<http_result> wait_for_request(std::chrono::milliseconds /*patience*/) { return std::nullopt; }
};

/// A host without a network, which keeps the output.
struct recording_host : host {
  std::string output;

  void log(std::string_view line) override { output.append(line) += '\n'; }
};

}  // namespace tempest::interp
