// Runs bytecode. Calls, generators and callbacks all stay within one loop.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <new>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>

#include <tempest/interp/call_stack.hpp>
#include <tempest/interp/compiler.hpp>
#include <tempest/interp/natives.hpp>

namespace tempest::interp::detail {

class machine {
 public:
  machine(store program, host& world, options const& chosen)
      : image_(std::move(program), chosen),
        compiler_(image_),
        host_(world),
        turns_(image_.memory, world),
        stack_(chosen.call_depth),
        options_(chosen) {}

  store const& ir() const { return image_.ir; }
  image& program() { return image_; }

  /// Starts the allowances of steps and time afresh.
  void refuel() {
    fuel_ = options_.fuel.value_or(std::numeric_limits<std::uint64_t>::max());
    slice_ = 0;
    started_ = std::chrono::steady_clock::now();
  }

  outcome run(symbol callable, std::span<value const> arguments) {
    return attempt([&] { start(image_.routine_index(callable), arguments); });
  }

  outcome drain() {
    return turns_.is_idle() ? outcome{} : attempt([&] { start(image::drain, {}); });
  }

  /// The calls that ended when a bubble last left a test's code for its runner, as an outcome's `stack` and `depth`.
  outcome take_escaped() { return std::exchange(escaped_, {}); }

  /// Of the last run.
  value result() { return *stack_.bottom(); }

  /// Turns whatever ends `action()` into an outcome. The host's own exceptions pass through.
  template <class Action>
  outcome attempt(Action&& action) {
    try {
      action();
      return {};
    } catch (fault& problem) {
      outcome ended = abandon({problem.why, std::move(problem.message)});
      if (problem.why == status::exited) ended.result = problem.exit_status;
      return ended;
    } catch (std::bad_alloc const&) {
      return abandon({status::out_of_memory, "ran out of memory"});
    } catch (...) {
      abandon({status::panic});
      throw;
    }
  }

  handle pin(value held) {
    if (pinned_.size() >= pin_budget_) drop_expired_pins();
    auto const shared = std::make_shared<value const>(held);
    pinned_[shared.get()] = shared;
    return {shared};
  }

  value pinned(handle const& given) const {
    auto const found = pinned_.find(given.held.get());
    if (found == pinned_.end() || found->second.expired()) fail("the handle is not from this interpreter");
    return *given.held;
  }

 private:
  /// Stands for the C++ code that makes the first call.
  static constexpr std::array<instruction, 2> launcher{{{opcode::call}, {opcode::halt}}};

  /// Goes `bytes` on.
  template <class Item>
  static Item* offset(Item* from, std::int32_t bytes) {
    using byte = std::conditional_t<std::is_const_v<Item>, std::byte const, std::byte>;
    return reinterpret_cast<Item*>(reinterpret_cast<byte*>(from) + bytes);
  }

  void start(word index, std::span<value const> arguments) {
    routine const& callee = *image_.routines[index];
    failed_at_ = nullptr;
    *stack_.bottom() = {};
    value* const base = stack_.push(launcher.data(), stack_.bottom(), stack_.bottom() + 1, callee);
    std::copy(arguments.begin(), arguments.end(), base);
    execute(callee.entry, base);
  }

  /// Leaves the innermost call, which has failed, and gives it.
  frame const& pop_failed() {
    frame const& left = *stack_.top--;
    if (left.call->code == opcode::resume) generator(*offset(left.caller, left.call->c)).finish();
    return left;
  }

  /// Where the instruction is, if it is the innermost routine's. It is not while a call is being made.
  site site_of(instruction const* at) const { return site_in(*stack_.top->running, at); }

  static site site_in(routine const& running, instruction const* at) {
    std::less<instruction const*> const before;
    bool const is_inside = !before(at, running.code.data()) && before(at, running.code.data() + running.code.size());
    return is_inside ? running.sites[static_cast<std::size_t>(at - running.code.data())] : site{};
  }

