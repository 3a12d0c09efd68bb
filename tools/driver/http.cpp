// libcurl is loaded on first use: it and the thirty libraries that it needs would otherwise slow every start.
#include "http.hpp"

#ifdef TEMPEST_HAS_CURL
#include <curl/curl.h>
#include <dlfcn.h>
#endif

#include <algorithm>
#include <map>
#include <new>

#include "failure.hpp"

namespace tempest::driver {

#ifdef TEMPEST_HAS_CURL

namespace {

template <class Function>
Function* load(char const* name) {
  static void* const library = ::dlopen("libcurl.so.4", RTLD_LAZY);
  void* const address = library == nullptr ? nullptr : ::dlsym(library, name);
  if (address == nullptr) throw failure("std/net needs libcurl; install it (Debian: libcurl4)", unavailable);
  return reinterpret_cast<Function*>(address);
}

#define TEMPEST_CURL(name) load<decltype(curl_##name)>("curl_" #name)

std::size_t receive(char const* bytes, std::size_t /*one*/, std::size_t count, void* received) {
  try {
    static_cast<std::string*>(received)->append(bytes, count);
  } catch (std::bad_alloc const&) {
    return 0;
  }
  return count;
}

/// One request. It must not move, since libcurl writes into it.
class transfer {
 public:
  /// False if libcurl refuses it.
  bool prepare(interp::http_request const& request) {
    id_ = request.id;
    std::string const type_header = "Content-Type: " + request.mime_type.value_or("");
    // A line break would start another header, and a NUL would cut the text short.
    if ((request.url + request.method + type_header).find_first_of(std::string("\r\n\0", 3)) != std::string::npos)
      return false;
    // An empty value keeps libcurl from sending that header.
    headers_.reset(TEMPEST_CURL(slist_append)(nullptr, "Expect:"));
    bool accepted = handle_ && headers_ && TEMPEST_CURL(slist_append)(headers_.get(), type_header.c_str()) != nullptr;
    auto const set = [&, set_option = TEMPEST_CURL(easy_setopt)](CURLoption option, auto value) {
      accepted = accepted && set_option(handle(), option, value) == CURLE_OK;
    };
    set(CURLOPT_URL, request.url.c_str());
#if LIBCURL_VERSION_NUM >= 0x075500
    set(CURLOPT_PROTOCOLS_STR, "http,https");
#else
    set(CURLOPT_PROTOCOLS, long{CURLPROTO_HTTP | CURLPROTO_HTTPS});
#endif
    set(CURLOPT_NOSIGNAL, 1L);
    // libcurl would send a POST again if a connection that it had kept were to drop.
    set(CURLOPT_FORBID_REUSE, 1L);
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(request.time_limit.count()));
    set(CURLOPT_USERAGENT, "temper");
    set(CURLOPT_ACCEPT_ENCODING, "gzip, deflate");
    set(CURLOPT_HTTPHEADER, headers_.get());
    set(CURLOPT_WRITEFUNCTION, receive);
    set(CURLOPT_WRITEDATA, &body_);
    set(CURLOPT_HEADERFUNCTION, receive);
    set(CURLOPT_HEADERDATA, &head_);
    if (request.body || request.method == "POST") {
      set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body ? request.body->size() : 0));
      set(CURLOPT_COPYPOSTFIELDS, request.body ? request.body->data() : "");
    }
    if (request.method == "HEAD") set(CURLOPT_NOBODY, 1L);
    if (request.method != "GET" && request.method != "POST") set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
    return accepted;
  }

  interp::http_result finish(bool replied) {
    if (!replied) return {id_, std::nullopt};
    long status = 0;
    char const* type = nullptr;
    TEMPEST_CURL(easy_getinfo)(handle(), CURLINFO_RESPONSE_CODE, &status);
    TEMPEST_CURL(easy_getinfo)(handle(), CURLINFO_CONTENT_TYPE, &type);
    interp::http_reply reply{static_cast<std::int32_t>(status), std::nullopt, std::move(body_), std::move(head_)};
    if (type != nullptr) reply.content_type = type;
    return {id_, std::move(reply)};
  }

  CURL* handle() const { return handle_.get(); }

 private:
  std::uint64_t id_ = 0;
  std::string head_, body_;
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers_{nullptr, TEMPEST_CURL(slist_free_all)};
  std::unique_ptr<CURL, void (*)(CURL*)> handle_{TEMPEST_CURL(easy_init)(), TEMPEST_CURL(easy_cleanup)};
};

}  // namespace

class network_host::client {
 public:
  bool start(interp::http_request const& request) {
    auto started = std::make_unique<transfer>();
    CURL* const handle = started->handle();
    if (!started->prepare(request) || TEMPEST_CURL(multi_add_handle)(all_.get(), handle) != CURLM_OK) return false;
    running_[handle] = std::move(started);
    return true;
  }

  std::optional<interp::http_result> wait(std::chrono::milliseconds patience) {
    using std::chrono::milliseconds;
    auto const began = std::chrono::steady_clock::now();
    for (int count = 0; !running_.empty();) {
      TEMPEST_CURL(multi_perform)(all_.get(), &count);
      if (CURLMsg const* const done = TEMPEST_CURL(multi_info_read)(all_.get(), &count)) {
        return running_.extract(done->easy_handle).mapped()->finish(done->data.result == CURLE_OK);
      }
      milliseconds const left =
          patience - std::chrono::duration_cast<milliseconds>(std::chrono::steady_clock::now() - began);
      if (left.count() <= 0) break;
      TEMPEST_CURL(multi_poll)(all_.get(), nullptr, 0, static_cast<int>(std::min(left, milliseconds(1000)).count()),
                               nullptr);
    }
    return std::nullopt;
  }

 private:
  std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> all_{TEMPEST_CURL(multi_init)(), TEMPEST_CURL(multi_cleanup)};
  /// Destroying a transfer also takes it out of `all_`.
  std::map<CURL*, std::unique_ptr<transfer>> running_;
};

#else

class network_host::client {
 public:
  bool start(interp::http_request const& /*request*/) {
    throw failure("this tempest was built without libcurl, which std/net needs", unavailable);
  }
  std::optional<interp::http_result> wait(std::chrono::milliseconds /*patience*/) { return std::nullopt; }
};

#endif

network_host::network_host() = default;
network_host::~network_host() = default;

bool network_host::start_request(interp::http_request const& request) {
  if (!client_) client_ = std::make_unique<client>();
  return client_->start(request);
}

std::optional<interp::http_result> network_host::wait_for_request(std::chrono::milliseconds patience) {
  return client_ ? client_->wait(patience) : std::nullopt;
}

}  // namespace tempest::driver
