// libcurl is loaded on first use: it and the thirty libraries that it needs would otherwise slow every start.
#include "http.hpp"

#include "failure.hpp"

#ifdef TEMPEST_HAS_CURL

#include <curl/curl.h>
#include <dlfcn.h>

#include <memory>
#include <new>

namespace tempest::driver {
namespace {

struct curl_library {
  template <class Function>
  Function* load(char const* name) const {
    void* const address = handle == nullptr ? nullptr : ::dlsym(handle, name);
    if (address == nullptr) throw failure("std/net needs libcurl; install it (Debian: libcurl4)", unavailable);
    return reinterpret_cast<Function*>(address);
  }

  void* handle = ::dlopen("libcurl.so.4", RTLD_LAZY);
  decltype(curl_easy_init)* init = load<decltype(curl_easy_init)>("curl_easy_init");
  decltype(curl_easy_setopt)* set = load<decltype(curl_easy_setopt)>("curl_easy_setopt");
  decltype(curl_easy_perform)* perform = load<decltype(curl_easy_perform)>("curl_easy_perform");
  decltype(curl_easy_getinfo)* get = load<decltype(curl_easy_getinfo)>("curl_easy_getinfo");
  decltype(curl_easy_cleanup)* cleanup = load<decltype(curl_easy_cleanup)>("curl_easy_cleanup");
  decltype(curl_slist_append)* append = load<decltype(curl_slist_append)>("curl_slist_append");
  decltype(curl_slist_free_all)* free_list = load<decltype(curl_slist_free_all)>("curl_slist_free_all");
};

std::size_t receive(char const* bytes, std::size_t /*one*/, std::size_t count, void* body) {
  try {
    static_cast<std::string*>(body)->append(bytes, count);
  } catch (std::bad_alloc const&) {
    return 0;
  }
  return count;
}

/// A line break would start another header, and a NUL would cut the text short.
bool fits_one_line(std::string const& text) {
  return text.find_first_of(std::string("\r\n\0", 3)) == std::string::npos;
}

}  // namespace

std::optional<http_response> send(http_request const& request) {
  static curl_library const curl;
  std::string const type_header = "Content-Type: " + request.content_type.value_or("");
  if (!fits_one_line(request.url + request.method + type_header)) return std::nullopt;
  std::unique_ptr<CURL, decltype(curl.cleanup)> const transfer(curl.init(), curl.cleanup);
  std::unique_ptr<curl_slist, decltype(curl.free_list)> const headers(curl.append(nullptr, type_header.c_str()),
                                                                      curl.free_list);
  if (!transfer || !headers) throw std::bad_alloc();

  http_response response;
  bool accepted = true;
  auto const set = [&](CURLoption option, auto value) {
    accepted &= curl.set(transfer.get(), option, value) == CURLE_OK;
  };
  set(CURLOPT_URL, request.url.c_str());
#if LIBCURL_VERSION_NUM >= 0x075500
  set(CURLOPT_PROTOCOLS_STR, "http,https");
#else
  set(CURLOPT_PROTOCOLS, long{CURLPROTO_HTTP | CURLPROTO_HTTPS});
#endif
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_FOLLOWLOCATION, 1L);
  set(CURLOPT_MAXREDIRS, 20L);
  set(CURLOPT_HTTPHEADER, headers.get());
  set(CURLOPT_WRITEFUNCTION, receive);
  set(CURLOPT_WRITEDATA, &response.body);
  if (request.body || request.method == "POST") {
    set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body ? request.body->size() : 0));
    set(CURLOPT_POSTFIELDS, request.body ? request.body->data() : "");
  }
  if (request.method == "HEAD") set(CURLOPT_NOBODY, 1L);
  if (request.method != "GET" && request.method != "POST") set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
  if (!accepted || curl.perform(transfer.get()) != CURLE_OK) return std::nullopt;

  long status = 0;
  char const* type = nullptr;
  curl.get(transfer.get(), CURLINFO_RESPONSE_CODE, &status);
  curl.get(transfer.get(), CURLINFO_CONTENT_TYPE, &type);
  response.status = static_cast<int>(status);
  if (type != nullptr) response.content_type = type;
  return response;
}

}  // namespace tempest::driver

#else

std::optional<tempest::driver::http_response> tempest::driver::send(http_request const& /*request*/) {
  throw failure("this tempest was built without libcurl, which std/net needs", unavailable);
}

#endif