  /// Adds a call, which has got as far as `at`, to the outer end of a failure's stack.
  void add_call(outcome& failed, routine const& running, instruction const* at) const {
    if (running.from != origin::declaration && running.from != origin::lambda) return;
    if (++failed.depth > outcome::max_stack_entries) return;
    position const inside = site_in(running, at).at;
    failed.stack.push_back({image_.title_of(running.declared), present(inside) ? inside : ir()[running.declared].at});
  }

  outcome abandon(outcome failed) {
    if (failed.status == status::bubble) failed.at = bubbled_at_;
    for (instruction const* at = failed_at_; stack_.depth() != 0; at = pop_failed().call) {
      add_call(failed, *stack_.top->running, at);
    }
    if (!failed.stack.empty()) failed.at = failed.stack.front().at;
    stack_.clear();
    turns_.abandon();
    return failed;
  }

  struct place {
    instruction const* next;
    value* base;
  };

  /// Keeps the calls that a bubble at `at` will end, if it leaves a test's body for the test's runner. The body is the
  /// outermost lambda under the test, and the runner is a function of another library.
  void note_if_leaving_test(instruction const* at) {
    frame const* const top = stack_.top;
    frame const* const outermost = top - stack_.depth() + 1;
    symbol const test = outermost->running->declared;
    if (!present(test) || ir()[test].role != role::test) return;
    frame const* handling = top;
    for (instruction const* call = at; handling > outermost && site_in(*handling->running, call).handler == 0;) {
      call = handling->call;
      --handling;
    }
    auto const is_lambda = [](frame const& each) { return each.running->from == origin::lambda; };
    if (handling == top || !is_lambda(handling[1]) || std::any_of(outermost, handling + 1, is_lambda)) return;
    if (ir().enclosing(handling->running->declared, role::library) == ir().enclosing(test, role::library)) return;
    escaped_ = {};
    for (frame const* left = top; left != handling; --left) {
      add_call(escaped_, *left->running, at);
      at = left->call;
    }
  }

  /// Finds the handler for a bubble.
  place unwind(instruction const* at, value* base) {
    bubbled_at_ = site_of(at).at;
    if (options_.with_tests) note_if_leaving_test(at);
    while (true) {
      if (word const handler = site_of(at).handler) return {stack_.top->running->code.data() + handler, base};
      frame const& left = pop_failed();
      if (stack_.depth() == 0) {
        std::string const note = std::exchange(turns_.failure_note, {});
        if (!note.empty()) bubbled_at_ = position::none;  // The note has the place.
        throw fault{status::bubble, note.empty() ? "Bubble" : note};
      }
      at = left.call;
      base = left.caller;
    }
  }

  void check_time() const {
    using std::chrono::milliseconds;
    if (!options_.time) return;
    if (std::chrono::duration_cast<milliseconds>(std::chrono::steady_clock::now() - started_) < *options_.time) return;
    throw fault{status::out_of_time,
                "ran out of time (the limit is " + std::to_string(options_.time->count()) + " ms)"};
  }

  /// Takes one step, and gives how many more may pass before the limits are checked again.
  std::int32_t next_slice() {
    if (fuel_ == 0) {
      throw fault{status::out_of_fuel,
                  "ran out of steps (the limit is " + std::to_string(options_.fuel.value_or(0)) + ')'};
    }
    check_time();
    std::uint64_t const steps = std::min<std::uint64_t>(fuel_, 1024);
    fuel_ -= steps;
    return static_cast<std::int32_t>(steps) - 1;
  }

  void drop_expired_pins() {
    std::erase_if(pinned_, [](auto const& entry) { return entry.second.expired(); });
    pin_budget_ = pinned_.size() * 2 + 16;
  }

  void collect(value* base) {
    drop_expired_pins();
    image_.memory.collect([&](auto&& mark) {
      mark(stack_.trim(base));
      mark(image_.statics);
      turns_.for_roots(mark);
      for (auto const& entry : pinned_) {
        if (auto const held = entry.second.lock()) mark({held.get(), 1});
      }
    });
    check_time();
  }

