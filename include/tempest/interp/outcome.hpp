// What goes into a run of the interpreter, and what comes out.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <tempest/support/sources.hpp>

namespace tempest::interp {

namespace detail {
struct value;
}

struct options {
  /// Steps for each load, test or call. A step is a call or a jump taken, such as a loop's turn.
  std::optional<std::uint64_t> fuel{};
  /// For each load, test or call.
  std::optional<std::chrono::milliseconds> time{};
  /// Bytes of reachable values.
  std::size_t memory = std::size_t{1} << 31U;
  word call_depth = 200'000;
  /// Whether to load the modules and variables that are `test_only`, which tests need.
  bool with_tests = false;
  /// Whether to check operands and casts as they run, as is done anyway in a program with ill-typed code.
  bool check_types = false;
};

/// Keeps an object alive for C++ code. It means something only to the interpreter that gave it.
struct handle {
  std::shared_ptr<detail::value const> held;
  friend bool operator==(handle const&, handle const&) = default;
};

struct datum;
using datum_variant =
    std::variant<std::monostate, bool, std::int32_t, std::int64_t, double, std::string, std::vector<datum>, handle>;

/// An argument or result of a call from C++. `std::monostate` is null or Void, and a vector is a List.
struct datum : datum_variant {
  using datum_variant::datum_variant;
};

enum class status : std::uint8_t { ok, bubble, panic, out_of_fuel, out_of_time, out_of_memory, exited };

struct stack_entry {
  std::string function;
  position at = position::none;
};

struct outcome {
  static constexpr std::size_t max_stack_entries = 32;

  interp::status status = interp::status::ok;
  std::string message{};             ///< Says what went wrong, unless `ok`.
  position at = position::none;      ///< Where it went wrong.
  std::vector<stack_entry> stack{};  ///< The innermost calls, innermost first; empty for a bubble.
  std::size_t depth = 0;             ///< How many calls there were.
  datum result{};                    ///< After `exited`, the exit status.

  bool ok() const { return status == interp::status::ok; }
};

struct test_result {
  std::string name;
  std::optional<std::string> failure;  ///< The test's own messages, or `ending`'s. Absent for a pass.
  /// `ok` if the test ran to its end, even with failed assertions. If its runner caught a bubble, `stack` says whence.
  outcome ending;
};

/// The call stack, as lines such as `  at area (shapes.temper:14:10)`.
inline std::string render_stack(outcome const& failed, source_set const& sources) {
  std::string text;
  for (stack_entry const& entry : failed.stack) {
    text += "  at " + entry.function;
    if (place const at = sources.locate(entry.at); at.line != 0) {
      text += " (" + std::string(at.path) + ':' + std::to_string(at.line) + ':' + std::to_string(at.column) + ')';
    }
    text += '\n';
  }
  if (failed.depth > failed.stack.size()) {
    text += "  and " + std::to_string(failed.depth - failed.stack.size()) + " more calls\n";
  }
  return text;
}

}  // namespace tempest::interp
