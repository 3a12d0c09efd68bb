// HTTP for std/net: libcurl under TEMPER_NET_CURL, or the client given to `set_client`.
#ifndef TEMPER_CORE_NET_HPP
#define TEMPER_CORE_NET_HPP

#include <thread>

#include "core.hpp"

#ifdef TEMPER_NET_CURL
#include <curl/curl.h>
#endif

namespace temper {
namespace core {
namespace net {

struct Request {
  Str url, method;
  NullableParam<Str> body, mime_type;
};

struct Reply {
  int32_t status = 0;
  NullableParam<Str> content_type, body;
};

/// It runs on a thread of its own and may block. It throws if no reply comes.
using Client = std::function<Reply(Request const&)>;

namespace detail {

/// The bytes, or null unless they are UTF-8.
inline NullableParam<Str> as_text(Str const& bytes) {
  try {
    List<int32_t> const code_points = list_builder<int32_t>();
    for (int32_t const code_point : each(bytes)) code_points->push_back(code_point);
    if (from_code_points(code_points) == bytes) return bytes;
    return nullptr;
  } catch (TemperBubble const&) {
    return nullptr;
  }
}

#ifdef TEMPER_NET_CURL
inline size_t collect(char* bytes, size_t size, size_t count, void* body) {
  static_cast<std::string*>(body)->append(bytes, size * count);
  return size * count;
}

inline Reply curl_client(Request const& request) {
  static CURLcode const started = curl_global_init(CURL_GLOBAL_DEFAULT);
  std::string const url = request.url.str(), header = "Content-Type: " + (*request.mime_type).str();
  bool const is_http =
      curl_strnequal(url.c_str(), "http://", 7) != 0 || curl_strnequal(url.c_str(), "https://", 8) != 0;
  if (started != CURLE_OK || !is_http || (url + header).find_first_of("\r\n\0", 0, 3) != std::string::npos) bubble();
  std::unique_ptr<CURL, void (*)(CURL*)> const handle(curl_easy_init(), curl_easy_cleanup);
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> const headers(curl_slist_append(nullptr, header.c_str()),
                                                                   curl_slist_free_all);
  if (handle == nullptr) bubble();
  std::string body;
  curl_easy_setopt(handle.get(), CURLOPT_URL, url.c_str());
  curl_easy_setopt(handle.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(handle.get(), CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(handle.get(), CURLOPT_MAXREDIRS, 20L);
  curl_easy_setopt(handle.get(), CURLOPT_WRITEFUNCTION, collect);
  curl_easy_setopt(handle.get(), CURLOPT_WRITEDATA, &body);
  if (request.method != "GET"_s && request.method != "POST"_s)
    curl_easy_setopt(handle.get(), CURLOPT_CUSTOMREQUEST, request.method.str().c_str());
  if (request.mime_type != nullptr) curl_easy_setopt(handle.get(), CURLOPT_HTTPHEADER, headers.get());
  if (request.body != nullptr || request.method == "POST"_s) {
    curl_easy_setopt(handle.get(), CURLOPT_POSTFIELDSIZE, static_cast<long>(request.body->size()));
    curl_easy_setopt(handle.get(), CURLOPT_POSTFIELDS, request.body->data());
  }
  if (curl_easy_perform(handle.get()) != CURLE_OK) bubble();
  long status = 0;
  char* type = nullptr;
  curl_easy_getinfo(handle.get(), CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(handle.get(), CURLINFO_CONTENT_TYPE, &type);
  return {static_cast<int32_t>(status), type == nullptr ? nullptr : as_text(type), as_text(body)};
}
#endif

inline Var<NullableParam<Client>>& chosen_client() {
  static Var<NullableParam<Client>> client;
  static std::once_flag is_set;
  std::call_once(is_set, [] { client.set(nullptr); });
  return client;
}

}  // namespace detail

inline void set_client(Client client) { detail::chosen_client().set(std::move(client)); }

/// The promise is broken only if no reply comes.
inline std::shared_ptr<Promise<Reply>> send(Str url, Str method, NullableParam<Str> body,
                                            NullableParam<Str> mime_type) {
  Request const request{std::move(url), std::move(method), std::move(body), std::move(mime_type)};
  NullableParam<Client> const chosen = detail::chosen_client().get();
  auto const reply = PromiseBuilder<Reply>::make();
  core::detail::scheduler().count_requests(1);
  std::thread([=] {
    try {
#ifdef TEMPER_NET_CURL
      reply->complete(chosen == nullptr ? detail::curl_client(request) : (*chosen)(request));
#else
      if (chosen == nullptr) bubble();
      reply->complete((*chosen)(request));
#endif
    } catch (...) {
      reply->breakPromise();
    }
    core::detail::scheduler().count_requests(-1);
  }).detach();
  return reply->get_promise();
}

}  // namespace net
}  // namespace core
}  // namespace temper

#endif