  bool next_block(value& block) {
    for (; !turns_.is_idle(); check_time()) {
      if (std::optional<value> const found = turns_.next_block()) {
        block = *found;
        return true;
      }
    }
    return false;
  }

  /// Runs an instruction that is rare or long. Kept apart, they leave the processor's registers to `execute`.
  place perform(instruction const* pc, value* base) {
    heap& memory = image_.memory;
    auto const a = [&]() -> value& { return *offset(base, pc->a); };
    auto const b = [&]() -> value& { return *offset(base, pc->b); };
    auto const count = static_cast<word>(pc->c);
    routine const& running = *stack_.top->running;
    switch (pc->code) {
      case opcode::concat: a() = concatenate(memory, {&b(), count}); break;
      case opcode::make_list: a() = memory.make_sequence(tag::list, {&b(), count}); break;
      case opcode::make_function: {
        routine const& body = *image_.routines[static_cast<word>(pc->c)];
        a() = memory.make_record(tag::function, count_of(body.captures), {}, &body);
        break;
      }
      case opcode::make_generator:
        a() = memory.make_record(tag{pc->detail}, generator::header_slots + running.frame_size, {}, &running);
        generator(a()).pause(pc + 2, base, pc->b);
        break;
      case opcode::next_block: return {next_block(a()) ? offset(pc, pc->c) : pc + 1, base};
      case opcode::select: return {pc + 1 + running.switches[static_cast<word>(pc->b)].select(a()), base};
      case opcode::start_sort: sorter(&a()).start(memory, b()); break;
      case opcode::end_sort: store_sorted(a(), b()); break;
      case opcode::enqueue: turns_.enqueue(a()); break;
      case opcode::park: turns_.park(a()); break;
      case opcode::expect: image_.expect(a(), static_cast<type>(pc->b)); break;
      case opcode::bubble: return unwind(pc, base);
      case opcode::compile:
        // Routines are constant only to the instructions that run them.
        compiler_.compile_routine(const_cast<routine&>(running));  // NOLINT(cppcoreguidelines-pro-type-const-cast)
        return {running.entry, stack_.reserve(base, running.frame_size)};
      case opcode::panic: fail(pc->a == 0 ? "panic" : ir()[static_cast<name>(pc->a)]);
      default: fail("not an instruction that `perform` runs");
    }
    if (memory.wants_collection()) collect(base);
    return {pc + 1, base};
  }

  [[noreturn]] void fail_unset(symbol variable) const {
    fail((present(variable) ? '`' + image_.title_of(variable) + '`' : "a variable") + " is read before it is set");
  }

  [[noreturn]] void fail_method(value receiver, symbol member) const {
    fail_type(ir().name_of(ir()[member].owner), ir().name_of(class_of(receiver).declared));
  }

  void execute(instruction const* pc, value* base);

