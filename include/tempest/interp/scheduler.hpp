// Generators, promises, the queue of async blocks, and requests in flight.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <deque>
#include <optional>
#include <span>
#include <unordered_map>
#include <utility>

#include <tempest/interp/bytecode.hpp>
#include <tempest/interp/host.hpp>
#include <tempest/interp/numbers.hpp>

namespace tempest::interp::detail {

/// A view of a record that holds a paused frame: where it goes on, how many registers it has, and those.
class generator {
 public:
  static constexpr word header_slots = 2;

  explicit generator(value held) : record_(object_in<record>(held, tag::generator, tag::safe_generator)) {}

  routine const& body() const { return *static_cast<routine const*>(record_.shape); }
  bool is_paused() const { return state() >= 0; }
  bool is_finished() const { return state() == finished; }

  /// Does nothing if it was closed while it ran.
  void pause(instruction const* next, value const* registers, std::int32_t count) {
    if (is_finished()) return;
    record_.slots()[0] = of_address(next, tag::int64);
    state() = count;
    std::copy_n(registers, count, record_.slots() + header_slots);
  }

  instruction const* resume(value* registers) {
    std::copy_n(record_.slots() + header_slots, std::exchange(state(), running), registers);
    return record_.slots()[0].address<instruction const>();
  }

  void finish() {
    std::fill_n(record_.slots(), record_.size, value{});
    state() = finished;
  }

 private:
  static constexpr std::int64_t running = -1, finished = -2;

  std::int64_t& state() const { return record_.slots()[1].bits; }

  record& record_;
};

/// A promise's items are its waiters while it is pending, and then its value.
enum promise_state : word { pending, completed, broken };

class scheduler {
 public:
  scheduler(heap& memory, host& world) : memory_(memory), host_(world) {}

  std::string failure_note;  ///< From `note_failure`.

  void enqueue(value block) {
    memory_.charge(sizeof block);
    ready_.push_back(block);
  }

  bool is_idle() const { return ready_.empty() && requests_.empty(); }

  /// The block whose turn it is. With none queued, waits a little for a request instead.
  std::optional<value> next_block() {
    using std::chrono::milliseconds;
    // Blocks that only yield must not keep replies out.
    if (!requests_.empty() && (ready_.empty() || ++turns_ % 1024 == 0)) receive(milliseconds(ready_.empty() ? 50 : 0));
    if (ready_.empty()) return std::nullopt;
    value const block = ready_.front();
    ready_.pop_front();
    awaited_ = {};
    return block;
  }

  void park(value block) {
    value const awaited = std::exchange(awaited_, {});
    if (generator(block).is_finished()) return;
    if (awaited.kind == tag::none || promise_in(awaited).size != pending) return ready_.push_back(block);
    memory_.append(promise_in(awaited).items, block);
  }

  /// Forgets the work of a run that has failed.
  void abandon() {
    ready_.clear();
    requests_.clear();
    awaited_ = {};
  }

  value apply(op id, value first, value const* rest) {
    switch (id) {
      case op::generator_done: return of_boolean(generator(first).is_finished());
      case op::generator_close: generator(first).finish(); return {};
      case op::promise_builder_new: return memory_.make_sequence(tag::promise_builder);
      case op::promise_builder_promise: return of_address(&promise_in(first), tag::promise);
      case op::promise_builder_complete: settle(first, completed, rest[0]); return {};
      case op::promise_builder_break: settle(first, broken); return {};
      case op::promise_wait: awaited_ = of_address(&promise_in(first), tag::promise); return {};
      case op::promise_result: return promise_in(first).size == completed ? promise_in(first).items.front() : bubbled;
      default: fail("not an operation on generators or promises");
    }
  }

  value send(value url, value const* rest) {
    auto const optional_text = [](value held) {
      return held.kind == tag::nullable ? std::nullopt : std::optional<std::string>(text_in(held));
    };
    value const promise = memory_.make_sequence(tag::promise);
    if (host_.start_request({++last_request_, std::string(text_in(url)), std::string(text_in(rest[0])),
                             optional_text(rest[1]), optional_text(rest[2]),
                             std::chrono::milliseconds(rest[3].int32())})) {
      requests_.emplace(last_request_, promise);
    } else {
      settle(promise, broken);
    }
    return promise;
  }

  value bytes_of(value reply) { return from_latin1(text_in(slot_at(reply, tag::http_reply, 4))); }

  template <class Mark>
  void for_roots(Mark&& mark) const {
    mark({&awaited_, 1});
    for (value const& block : ready_) mark({&block, 1});
    for (auto const& request : requests_) mark({&request.second, 1});
  }

 private:
  static sequence& promise_in(value held) { return object_in<sequence>(held, tag::promise, tag::promise_builder); }

  void settle(value held, promise_state state, value result = {}) {
    sequence& promise = promise_in(held);
    if (promise.size != pending) return;
    ready_.insert(ready_.end(), promise.items.begin(), promise.items.end());
    promise.items.assign(1, result);
    promise.size = state;
  }

  value text_or_null(std::optional<std::string> const& bytes) {
    return bytes && utf8::find_invalid(*bytes) == std::string_view::npos ? memory_.make_string(*bytes) : null_value;
  }

  value from_latin1(std::string_view bytes) {
    std::string widened;
    for (char const byte : bytes) utf8::append(widened, static_cast<unsigned char>(byte));
    return memory_.make_string(widened);
  }

  void receive(std::chrono::milliseconds patience) {
    std::optional<http_result> const result = host_.wait_for_request(patience);
    if (!result) return;
    auto const request = requests_.extract(result->id);
    if (request.empty()) return;
    if (!result->reply) return settle(request.mapped(), broken);
    http_reply const& reply = *result->reply;
    value const body = text_or_null(reply.body);
    // This need not be UTF-8, so only `bytes_of` reads it.
    value const bytes = body.kind == tag::string ? body : memory_.make_string(reply.body.value_or(""));
    std::array const parts{of_int32(reply.status), text_or_null(reply.content_type), body, from_latin1(reply.headers),
                           bytes};
    settle(request.mapped(), completed, memory_.make_record(tag::http_reply, count_of(parts), parts));
  }

  heap& memory_;
  host& host_;
  std::deque<value> ready_;
  value awaited_;  ///< What the running block waits for once it yields.
  std::unordered_map<std::uint64_t, value> requests_;
  std::uint64_t last_request_ = 0, turns_ = 0;
};

}  // namespace tempest::interp::detail
