// tempest:if net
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

/// Exactly one request: std/net follows redirects itself.
struct Request {
  Str url, method;
  NullableParam<Str> body, mime_type;
  /// How long the whole reply may take.
  int32_t milliseconds = 0;
};

struct Reply {
  int32_t status = 0;
  NullableParam<Str> content_type;
  /// Its bytes, with any gzip or deflate coding undone.
  NullableParam<Str> body;
  /// Lines of `name: value`. A redirect needs its `Location` here.
  Str headers{};
};

/// It runs on a thread of its own and may block. It throws if no reply comes.
using Client = std::function<Reply(Request const&)>;

/// The bytes, or null unless they are UTF-8.
inline NullableParam<Str> if_utf8(NullableParam<Str> const& bytes) {
  std::string again;
  try {
    for (int32_t const code_point : each(*bytes)) {
      core::detail::Encoded const encoded(code_point);
      again.append(encoded.bytes, encoded.size);
    }
  } catch (TemperBubble const&) {
    return nullptr;
  }
  return Str::borrowed(again.data(), again.size()) == *bytes ? bytes : nullptr;
}

/// Gives one code point for each byte.
inline Str from_latin1(Str const& bytes) {
  std::string text;
  for (int32_t at = 0; at < bytes.end_index(); ++at) {
    core::detail::Encoded const encoded(static_cast<unsigned char>(bytes.data()[at]));
    text.append(encoded.bytes, encoded.size);
  }
  return text;
}

namespace detail {

#ifdef TEMPER_NET_CURL
inline size_t collect(char* bytes, size_t size, size_t count, void* received) {
  static_cast<std::string*>(received)->append(bytes, size * count);
  return size * count;
}

inline Reply curl_client(Request const& request) {
  static CURLcode const started = curl_global_init(CURL_GLOBAL_DEFAULT);
  std::string const url = request.url.str(), header = "Content-Type: " + (*request.mime_type).str();
  bool const is_http =
      curl_strnequal(url.c_str(), "http://", 7) != 0 || curl_strnequal(url.c_str(), "https://", 8) != 0;
  if (started != CURLE_OK || !is_http || (url + header).find_first_of("\r\n\0", 0, 3) != std::string::npos) bubble();
  std::unique_ptr<CURL, void (*)(CURL*)> const handle(curl_easy_init(), curl_easy_cleanup);
  // An empty value keeps libcurl from sending that header.
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> const headers(curl_slist_append(nullptr, "Expect:"),
                                                                   curl_slist_free_all);
  if (handle == nullptr || headers == nullptr || curl_slist_append(headers.get(), header.c_str()) == nullptr) bubble();
  std::string head, body;
  curl_easy_setopt(handle.get(), CURLOPT_URL, url.c_str());
  curl_easy_setopt(handle.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(handle.get(), CURLOPT_TIMEOUT_MS, static_cast<long>(request.milliseconds));
  curl_easy_setopt(handle.get(), CURLOPT_USERAGENT, "temper");
  curl_easy_setopt(handle.get(), CURLOPT_ACCEPT_ENCODING, "gzip, deflate");
  curl_easy_setopt(handle.get(), CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(handle.get(), CURLOPT_HEADERFUNCTION, collect);
  curl_easy_setopt(handle.get(), CURLOPT_HEADERDATA, &head);
  curl_easy_setopt(handle.get(), CURLOPT_WRITEFUNCTION, collect);
  curl_easy_setopt(handle.get(), CURLOPT_WRITEDATA, &body);
  if (request.method != "GET"_s && request.method != "POST"_s)
    curl_easy_setopt(handle.get(), CURLOPT_CUSTOMREQUEST, request.method.str().c_str());
  if (request.body != nullptr || request.method == "POST"_s) {
    curl_easy_setopt(handle.get(), CURLOPT_POSTFIELDSIZE, static_cast<long>(request.body->size()));
    curl_easy_setopt(handle.get(), CURLOPT_POSTFIELDS, request.body->data());
  }
  if (curl_easy_perform(handle.get()) != CURLE_OK) bubble();
  long status = 0;
  char* type = nullptr;
  curl_easy_getinfo(handle.get(), CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(handle.get(), CURLINFO_CONTENT_TYPE, &type);
  return {static_cast<int32_t>(status), type == nullptr ? nullptr : NullableParam<Str>(type), body, head};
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
inline std::shared_ptr<Promise<Reply>> send(Str url, Str method, NullableParam<Str> body, NullableParam<Str> mime_type,
                                            int32_t milliseconds) {
  Request const request{std::move(url), std::move(method), std::move(body), std::move(mime_type), milliseconds};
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