  image image_;
  compiler compiler_;
  host& host_;
  scheduler turns_;
  call_stack stack_;
  options options_;
  std::uint64_t fuel_ = 0;  ///< Besides `slice_`.
  std::int32_t slice_ = 0;
  std::chrono::steady_clock::time_point started_;
  instruction const* failed_at_ = nullptr;
  position bubbled_at_ = position::none;
  outcome escaped_;  ///< Its stack is that of the last bubble that a test's runner caught.
  std::unordered_map<value const*, std::weak_ptr<value const>> pinned_;
  std::size_t pin_budget_ = 0;
};

// A case ends with `break` to go on to the next instruction, or with a jump to one of the shared endings.
// NOLINTBEGIN(readability-function-cognitive-complexity,cppcoreguidelines-avoid-goto)
inline void machine::execute(instruction const* pc, value* base) {
  std::int32_t slice = slice_;
  heap& memory = image_.memory;
  routine const* callee = nullptr;
  auto const a = [&]() -> value& { return *offset(base, pc->a); };
  auto const b = [&]() -> value& { return *offset(base, pc->b); };
  auto const c = [&]() -> value& { return *offset(base, pc->c); };
  auto const by = [&] { return static_cast<std::uint64_t>(std::int64_t{pc->c}); };
  auto const fixed = [&](std::int32_t index) -> value& { return image_.statics[static_cast<word>(index)]; };
  auto const holds = [&](bool test) { return pc->detail == static_cast<std::uint16_t>(test); };
  try {
    while (true) {
      // clang-format off
      switch (pc->code) {
        case opcode::move: a() = b(); break;
        case opcode::load: a() = {static_cast<std::int64_t>(by() << 32U | static_cast<word>(pc->b)), tag{pc->detail}}; break;
        case opcode::load_static:
          if (fixed(pc->b).kind == tag::none) fail_unset(static_cast<symbol>(pc->c));
          a() = fixed(pc->b);
          break;
        case opcode::store_static: fixed(pc->b) = a(); break;

        case opcode::add32: a() = of_int32(b().natural() + c().natural()); break;
        case opcode::add32_by: a() = of_int32(b().natural() + by()); break;
        case opcode::sub32: a() = of_int32(b().natural() - c().natural()); break;
        case opcode::mul32: a() = of_int32(b().natural() * c().natural()); break;
        case opcode::mul32_by: a() = of_int32(b().natural() * by()); break;
        case opcode::div32:
          if (c().int32() == 0) goto bubble;
          a() = of_int32(quotient(b().int32(), c().int32()));
          break;
        case opcode::div32_by: a() = of_int32(b().int32() / pc->c); break;
        case opcode::rem32:
          if (c().int32() == 0) goto bubble;
          a() = of_int32(remainder(b().int32(), c().int32()));
          break;
        case opcode::rem32_by: a() = of_int32(b().int32() % pc->c); break;
        case opcode::shl32: a() = of_int32(b().natural() << (c().bits & 31)); break;
        case opcode::shl32_by: a() = of_int32(b().natural() << (pc->c & 31)); break;
        case opcode::shr32: a() = of_int32(b().int32() >> (c().bits & 31)); break;
        case opcode::shr32_by: a() = of_int32(b().int32() >> (pc->c & 31)); break;
        case opcode::ushr32: a() = of_int32(static_cast<word>(b().bits) >> (c().bits & 31)); break;
        case opcode::ushr32_by: a() = of_int32(static_cast<word>(b().bits) >> (pc->c & 31)); break;

        case opcode::add64: a() = of_int64(b().natural() + c().natural()); break;
        case opcode::add64_by: a() = of_int64(b().natural() + by()); break;
        case opcode::sub64: a() = of_int64(b().natural() - c().natural()); break;
        case opcode::mul64: a() = of_int64(b().natural() * c().natural()); break;
        case opcode::mul64_by: a() = of_int64(b().natural() * by()); break;
        case opcode::div64:
          if (c().bits == 0) goto bubble;
          a() = of_int64(quotient(b().bits, c().bits));
          break;
        case opcode::div64_by: a() = of_int64(b().bits / pc->c); break;
        case opcode::rem64:
          if (c().bits == 0) goto bubble;
          a() = of_int64(remainder(b().bits, c().bits));
          break;
        case opcode::rem64_by: a() = of_int64(b().bits % pc->c); break;
        case opcode::shl64: a() = of_int64(b().natural() << (c().bits & 63)); break;
        case opcode::shl64_by: a() = of_int64(b().natural() << (pc->c & 63)); break;
        case opcode::shr64: a() = of_int64(b().bits >> (c().bits & 63)); break;
        case opcode::shr64_by: a() = of_int64(b().bits >> (pc->c & 63)); break;
        case opcode::ushr64: a() = of_int64(b().natural() >> (c().bits & 63)); break;
        case opcode::ushr64_by: a() = of_int64(b().natural() >> (pc->c & 63)); break;

        case opcode::and_: a() = {b().bits & c().bits, tag{pc->detail}}; break;
        case opcode::and_by: a() = {b().bits & pc->c, tag{pc->detail}}; break;
        case opcode::or_: a() = {b().bits | c().bits, tag{pc->detail}}; break;
        case opcode::or_by: a() = {b().bits | pc->c, tag{pc->detail}}; break;
        case opcode::xor_: a() = {b().bits ^ c().bits, tag{pc->detail}}; break;
        case opcode::xor_by: a() = {b().bits ^ pc->c, tag{pc->detail}}; break;
        case opcode::widen: a() = of_int64(b().bits); break;
        case opcode::narrow: a() = of_int32(b().bits); break;
        case opcode::to_float: a() = of_float64(static_cast<double>(b().bits)); break;

        case opcode::add_float: a() = of_float64(b().float64() + c().float64()); break;
        case opcode::add_float_by: a() = of_float64(b().float64() + fixed(pc->c).float64()); break;
        case opcode::sub_float: a() = of_float64(b().float64() - c().float64()); break;
        case opcode::sub_float_by: a() = of_float64(b().float64() - fixed(pc->c).float64()); break;
        case opcode::mul_float: a() = of_float64(b().float64() * c().float64()); break;
        case opcode::mul_float_by: a() = of_float64(b().float64() * fixed(pc->c).float64()); break;
        case opcode::div_float:
          if (c().float64() == 0) goto bubble;
          a() = of_float64(b().float64() / c().float64());
          break;
        case opcode::div_float_by: a() = of_float64(b().float64() / fixed(pc->c).float64()); break;
        case opcode::sqrt: a() = of_float64(std::sqrt(b().float64())); break;

        case opcode::string_get: a() = code_point_at(text_in(b()), c()); break;
        case opcode::string_next: a() = of_index(offset_after(text_in(b()), c().natural())); break;
        case opcode::list_length: a() = of_int32(items_in(b()).size()); break;
        case opcode::list_get: a() = item_at(b(), c().bits); break;
        case opcode::list_set: item_at(a(), b().bits) = c(); break;
        case opcode::list_add: memory.append(items_in(a()), b()); goto allocated;
        case opcode::native: {
          value const result = apply(memory, host_, turns_, op{pc->detail}, b(), &c());
          if (result.kind == bubbled.kind) goto bubble;
          a() = result;
          goto allocated;
        }

        case opcode::make_record:
          a() = memory.make_record(tag{pc->detail}, static_cast<word>(pc->c), {&b(), static_cast<word>(pc->c)});
          goto allocated;
        case opcode::make_instance: {
          class_shape const& shape = *image_.classes[by()];
          a() = memory.make_record(tag::nominal, shape.field_count, {&b(), shape.field_count}, &shape);
          goto allocated;
        }
        case opcode::get_slot: a() = slot_at(b(), tag{pc->detail}, static_cast<word>(pc->c)); break;
        case opcode::set_slot: slot_at(a(), tag{pc->detail}, static_cast<word>(pc->c)) = b(); break;
        case opcode::get_cell: {
          value const& held = *object_in<record>(b(), tag::cell).slots();
          if (held.kind == tag::none) fail_unset(symbol::none);
          a() = held;
          break;
        }

        case opcode::jump: goto jump;
        case opcode::jump_eq: if (a().bits == b().bits) goto jump; break;
        case opcode::jump_ne: if (a().bits != b().bits) goto jump; break;
        case opcode::jump_lt: if (a().bits < b().bits) goto jump; break;
        case opcode::jump_le: if (a().bits <= b().bits) goto jump; break;
        case opcode::jump_eq_to: if (a().bits == pc->b) goto jump; break;
        case opcode::jump_ne_to: if (a().bits != pc->b) goto jump; break;
        case opcode::jump_lt_to: if (a().bits < pc->b) goto jump; break;
        case opcode::jump_le_to: if (a().bits <= pc->b) goto jump; break;
        case opcode::jump_gt_to: if (a().bits > pc->b) goto jump; break;
        case opcode::jump_ge_to: if (a().bits >= pc->b) goto jump; break;
        case opcode::jump_same: if (holds(are_same(a(), b()))) goto jump; break;
        case opcode::jump_float_lt: if (holds(is_below(a().float64(), b().float64()))) goto jump; break;
        case opcode::jump_float_lt_to: if (holds(is_below(a().float64(), fixed(pc->b).float64()))) goto jump; break;
        case opcode::jump_float_gt_to: if (holds(is_below(fixed(pc->b).float64(), a().float64()))) goto jump; break;
        case opcode::jump_tagged: if (holds(a().kind == static_cast<tag>(pc->b))) goto jump; break;
        case opcode::jump_is: if (holds(image_.conforms(a(), static_cast<type>(pc->b)))) goto jump; break;
        case opcode::jump_has_index: if (holds(b().natural() < text_in(a()).size())) goto jump; break;

        case opcode::next_count: if ((a() = of_int32(a().natural() + 1)).bits < b().bits) goto jump; break;
        case opcode::next_count_to: if ((a() = of_int32(a().natural() + 1)).bits < pc->b) goto jump; break;
        case opcode::next_item: {
          value& index = (&b())[1];
          if (index.bits >= std::ssize(items_in(b()))) break;
          a() = item_at(b(), index.bits);
          index = of_int32(index.bits + 1);
          goto jump;
        }
        case opcode::next_code_point: {
          value& index = (&b())[1];
          std::string_view const bytes = text_in(b());
          if (index.natural() >= bytes.size()) break;
          a() = code_point_at(bytes, index);
          index = of_index(offset_after(bytes, index.natural()));
          goto jump;
        }
        case opcode::next_comparison: if (sorter(&a()).next_comparison()) goto jump; break;

        case opcode::call: callee = image_.routines[by()].get(); goto call;
        case opcode::call_method: {
          class_shape const& shape = class_of(b());
          callee = shape.slots[shape.find(static_cast<symbol>(pc->c))].target;
          if (callee == nullptr) fail_method(b(), static_cast<symbol>(pc->c));
          goto call;
        }
        case opcode::call_value: {
          auto& function = object_in<record>(c(), tag::function);
          callee = &routine_of(function);
          base = stack_.push(pc, base, &b(), *callee);
          value* const captured = base + callee->parameter_count;
          for (word index = 0; index < function.size; ++index) captured[index] = function.slots()[index];
          pc = callee->entry;
          goto stepped;
        }
        case opcode::resume: {
          generator paused(c());
          if (!paused.is_paused()) { a() = done_value; break; }
          base = stack_.push(pc, base, &b(), paused.body());
          pc = paused.resume(base);
          goto stepped;
        }
        case opcode::yield:
          generator(*offset(stack_.top->caller, stack_.top->call->c)).pause(pc + 1, base, pc->b);
          [[fallthrough]];
        case opcode::return_: *offset(stack_.top->caller, stack_.top->call->a) = a(); [[fallthrough]];
        case opcode::return_void:
          pc = stack_.top->call;
          base = stack_.top--->caller;
          break;
        case opcode::finish:
          pc = stack_.top->call;
          base = stack_.top--->caller;
          generator(c()).finish();
          a() = done_value;
          break;

        case opcode::halt: slice_ = slice; return;
        default: {
          place const after = perform(pc, base);
          pc = after.next;
          base = after.base;
          continue;
        }
      }
      // clang-format on
      ++pc;
      continue;

    allocated:
      if (memory.wants_collection()) [[unlikely]] {
        collect(base);
      }
      ++pc;
      continue;

    bubble: {
      place const handler = unwind(pc, base);
      pc = handler.next;
      base = handler.base;
      continue;
    }

    call:
      base = stack_.push(pc, base, &b(), *callee);
      pc = callee->entry;
      goto stepped;

    jump:
      pc = offset(pc, pc->c);

    stepped:
      if (--slice < 0) [[unlikely]] {
        slice = next_slice();
      }
    }
  } catch (...) {
    failed_at_ = pc;
    throw;
  }
}
// NOLINTEND(readability-function-cognitive-complexity,cppcoreguidelines-avoid-goto)

}  // namespace tempest::interp::detail
