// The interpreter's HTTP client.
#pragma once

#include <memory>

#include <tempest/interp/host.hpp>

namespace tempest::driver {

/// Speaks only HTTP and HTTPS. A request throws a `failure` if libcurl is not to be had.
class network_host : public interp::host {
 public:
  network_host();
  ~network_host() override;

  bool start_request(interp::http_request const& request) override;
  std::optional<interp::http_result> wait_for_request(std::chrono::milliseconds patience) override;

 private:
  class client;
  std::unique_ptr<client> client_;
};

}  // namespace tempest::driver
