/* HTTP through libcurl, which is loaded at the first request, so that no program has to link it. */
#include <dlfcn.h>

#include "temper_core.h"

struct temper_http_reply {
  temper_object header;
  /* These are the bytes that came, and need not be UTF-8. */
  temper_string *content_type, *head, *body;
  int32_t status;
};

const temper_type temper_http_reply_type = {.name = "HttpReply", .size = sizeof(temper_http_reply), .references = 3};

static temper_string *if_utf8(temper_string *bytes) {
  return bytes != NULL && temper_is_utf8(bytes->bytes, (size_t)bytes->length) ? bytes : NULL;
}

static temper_string *from_latin1(temper_string *bytes) {
  temper_string_builder *builder = temper_string_builder_new();
  for (temper_index at = 0; at < bytes->length; ++at) {
    (void)temper_string_builder_append_code_point(builder, (unsigned char)bytes->bytes[at]);
  }
  temper_string *text = temper_string_builder_to_string(builder);
  temper_release(builder);
  return text;
}

int32_t temper_http_status(temper_http_reply *reply) { return reply->status; }
temper_string *temper_http_content_type(temper_http_reply *reply) { return if_utf8(reply->content_type); }
temper_string *temper_http_body(temper_http_reply *reply) { return if_utf8(reply->body); }
temper_string *temper_http_headers(temper_http_reply *reply) { return from_latin1(reply->head); }
temper_string *temper_http_bytes(temper_http_reply *reply) { return from_latin1(reply->body); }

/* From libcurl's stable binary interface. */
enum {
  option_no_body = 44,
  option_no_signal = 99,
  option_time_limit = 155,
  option_protocols = 181,
  option_write_data = 10001,
  option_url = 10002,
  option_body = 10015,
  option_user_agent = 10018,
  option_headers = 10023,
  option_write_head_data = 10029,
  option_method = 10036,
  option_accept_encoding = 10102,
  option_write = 20011,
  option_write_head = 20079,
  option_body_size = 30120,
  info_content_type = 0x100012,
  info_status = 0x200002,
  http_and_https = 3
};

static struct {
  void *(*start)(void);
  int (*set)(void *handle, int option, ...);
  int (*perform)(void *handle);
  int (*get)(void *handle, int info, ...);
  void (*stop)(void *handle);
  void *(*add_header)(void *headers, const char *line);
  void (*free_headers)(void *headers);
} curl;

static void find_in_curl(void *library, const char *name, void *function) {
  void *address = library == NULL ? NULL : dlsym(library, name);
  if (address == NULL) temper_panic("std/net needs libcurl (Debian: libcurl4)");
  memcpy(function, &address, sizeof address);
}

static void load_curl(void) {
  if (curl.start != NULL) return;
  void *library = dlopen("libcurl.so.4", RTLD_NOW);
  if (library == NULL) library = dlopen("libcurl.4.dylib", RTLD_NOW);
  find_in_curl(library, "curl_easy_setopt", &curl.set);
  find_in_curl(library, "curl_easy_perform", &curl.perform);
  find_in_curl(library, "curl_easy_getinfo", &curl.get);
  find_in_curl(library, "curl_easy_cleanup", &curl.stop);
  find_in_curl(library, "curl_slist_append", &curl.add_header);
  find_in_curl(library, "curl_slist_free_all", &curl.free_headers);
  find_in_curl(library, "curl_easy_init", &curl.start);
}

typedef struct http_request {
  temper_function function;
  temper_string *url, *method, *body, *mime_type;
  temper_promise_builder *reply;
  int32_t milliseconds;
} http_request;

static size_t receive(char *bytes, size_t size, size_t count, void *received) {
  temper_string_builder_append_bytes(received, bytes, size * count);
  return size * count;
}

static bool is_one_line(temper_string *text) {
  return text == NULL || strcspn(text->bytes, "\r\n") == (size_t)text->length;
}

/* An empty value keeps libcurl from choosing a type itself. */
static void *headers_for(http_request *request) {
  static temper_string name = TEMPER_STRING("Content-Type: ");
  temper_string *line = temper_concat(request->mime_type == NULL ? 1 : 2, (temper_value[]){&name, request->mime_type});
  void *headers = curl.add_header(curl.add_header(NULL, "Expect:"), line->bytes);
  temper_release(line);
  return headers;
}

static void describe(http_request *request, void *handle) {
  const char *method = request->method->bytes;
  curl.set(handle, option_url, request->url->bytes);
  curl.set(handle, option_protocols, (long)http_and_https);
  curl.set(handle, option_no_signal, 1L);
  curl.set(handle, option_time_limit, (long)request->milliseconds);
  curl.set(handle, option_user_agent, "temper");
  curl.set(handle, option_accept_encoding, "gzip, deflate");
  bool is_post = strcmp(method, "POST") == 0;
  if (request->body != NULL || is_post) {
    curl.set(handle, option_body_size, (int64_t)(request->body == NULL ? 0 : request->body->length));
    curl.set(handle, option_body, request->body == NULL ? "" : request->body->bytes);
  }
  if (strcmp(method, "HEAD") == 0) curl.set(handle, option_no_body, 1L);
  if (!is_post) curl.set(handle, option_method, method);
}

static void complete(http_request *request, void *handle, temper_string_builder *head, temper_string_builder *body) {
  long status = 0;
  const char *content_type = NULL;
  curl.get(handle, info_status, &status);
  curl.get(handle, info_content_type, &content_type);
  temper_http_reply *reply = temper_allocate(&temper_http_reply_type);
  reply->status = (int32_t)status;
  reply->content_type = content_type == NULL ? NULL : temper_string_from(content_type);
  reply->head = temper_string_builder_to_string(head);
  reply->body = temper_string_builder_to_string(body);
  temper_promise_builder_complete(request->reply, reply);
  temper_release(reply);
}

static temper_value perform(temper_function *self, const temper_value *arguments) {
  (void)arguments;
  http_request *request = (http_request *)self;
  load_curl();
  bool is_sound = is_one_line(request->url) && is_one_line(request->method) && is_one_line(request->mime_type);
  void *handle = is_sound ? curl.start() : NULL;
  if (handle != NULL) {
    temper_string_builder *head = temper_string_builder_new();
    temper_string_builder *body = temper_string_builder_new();
    void *headers = headers_for(request);
    describe(request, handle);
    curl.set(handle, option_headers, headers);
    curl.set(handle, option_write, receive);
    curl.set(handle, option_write_data, (void *)body);
    curl.set(handle, option_write_head, receive);
    curl.set(handle, option_write_head_data, (void *)head);
    if (curl.perform(handle) == 0) complete(request, handle, head, body);
    curl.stop(handle);
    curl.free_headers(headers);
    temper_release(head);
    temper_release(body);
  }
  /* This does nothing to a promise that was completed. */
  temper_promise_builder_break(request->reply);
  return NULL;
}

temper_promise *temper_http_send(temper_string *url, temper_string *method, temper_string *body,
                                 temper_string *mime_type, int32_t milliseconds) {
  static const temper_type type = {.name = "Request", .size = sizeof(http_request), .references = 5, .call = perform};
  http_request *request = temper_allocate(&type);
  request->url = temper_retain(url);
  request->method = temper_retain(method);
  request->body = temper_retain(body);
  request->mime_type = temper_retain(mime_type);
  request->milliseconds = milliseconds;
  request->reply = temper_promise_builder_new();
  temper_promise *promise = temper_retain(temper_promise_builder_promise(request->reply));
  temper_async_defer(&request->function);
  temper_release(request);
  return promise;
}
