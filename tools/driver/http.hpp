// The interpreter's HTTP client.
#pragma once

#include <optional>
#include <string>

namespace tempest::driver {

struct http_request {
  std::string url{};
  std::string method = "GET";
  std::optional<std::string> body{};
  std::optional<std::string> content_type{};
};

struct http_response {
  int status = 0;
  std::optional<std::string> content_type{};
  std::string body{};
};

/// Nothing if no reply came. Speaks only HTTP and HTTPS. Throws a `failure` if libcurl is not to be had.
std::optional<http_response> send(http_request const& request);

}  // namespace tempest::driver
